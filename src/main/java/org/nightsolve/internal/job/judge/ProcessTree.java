package org.nightsolve.internal.job.judge;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.nightsolve.internal.error.CommandException;

/**
 * A shell command and everything that it starts. Where {@code setsid} exists the command gets a
 * process group of its own, which still holds a child whose parent has gone.
 */
final class ProcessTree {
  static final String SHELL = "/bin/sh";
  private static final String SAVED = "NIGHTSOLVE_SAVED_";

  private static final List<String> OWN_GROUP =
      Stream.of("/usr/bin/setsid", "/bin/setsid")
          .filter(path -> Files.isExecutable(Path.of(path)))
          .limit(1)
          .toList();

  /** Guards itself and {@link #exiting}, so that nothing starts after the last kill. */
  private static final Set<ProcessTree> LIVE = new HashSet<>();

  private static boolean exiting;

  static {
    Runtime.getRuntime().addShutdownHook(new Thread(ProcessTree::killAll));
  }

  final Process shell;

  /** By {@link System#nanoTime}, once it was this command's turn to start. */
  final long started = System.nanoTime();

  private ProcessTree(String command) throws IOException {
    List<String> line = new ArrayList<>(OWN_GROUP);
    line.addAll(List.of(SHELL, "-c", command));
    ProcessBuilder builder = new ProcessBuilder(line);
    restoreCallersVariables(builder.environment());
    shell = builder.start();
  }

  /**
   * The launcher changes a few variables for its own JVM, and saves each as "=" and its value, or
   * as nothing if it was unset.
   */
  private static void restoreCallersVariables(Map<String, String> environment) {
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
  }

  static ProcessTree start(String command) throws IOException {
    synchronized (LIVE) {
      requireNotExiting();
      ProcessTree tree = new ProcessTree(command);
      LIVE.add(tree);
      return tree;
    }
  }

  /**
   * Ends what is left of the tree. Fails if a signal ended it, as its output then means nothing.
   */
  void end() {
    kill();
    synchronized (LIVE) {
      LIVE.remove(this);
      requireNotExiting();
    }
  }

  void kill() {
    List<ProcessHandle> descendants = shell.isAlive() ? shell.descendants().toList() : List.of();
    shell.toHandle().destroyForcibly();
    if (!OWN_GROUP.isEmpty()) {
      killGroup();
    }
    descendants.forEach(ProcessHandle::destroyForcibly);
  }

  private void killGroup() {
    try {
      new ProcessBuilder(SHELL, "-c", "kill -s KILL -- -" + shell.pid())
          .redirectOutput(ProcessBuilder.Redirect.DISCARD)
          .redirectError(ProcessBuilder.Redirect.DISCARD)
          .start()
          .waitFor();
    } catch (IOException e) {
      // No process can be started; the descendants that are known are still killed one by one.
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  private static void killAll() {
    synchronized (LIVE) {
      exiting = true;
      LIVE.forEach(ProcessTree::kill);
    }
  }

  private static void requireNotExiting() {
    if (exiting) {
      throw CommandException.interrupted();
    }
  }
}
