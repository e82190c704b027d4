package org.nightsolve.internal.exec;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.base.Printable;

/** Runs a build's command, or takes its result from the cache. Thread-safe. */
final class Compilers {

  static final Invocation BUILD = Invocation.of(Invocation.EMPTY, RunLimits.HELPER);

  private static final int MAX_MESSAGE_CHARACTERS = 8000;
  private static final String NO_SPACE = "No space left on device";
  private static final Pattern PLACEHOLDER = Pattern.compile("\\{(\\w+)}");

  private final Engine engine;
  private final Map<String, Object> locks = new ConcurrentHashMap<>();
  private final Map<Toolchain, PrecompiledHeader> headers = new ConcurrentHashMap<>();

  /** A build passed the limits that hold where a problem sets none. */
  static final class OverLimit extends IOException {
    OverLimit(String message) {
      super(message);
    }
  }

  Compilers(Engine engine) {
    this.engine = engine;
  }

  /**
   * Fills the site's folder, and returns any compile error. Without an identity nothing is kept.
   *
   * @param withHeader the toolchain whose precompiled header may be used
   */
  Optional<String> compile(
      @Nullable String identity, Request request, @Nullable Toolchain withHeader)
      throws IOException {
    Site site = request.site();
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
      Optional<String> error =
          withHeader != null && builtWithHeader(withHeader, request)
              ? Optional.empty()
              : run(request);
      if (error.isEmpty()) {
        engine.scratch.keep(key, folder);
      }
      return error;
    }
  }

  /** After a failure the plain build decides, so that a header changes no message either. */
  private boolean builtWithHeader(Toolchain toolchain, Request request) throws IOException {
    Site site = request.site();
    Invocation invocation = request.invocation();
    // Under tighter limits, the time that a header saves could decide whether a source builds.
    if (!invocation.limits().isAtLeast(BUILD.limits())) {
      return false;
    }
    Optional<Path> header =
        headers
            .computeIfAbsent(toolchain, key -> new PrecompiledHeader(engine, this, key))
            .folderFor(invocation.files());
    if (header.isEmpty()) {
      return false;
    }
    List<String> command = new ArrayList<>(request.command());
    command.add("-I" + engine.host.nameOf(header.get(), Sandbox.SHARED));
    return run(new Request(site.withShared(header.get()), command, invocation)).isEmpty();
  }

  /** A row's command, with its placeholders filled in. */
  List<String> filled(
      List<String> command, Site site, Map<String, String> more, List<String> files) {
    Map<String, String> values = new HashMap<>(more);
    values.put("tool", site.programs().get(0).toString());
    values.put("folder", engine.host.nameOf(site.folder(), Sandbox.PROGRAM));
    values.put("prepared", engine.host.nameOf(site.shared(), Sandbox.SHARED));
    List<String> words = new ArrayList<>();
    for (String word : command) {
      if (word.equals("{files}")) {
        // A compiler would take a name such as "-o" or "@x" for an option.
        files.forEach(file -> words.add(file.matches("(?s)[\\p{L}\\d_].*") ? file : "./" + file));
      } else {
        words.add(
            PLACEHOLDER
                .matcher(word)
                .replaceAll(
                    key ->
                        Matcher.quoteReplacement(values.getOrDefault(key.group(1), key.group()))));
      }
    }
    return words;
  }

  Optional<String> run(Request request) throws IOException {
    try (Execution compiler = engine.runners.run(request, false)) {
      // These are the machine's fault: an outsized source meets the CPU or memory limit first.
      if (compiler.ending() == Execution.Ending.WALL_LIMIT || compiler.mayHaveBeenKilled()) {
        throw new IOException("the compiler " + compiler.explain());
      }
      if (compiler.ending() != Execution.Ending.EXITED
          && compiler.ending() != Execution.Ending.SIGNALLED
          && request.invocation().limits().equals(BUILD.limits())) {
        throw new OverLimit(message(compiler));
      }
      if (compiler.exitedWith(0)) {
        return Optional.empty();
      }
      String message = message(compiler);
      if (ranOutOfSpace(request, message)) {
        throw new IOException(NO_SPACE + ", in the folder that TMPDIR names");
      }
      return Optional.of(message);
    }
  }

  /**
   * The supervisor only samples the disk, and a compiler may fill it and clean up in between. A
   * source can make a compiler print anything, so the words count only if room is short too.
   */
  private static boolean ranOutOfSpace(Request request, String message) throws IOException {
    Path folder = Objects.requireNonNull(request.site().folder());
    return message.contains(NO_SPACE)
        && Files.getFileStore(folder).getUsableSpace() < request.fileBytes();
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
