package org.nightsolve.internal.exec;

import static org.assertj.core.api.Assertions.assertThat;
import static org.nightsolve.internal.exec.Tools.text;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The supervisor's C: free of warnings, and in modules that use only earlier ones. */
class SupervisorSourceTest {

  private static final Path SOURCES = Path.of("src/main/resources/org/nightsolve/internal/exec");
  private static final Pattern OWN_HEADER = Pattern.compile("#include \"(\\w+)\\.h\"");

  @TempDir Path folder;

  @Test
  void compilesWithWarningsAsErrors() {
    Tools.needs("cc", "bwrap");
    String[] flags =
        "-O2 -std=gnu11 -Wall -Wextra -Wshadow -Wmissing-prototypes -Wformat=2 -Werror".split(" ");
    try (Engine engine = Tools.supervisedWith(Isolation.AUTO, folder, flags)) {
      assertThat(engine.host.isIsolated()).isTrue();
    }
  }

  static List<String> modules() {
    return Host.MODULES;
  }

  @ParameterizedTest
  @MethodSource("modules")
  void aHeaderStandsAloneAndDefinesNothing(String module) throws IOException {
    Tools.needs("gcc", "nm");
    String object = folder.resolve("header.o").toString();
    String header = SOURCES.resolve(module + ".h").toString();
    OwnCommand.run(
        new ProcessBuilder(
            "gcc",
            "-c",
            "-fkeep-inline-functions",
            "-include",
            header,
            "-xc",
            "/dev/null",
            "-o",
            object));

    // The C library's own inline functions have reserved names.
    assertThat(OwnCommand.run(new ProcessBuilder("nm", object)).lines())
        .allMatch(symbol -> symbol.contains(" __"));
  }

  @ParameterizedTest
  @MethodSource("modules")
  void aModuleUsesOnlyEarlierOnes(String module) throws IOException {
    String text =
        Files.readString(SOURCES.resolve(module + ".h"))
            + Files.readString(SOURCES.resolve(module + ".c"));

    assertThat(OWN_HEADER.matcher(text).results().map(include -> include.group(1)))
        .contains(module)
        .isSubsetOf(Host.MODULES.subList(0, Host.MODULES.indexOf(module) + 1));
  }
}
