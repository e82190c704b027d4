package org.nightsolve.internal.exec;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.nightsolve.internal.base.CommandException;
import org.nightsolve.internal.base.Content;
import org.nightsolve.internal.base.Words;

/** Runs a short command of nightsolve's own, outside the supervisor. */
final class OwnCommand {

  private static final String SAVED = "NIGHTSOLVE_SAVED_";

  private OwnCommand() {}

  /** Returns its standard output, and fails with its standard error. */
  static String run(List<String> command, Duration limit) throws IOException {
    return run(asCaller(command), limit);
  }

  static String run(ProcessBuilder command, Duration limit) throws IOException {
    Path output = Files.createTempFile("nightsolve-", ".out");
    Path errors = Files.createTempFile("nightsolve-", ".err");
    try {
      Process process =
          command.redirectOutput(output.toFile()).redirectError(errors.toFile()).start();
      process.getOutputStream().close();
      if (!waitFor(process, limit)) {
        process.destroyForcibly();
        throw new IOException(
            command.command().get(0) + " did not end within " + Words.seconds(limit));
      } else if (process.exitValue() != 0) {
        throw new IOException(Execution.lastWords(Sources.text(Content.of(errors))));
      }
      return Sources.text(Content.of(output));
    } finally {
      Files.delete(output);
      Files.delete(errors);
    }
  }

  static boolean waitFor(Process process, Duration limit) {
    try {
      return process.waitFor(limit.toNanos(), TimeUnit.NANOSECONDS);
    } catch (InterruptedException e) {
      process.destroyForcibly();
      Thread.currentThread().interrupt();
      throw CommandException.interrupted();
    }
  }

  /**
   * With the environment that nightsolve was called with. The launcher changes a few variables for
   * its own JVM, and saves each as "=" and its value, or as nothing if it was unset.
   */
  static ProcessBuilder asCaller(List<String> command) {
    ProcessBuilder builder = new ProcessBuilder(command);
    Map<String, String> environment = builder.environment();
    System.getenv()
        .forEach(
            (name, saved) -> {
              if (name.startsWith(SAVED)) {
                environment.remove(name);
                environment.compute(
                    name.substring(SAVED.length()),
                    (original, changed) -> saved.isEmpty() ? null : saved.substring(1));
              }
            });
    return builder;
  }
}
