package org.nightsolve.internal.exec;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.base.Content;
import org.nightsolve.internal.base.Printable;

/** Runs a build's command, or takes its result from the cache. Thread-safe. */
final class Compilers {

  static final Invocation BUILD = Invocation.of(Invocation.EMPTY, RunLimits.HELPER);

  private static final int MAX_MESSAGE_CHARACTERS = 8000;
  private static final int SIGKILL = 9;

  private final Engine engine;
  private final Map<String, Object> locks = new ConcurrentHashMap<>();

  Compilers(Engine engine) {
    this.engine = engine;
  }

  /**
   * Fills the site's folder, and returns any compile error. Without an identity nothing is kept.
   */
  Optional<String> compile(
      @Nullable String identity, Site site, List<String> command, Map<String, Content> files)
      throws IOException {
    Request request = new Request(site, command, BUILD.withFiles(files));
    if (identity == null) {
      return run(request);
    }
    Path folder = Objects.requireNonNull(site.folder());
    // A build may refer to its toolchain's files, so it is made again if those have moved.
    String key = Fingerprint.of(identity, site.programs());
    synchronized (locks.computeIfAbsent(key, unused -> new Object())) {
      if (engine.scratch.cache.fetch(key, folder)) {
        return Optional.empty();
      }
      Optional<String> error = run(request);
      if (error.isEmpty()) {
        engine.scratch.keep(key, folder);
      }
      return error;
    }
  }

  private Optional<String> run(Request request) throws IOException {
    try (Execution compiler = engine.runners.run(request, false)) {
      // A source that is too much for its compiler meets the limit on CPU time or memory first.
      if (compiler.ending() == Execution.Ending.WALL_LIMIT
          || (compiler.ending() == Execution.Ending.SIGNALLED && compiler.status() == SIGKILL)
          || compiler.exitedWith(128 + SIGKILL)) {
        throw new IOException("the compiler " + compiler.explain());
      }
      return compiler.exitedWith(0) ? Optional.empty() : Optional.of(message(compiler));
    }
  }

  private static String message(Execution compiler) throws IOException {
    String said = Sources.start(compiler.output(), MAX_MESSAGE_CHARACTERS) + compiler.errors();
    said = StringUtils.abbreviate(said.strip(), "\n...", MAX_MESSAGE_CHARACTERS);
    if (said.isEmpty() || compiler.ending() != Execution.Ending.EXITED) {
      said = "the compiler " + compiler.describe() + "\n" + said;
    }
    return String.join("\n", said.replace("\t", "    ").lines().map(Printable::escape).toList());
  }
}
