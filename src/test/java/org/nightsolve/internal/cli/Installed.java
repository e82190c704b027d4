package org.nightsolve.internal.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;

/** A workspace with the built package unpacked elsewhere, under a path with spaces. */
abstract class Installed extends Workspace {
  static final String VERSION = System.getProperty("nightsolve.version");

  @TempDir static Path installation;

  @BeforeAll
  static void unpack() throws Exception {
    Path folder = Files.createDirectory(installation.resolve("my tools"));
    Path archive = Path.of("target", "nightsolve-" + VERSION + ".tar.gz").toAbsolutePath();
    assertThat(
            Launched.start(installation, Map.of(), "tar", "-xzf", archive, "-C", folder)
                .await()
                .exitCode())
        .isZero();
    assertThat(names(folder)).containsExactly("nightsolve-" + VERSION);
  }

  static Path home() {
    return installation.resolve("my tools").resolve("nightsolve-" + VERSION);
  }

  Launched launch(Object... args) throws IOException {
    return launch(Map.of(), "exec \"$@\"", args);
  }

  /** Starts the launcher through a line of shell, in which it and its arguments are "$@". */
  Launched launch(Map<String, String> environment, String shell, Object... args)
      throws IOException {
    Map<String, String> all = new HashMap<>(environment);
    all.put("XDG_CACHE_HOME", installation.resolve("cache").toString());
    return Launched.start(
        scratch,
        all,
        Stream.concat(
                Stream.of("/bin/sh", "-c", shell, "sh", home().resolve("bin/nightsolve")),
                Stream.of(args))
            .toArray());
  }
}
