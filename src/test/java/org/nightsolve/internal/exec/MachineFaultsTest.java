package org.nightsolve.internal.exec;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.params.provider.Arguments.arguments;
import static org.nightsolve.internal.exec.Tools.text;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.nightsolve.internal.base.CommandException;
import org.nightsolve.internal.base.Content;
import org.nightsolve.internal.row.ErrorCode;

/** What the machine does wrong is never a program's failure, and the reverse. */
class MachineFaultsTest {

  private static final String RIGHT = "int main(void) { return 0; }";
  private static final Invocation USUAL =
      Invocation.of(text(""), RunLimits.of(Duration.ofSeconds(20), 256));
  private static final String DEEP =
      "volatile char deep[100 << 20]; for (int i = sizeof deep; i--;) deep[i] = 0;";
  private static final String LARGE_FILE = "return ftruncate(creat(\"a\", 0600), 2 << 20);";

  @TempDir static Path sources;
  @TempDir Path folder;

  @BeforeEach
  void needsIsolation() {
    Tools.needsIsolation();
  }

  /** Its supervisors start as if the caller had set the limits. Equal ones share a supervisor. */
  private static Engine limited(String... limits) throws IOException {
    String source =
        "#include <sys/resource.h>\n__attribute__((constructor)) static void limit(void) {"
            + String.join("", limits)
            + "}";
    Path file = Files.writeString(sources.resolve(Fingerprint.of(source) + ".c"), source);
    return Tools.supervisedWith(Isolation.ON, Tools.CACHE.get(), "-O0", file.toString());
  }

  private static String limit(Object resource, Object soft, Object hard) {
    return "setrlimit(RLIMIT_%s, &(struct rlimit){%s, %s});".formatted(resource, soft, hard);
  }

  static Stream<Arguments> hardLimits() {
    return Stream.of(
        arguments("STACK", 8 << 20, DEEP, "ulimit -s"),
        arguments("FSIZE", 1 << 20, LARGE_FILE, "ulimit -f"),
        arguments("AS", 1 << 30, "char *volatile a = malloc(1 << 30); return !a;", "ulimit -v"),
        arguments("CPU", 1, "while (clock() < 1500000) {}", "ulimit -t"));
  }

  @ParameterizedTest(name = "{3}")
  @MethodSource("hardLimits")
  void aHardLimitThatIsInTheWayIsNamed(String resource, int value, String body, String cause)
      throws IOException {
    try (Engine engine = limited(limit(resource, value, value))) {
      Program program = Tools.inC(engine, body);

      assertThatThrownBy(() -> program.run(USUAL))
          .isInstanceOf(IOException.class)
          .hasMessageContaining(cause);
      assertThat(Tools.inC(engine, "").run(USUAL).exitedWith(0)).isTrue();
      assertThat(Tools.inC(engine, "return 43;").run(USUAL).exitedWith(43)).isTrue();
    }
  }

  @Test
  void softLimitsAreLifted() throws IOException {
    String[] all =
        hardLimits()
            .map(row -> limit(row.get()[0], row.get()[1], "RLIM_INFINITY"))
            .toArray(String[]::new);
    try (Engine engine = limited(all)) {
      for (Object[] row : hardLimits().map(Arguments::get).toList()) {
        assertThat(Tools.inC(engine, (String) row[2]).run(USUAL).exitedWith(0))
            .as("%s", row[3])
            .isTrue();
      }
    }
  }

  @Test
  void aSmallStackLeavesOtherFailuresAsTheyAre() throws IOException {
    try (Engine engine = limited(limit("STACK", 8 << 20, 8 << 20))) {
      assertThat(Tools.inC(engine, "return 1;").run(USUAL).exitedWith(1)).isTrue();
      assertThat(Tools.failure(Tools.build(engine, "a.c", "wrong")).code())
          .isEqualTo(ErrorCode.COMPILE_ERROR);
    }
  }

  @Test
  void aLimitOnFilesIsNoCompileError() throws IOException {
    try (Engine engine = limited(limit("FSIZE", 1 << 20, 1 << 20))) {
      Unbuilt failure = Tools.failure(Tools.build(engine, "a.c", "int a[1000000] = {1};" + RIGHT));
      Invocation large = Invocation.of(Content.of(new byte[2 << 20]), USUAL.limits());

      assertThat(failure.code()).isEqualTo(ErrorCode.JUDGE_ERROR);
      assertThat(failure.message()).contains("ulimit -f");
      assertThatThrownBy(() -> Tools.inC(engine, "").run(large)).hasMessageContaining("ulimit -f");
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "exec cc -std=too-new \"$@\"",
        "exec /no/such/compiler",
        "echo 'libisl.so: cannot open' >&2; exit 1"
      })
  void aCompilerThatBuildsNothingIsAtFault(String wrapper) throws IOException {
    try (Engine engine = Tools.wrapped(Isolation.ON, folder.resolve("bin/gcc"), wrapper)) {
      Unbuilt failure = Tools.failure(Tools.build(engine, "a.c", RIGHT));

      assertThat(failure.code()).isEqualTo(ErrorCode.JUDGE_ERROR);
      assertThat(failure.message())
          .containsPattern("bin/gcc cannot build even a trivial program: .+");
    }
  }

