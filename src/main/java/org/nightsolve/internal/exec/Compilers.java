package org.nightsolve.internal.exec;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import org.nightsolve.internal.base.Content;
import org.nightsolve.internal.base.Printable;

/** Runs builds, or takes them from the cache, and tells a bad source from a bad machine. */
final class Compilers {

  private static final int MAX_MESSAGE_CHARACTERS = 8000;
  private static final int SIGKILL = 9;

  /** An initialised array is part of the program's file, and x86-64 can link one of this size. */
  private static final long MAX_FILE_BYTES = 2048 * RunLimits.MIB;

  private final Engine engine;
  private final Map<String, Object> locks = new ConcurrentHashMap<>();

  Compilers(Engine engine) {
    this.engine = engine;
  }

  /** Fills the site's folder from the cache or by the command, and returns any compile error. */
  Optional<String> cached(String key, Site site, List<String> command, Map<String, Content> files)
      throws IOException {
    Path folder = Objects.requireNonNull(site.folder());
    synchronized (locks.computeIfAbsent(key, unused -> new Object())) {
      if (engine.scratch().fetch(key, folder)) {
        return Optional.empty();
      }
      Optional<String> error = run(site, command, files);
      if (error.isEmpty()) {
        engine.scratch().keep(key, folder);
      }
      return error;
    }
  }

  /** As {@link #cached}, without the cache. */
  Optional<String> run(Site site, List<String> command, Map<String, Content> files)
      throws IOException {
    Invocation invocation = Invocation.of(Invocation.EMPTY, RunLimits.HELPER).withFiles(files);
    try (Execution compiler =
        engine.runners().run(site, new Request(command, invocation, MAX_FILE_BYTES), false)) {
      if (compiler.exitedWith(0)) {
        return Optional.empty();
      } else if (isMachinesFault(compiler)) {
        throw new IOException("the compiler " + compiler.explain());
      }
      engine.scratch().requireRoom();
      return Optional.of(message(compiler));
    }
  }

  /** A source that is too much for its compiler meets the limit on CPU time or memory first. */
  private static boolean isMachinesFault(Execution compiler) {
    return compiler.ending() == Execution.Ending.WALL_LIMIT
        || (compiler.ending() == Execution.Ending.SIGNALLED && compiler.status() == SIGKILL)
        || compiler.exitedWith(128 + SIGKILL);
  }

  private static String message(Execution compiler) throws IOException {
    String said =
        (Sources.start(compiler.output(), MAX_MESSAGE_CHARACTERS) + compiler.errors()).strip();
    if (said.length() > MAX_MESSAGE_CHARACTERS) {
      said = said.substring(0, MAX_MESSAGE_CHARACTERS) + "\n...";
    }
    if (said.isEmpty() || compiler.ending() != Execution.Ending.EXITED) {
      said = "the compiler " + compiler.describe() + "\n" + said;
    }
    return said.replace("\t", "    ")
        .lines()
        .map(Printable::escape)
        .collect(Collectors.joining("\n"));
  }
}
