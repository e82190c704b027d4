package org.nightsolve.internal.exec;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.apache.commons.io.IOUtils;
import org.nightsolve.internal.base.CommandException;
import org.nightsolve.internal.base.Words;

/** Runs a short command of nightsolve's own, outside the supervisor. */
final class OwnCommand {

  private static final String SAVED = "NIGHTSOLVE_SAVED_";

  private static final Duration TIME = Duration.ofMinutes(2);

  private OwnCommand() {}

  /** Returns its standard output, and fails with its standard error. Each must fit a pipe. */
  static String run(ProcessBuilder command) throws IOException {
    Process process = command.start();
    process.getOutputStream().close();
    if (!waitFor(process, TIME)) {
      process.destroyForcibly();
      throw new IOException(command.command().get(0) + " did not end in " + Words.seconds(TIME));
    } else if (process.exitValue() != 0) {
      throw new IOException(Execution.lastWords(IOUtils.toString(process.getErrorStream(), UTF_8)));
    }
    return IOUtils.toString(process.getInputStream(), UTF_8);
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
    for (Map.Entry<String, String> variable : System.getenv().entrySet()) {
      if (variable.getKey().startsWith(SAVED)) {
        environment.remove(variable.getKey());
        String saved = variable.getValue();
        String name = variable.getKey().substring(SAVED.length());
        environment.compute(name, (key, changed) -> saved.isEmpty() ? null : saved.substring(1));
      }
    }
    return builder;
  }
}