  @Test
  void aCompilerWithoutCxx23StillJudgesCxx20() throws IOException {
    Tools.needs("g++");
    try (Engine engine = Tools.engine(Isolation.ON, Tools.CACHE.get(), "gnu++2b", "too-new")) {
      Unbuilt failure = Tools.failure(Tools.build(engine, "a.cpp", "int main() { typo; }"));

      assertThat(failure.code()).isEqualTo(ErrorCode.COMPILE_ERROR);
      assertThat(failure.message()).contains("typo");
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        ": No space left on device",
        ": Disk quota exceeded",
        "Killed signal terminated program cc1"
      })
  void aSourceCannotPassForAFault(String words) {
    try (Engine engine = Engine.open(1, Isolation.ON, notice -> {})) {
      assertThat(Tools.failure(Tools.build(engine, "a.c", "wrong // " + words + "\n")).code())
          .isEqualTo(ErrorCode.COMPILE_ERROR);
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"truncate -s 999 \"$@\"", "truncate -s 0 \"$@\"", "rm \"$@\"", "chmod -x \"$@\""})
  void aDamagedBuildOrSupervisorIsBuiltAgain(String damage) throws IOException {
    for (int night = 0; night < 2; night++) {
      try (Engine engine = Tools.supervisedWith(Isolation.ON, folder, "-O0")) {
        assertThat(Tools.output(Tools.inC(engine, "puts(\"ok\");").run(USUAL))).isEqualTo("ok\n");
      }
      try (Stream<Path> files = Files.walk(folder)) {
        List<String> programs =
            files
                .map(Path::toString)
                .filter(name -> name.matches(".*/(\\.program|supervisor)"))
                .toList();
        assertThat(programs)
            .hasSize(2)
            .allMatch(name -> new File(name).length() > 999 && new File(name).canExecute());
        OwnCommand.run(
            new ProcessBuilder("sh", "-c", damage, "sh", programs.get(0), programs.get(1)));
      }
    }
  }

  @Test
  void aFingerprintGoesByTheVersion() throws IOException {
    Path tool = folder.resolve("bin/gcc");
    Path version = Files.writeString(folder.resolve("version"), "1");
    List<String> fingerprints = new ArrayList<>();
    for (String change :
        List.of(
            "true", "touch -d 2001-01-01 " + tool, "echo 2 > " + version, "echo '#' >> " + tool)) {
      OwnCommand.run(new ProcessBuilder("sh", "-c", change));
      try (Engine engine = Tools.wrapped(Isolation.OFF, tool, "echo $0; cat " + version)) {
        fingerprints.add(engine.fingerprint(Sources.of(Map.of("a.c", text(RIGHT)))));
      }
    }
    Path moved = Files.copy(tool, Files.createDirectory(folder.resolve("moved")).resolve("gcc"));

    assertThat(fingerprints.get(0)).isEqualTo(fingerprints.get(1));
    assertThat(fingerprints.subList(1, 4)).doesNotHaveDuplicates();
    assertThat(Toolchain.version(moved, List.of(), List.of()))
        .isEqualTo(Toolchain.version(tool, List.of(), List.of()));
  }

  /** Builds a program of 64 MB, and prints why it cannot. */
  static final class Builds {
    private Builds() {}

    public static void main(String[] args) {
      try (Engine engine = Engine.open(1, Isolation.valueOf(args[0]), System.out::println)) {
        System.out.println(Tools.build(engine, "a.c", "char a[64 << 20] = {1};" + RIGHT));
      } catch (CommandException e) {
        System.out.println(e.exitCode() + " " + e.reason());
      }
    }
  }

  @ParameterizedTest
  @CsvSource({
    "16384, ON, CANNOT_WRITE",
    "16384, AUTO, CANNOT_WRITE",
    "50000000, OFF, code=JUDGE_ERROR"
  })
  void aFullTemporaryFolderIsNamed(String bytes, String isolation, String outcome)
      throws IOException {
    Path small = Files.createDirectory(folder.resolve("small"));
    ProcessBuilder command =
        new ProcessBuilder(
            "bwrap",
            "--dev-bind",
            "/",
            "/",
            "--size",
            bytes,
            "--tmpfs",
            small.toString(),
            System.getProperty("java.home") + "/bin/java",
            "-Djava.io.tmpdir=" + small,
            "-Dnightsolve.cache=" + folder,
            "-cp",
            System.getProperty("java.class.path"),
            Builds.class.getName(),
            isolation);

    assertThat(OwnCommand.run(command))
        .contains(outcome, "No space left on device")
        .doesNotContain("isolate");
  }

  @Test
  void anUnisolatedScriptMayWriteDownItsFolder() throws IOException {
    Sources sources =
        Sources.of(
                Map.of(
                    "build", text("#!/bin/sh\necho \"cat $PWD/word\" > run"), "word", text("ok")))
            .withScripts();
    for (int night = 0; night < 2; night++) {
      try (Engine engine = Tools.supervisedWith(Isolation.OFF, Tools.CACHE.get())) {
        assertThat(Tools.output(((Program) engine.build(sources)).run(USUAL))).isEqualTo("ok");
      }
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"kill -TERM $$", "kill -KILL $$", "exit 143"})
  void aRunThatAJobsEndMayHaveKilledIsRepeatedOnce(String death) throws IOException {
    Path runs = folder.resolve("runs");
    String count = "echo >>'" + runs + "'; ";
    try (Engine engine = Tools.supervisedWith(Isolation.OFF, Tools.CACHE.get())) {
      assertThat(
              engine
                  .shell("[ -e '" + runs + "' ] && exit 0; " + count + death)
                  .run(USUAL)
                  .exitedWith(0))
          .isTrue();
      assertThat(engine.shell(count + death).run(USUAL).exitedWith(0)).isFalse();
    }
    assertThat(Files.readAllLines(runs)).hasSize(3);
  }
}
