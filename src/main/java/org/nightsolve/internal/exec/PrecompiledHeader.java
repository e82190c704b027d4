package org.nightsolve.internal.exec;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import org.apache.commons.io.FilenameUtils;
import org.nightsolve.internal.base.Content;
import org.nightsolve.internal.base.Folders;

/** The header that a toolchain's row names under {@code precompile}. Thread-safe. */
final class PrecompiledHeader {

  /** Making it costs about as much as it saves three builds. */
  private static final int MADE_AT_BUILD = 3;

  private static final int START_BYTES = 16384;
  private static final String SOURCE = ".header.h";
  private static final String PRODUCT = ".program";

  private final Engine engine;
  private final Compilers compilers;
  private final Toolchain toolchain;
  private final Pattern includedFirst;
  private final AtomicInteger builds = new AtomicInteger();
  private final Supplier<String> expanded = Host.once(this::lookUp);
  private volatile Optional<Path> ready = Optional.empty();

  PrecompiledHeader(Engine engine, Compilers compilers, Toolchain toolchain) {
    this.engine = engine;
    this.compilers = compilers;
    this.toolchain = toolchain;
    includedFirst =
        Pattern.compile(
            "(?:\\s++|//.*+|/\\*(?s:.*?)\\*/)*+#[ \\t]*+include[ \\t]*+[<\"]"
                + Pattern.quote(toolchain.language().precompile()));
  }

  /**
   * A folder for the include path of a build of these files, if that cannot change its result. One
   * caller makes the header, and the others meanwhile go on without it.
   */
  Optional<Path> folderFor(Map<String, Content> files) throws IOException {
    for (Map.Entry<String, Content> file : files.entrySet()) {
      // A macro or a pragma before the header may change what it means.
      if (toolchain.language().compiles(file.getKey())
          && !includedFirst.matcher(Sources.start(file.getValue(), START_BYTES)).lookingAt()) {
        return Optional.empty();
      }
    }
    String text = expanded.get();
    // A file that is named like one of the system's headers may take its place.
    if (text.isEmpty()
        || files.keySet().stream()
            .anyMatch(name -> text.contains("/" + FilenameUtils.getName(name) + '"'))) {
      return Optional.empty();
    }
    if (ready.isEmpty() && builds.incrementAndGet() == MADE_AT_BUILD) {
      make(key(text));
    }
    return ready;
  }

  /** Fetches a kept header. Returns its text with all that it includes, or nothing on a failure. */
  private String lookUp() {
    try {
      Path folder = compile("-E", "-dD");
      String text = Sources.text(Content.of(folder.resolve(PRODUCT)));
      Folders.delete(folder);
      Path kept = engine.scratch.newFolder();
      ready = engine.scratch.cache.fetch(key(text), kept) ? Optional.of(kept) : Optional.empty();
      return text;
    } catch (IOException e) {
      return "";
    }
  }

  /** The text is part of it, as a library's headers can change while the compiler stays. */
  private String key(String text) {
    return Fingerprint.of(toolchain.fingerprint(), toolchain.programs(), text);
  }

  private void make(String key) {
    try {
      Path folder = compile("-c");
      Path header = folder.resolve(toolchain.language().precompile() + ".gch");
      Files.createDirectories(header.getParent());
      Files.move(folder.resolve(PRODUCT), header);
      ready = Optional.of(folder);
      engine.scratch.keep(key, folder);
    } catch (IOException e) {
      // Builds go on without it, and name any fault that they meet too.
    }
  }

  /** Runs the row's own build on the header, as GCC uses one only under the same flags. */
  private Path compile(String... flags) throws IOException {
    Path folder = engine.scratch.newFolder();
    Site site = new Site(folder, true, List.of(toolchain), null);
    Language row = toolchain.language();
    List<String> command =
        new ArrayList<>(compilers.filled(row.build(), site, Map.of(), List.of(SOURCE)));
    command.addAll(List.of(flags));
    Map<String, Content> files =
        Map.of(SOURCE, Content.of("#include <" + row.precompile() + ">\n"));
    Optional<String> error =
        compilers.run(new Request(site, command, Compilers.BUILD.withFiles(files)));
    if (error.isPresent()) {
      throw new IOException(error.get());
    }
    return folder;
  }
}
