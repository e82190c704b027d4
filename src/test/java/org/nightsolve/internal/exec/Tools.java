package org.nightsolve.internal.exec;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.fail;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.apache.commons.io.function.Uncheck;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.base.Content;
import org.nightsolve.internal.base.Folders;

/** What the tests of programs need. Without it they are skipped, but in CI they fail. */
public final class Tools {

  /** For tests that do not look into the cache, so that a supervisor is compiled only once. */
  static final Supplier<Path> CACHE = Host.once(() -> Uncheck.get(Tools::temporaryFolder));

  private static final Supplier<Boolean> ISOLATES =
      Host.once(
          () -> {
            try (Engine engine = Engine.open(1, Isolation.AUTO, notice -> {})) {
              return engine.host.isIsolated();
            }
          });

  private Tools() {}

  private static Path temporaryFolder() throws IOException {
    Path folder = Files.createTempDirectory("nightsolve-tests-");
    Runtime.getRuntime()
        .addShutdownHook(new Thread(() -> Uncheck.run(() -> Folders.delete(folder))));
    return folder;
  }

  /** Programs by name; every measured run needs {@code cc}. */
  public static void needs(String... programs) {
    need(Engine.IS_LINUX, "Linux");
    for (String program : programs) {
      need(Toolchain.program(program).isPresent(), program);
    }
  }

  public static void needsIsolation() {
    needs("cc", "bwrap");
    need(ISOLATES.get(), "a bubblewrap that works");
  }

  private static void need(boolean present, String what) {
    if (!present) {
      assertThat(System.getenv("CI")).as("CI must have %s", what).isNotEqualTo("true");
      System.err.println("skipped: this test needs " + what);
    }
    assumeTrue(present, "needs " + what);
  }

  /** Builds one source file, which must compile. */
  public static Program program(Engine engine, String name, String source) {
    Build build = build(engine, name, source);
    assertThat(build).isInstanceOf(Program.class);
    return (Program) build;
  }

  /** An engine whose table has the given text in place of another. */
  static Engine engine(Isolation isolation, Path cache, String usual, String changed)
      throws IOException {
    String table = Files.readString(Path.of("conf/languages.toml"));
    assertThat(table).contains(usual);
    Languages languages = Languages.parse(table.replace(usual, changed), "table");
    return new Engine(2, isolation, notice -> {}, languages, cache, Engine.SUPERVISOR_FLAGS);
  }

  /** An engine whose C compiler is a shell script with this body. */
  static Engine wrapped(Isolation isolation, Path wrapper, String body) throws IOException {
    Files.createDirectories(wrapper.getParent());
    if (!Files.exists(wrapper)) {
      Files.writeString(wrapper, "#!/bin/sh\n" + body + "\n");
      Files.setPosixFilePermissions(wrapper, PosixFilePermissions.fromString("rwx------"));
    }
    return engine(isolation, CACHE.get(), "[\"gcc\", \"clang\", \"cc\"]", "[\"" + wrapper + "\"]");
  }

  /** An engine whose supervisor is compiled with further flags or sources. */
  static Engine supervisedWith(Isolation isolation, Path cache, String... more) {
    List<String> flags = new ArrayList<>(Engine.SUPERVISOR_FLAGS);
    flags.addAll(List.of(more));
    return new Engine(2, isolation, notice -> fail(notice), Languages.installed(), cache, flags);
  }

  /** A C program with this body of main, and the usual headers. */
  static Program inC(Engine engine, String body) {
    String source = "#define _GNU_SOURCE\n";
    for (String header :
        "errno fcntl pthread sched signal stdio stdlib string sys/resource sys/socket sys/stat sys/syscall sys/wait time unistd"
            .split(" ", -1)) {
      source += "#include <" + header + ".h>\n";
    }
    return program(engine, "a.c", source + "int main(void) {\n" + body + "\n}");
  }

  static Unbuilt failure(Build build) {
    assertThat(build).isInstanceOf(Unbuilt.class);
    return (Unbuilt) build;
  }

  static Build build(Engine engine, String name, String source) {
    return engine.build(Sources.of(Map.of(name, text(source))));
  }

  public static Content text(String text) {
    return Content.of(text.getBytes(UTF_8));
  }

  public static String output(Execution run) throws IOException {
    return Sources.text(run.output());
  }

  /** With the names under which a program finds its input, and the file that it writes. */
  static Invocation withFiles(
      Invocation plain, List<String> inputNames, @Nullable String outputFile) {
    return new Invocation(
        plain.input(),
        plain.limits(),
        plain.arguments(),
        plain.files(),
        inputNames,
        plain.wanted(),
        outputFile);
  }
}
