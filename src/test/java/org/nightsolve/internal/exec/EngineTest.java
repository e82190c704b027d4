package org.nightsolve.internal.exec;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.nightsolve.internal.exec.Tools.text;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ForkJoinPool;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.nightsolve.internal.base.CommandException;
import org.nightsolve.internal.base.Content;
import org.nightsolve.internal.base.ExitCode;
import org.nightsolve.internal.base.Folders;
import org.nightsolve.internal.row.ErrorCode;

/** Languages, building, the cache, slots, and machines without a supervisor. */
class EngineTest {

  private static final Invocation PLAIN = Invocation.of(text("input"), RunLimits.HELPER);

  @TempDir Path folder;
  private final List<String> notices = new CopyOnWriteArrayList<>();

  /** With one language, whose compiler counts its runs. */
  private Engine counting(String flags, boolean supervised) {
    String table =
        """
        [[language]]
        name = "Shell"
        extensions = ["sh"]
        tool = "sh"
        build = ["{tool}", "-c", "echo %s >> %s; cp {main} .program"]
        run = "{tool} {folder}/.program"
        [[language]]
        name = "Rare"
        extensions = ["rare"]
        tool = "no-such-compiler"
        install = "rare-compiler"
        run = "{tool}"
        """
            .formatted(flags, folder.resolve("builds"));
    return new Engine(
        4,
        Isolation.OFF,
        notices::add,
        Languages.parse(table, "table"),
        folder.resolve("cache"),
        supervised ? Engine.SUPERVISOR_FLAGS : null);
  }

  @Test
  void buildsOnceForEachSourceAndFlags() throws IOException {
    for (String flags : List.of("first", "first", "second")) {
      try (Engine engine = counting(flags, false)) {
        List<Program> programs =
            IntStream.range(0, 8)
                .parallel()
                .mapToObj(i -> Tools.program(engine, "a.sh", "echo " + i % 2))
                .toList();
        programs.get(1).close();

        assertThat(Tools.output(programs.get(3).run(PLAIN))).isEqualTo("1\n");
        assertThat(engine.fingerprint(Sources.of(Map.of("a.sh", text("echo 1")))))
            .isNotEqualTo(engine.fingerprint(Sources.of(Map.of("a.sh", text("echo 0")))));
      }
    }

    assertThat(Files.readAllLines(folder.resolve("builds")))
        .containsExactly("first", "first", "second", "second");
  }

  @Test
  void aCompilerThatIsKilledSaysNothingOfTheSource() {
    Tools.needs("gcc");
    try (Engine engine = counting("; kill -9 $$; echo", true)) {
      assertThat(engine.build(Sources.of(Map.of("a.sh", text("")))))
          .isInstanceOfSatisfying(
              Unbuilt.class,
              failure -> assertThat(failure.code()).isEqualTo(ErrorCode.JUDGE_ERROR));
    }
  }

  @Test
  void theCacheKeepsTheRecentlyUsedWithinItsSize() throws IOException {
    Path kept = folder.resolve("cache");
    Path built = Files.createDirectory(folder.resolve("built"));
    Files.write(built.resolve("program"), new byte[50_000]);
    Cache cache = new Cache(kept, 500_000);
    for (int i = 0; i < 30; i++) {
      cache.keep("key" + i, built);
      Files.setLastModifiedTime(kept.resolve("key" + i), FileTime.fromMillis(1000L * i));
      assertThat(cache.fetch("key0", Files.createDirectory(folder.resolve("copy" + i)))).isTrue();
      assertThat(Folders.list(kept)).hasSizeLessThan(10);
    }

    assertThat(kept.resolve("key29")).exists();
    assertThat(kept.resolve("key1")).doesNotExist();
  }

  @Test
  void saysWhatToInstallOrThatThereIsNothingToBuild() {
    try (Engine engine = counting("", false)) {
      assertThat(engine.build(Sources.of(Map.of("a.rare", text("")))))
          .isEqualTo(
              new Unbuilt(
                  ErrorCode.NO_COMPILER,
                  "Rare needs no-such-compiler, which was not found; install the package"
                      + " rare-compiler"));
      assertThat(engine.build(Sources.of(Map.of("a.pdf", text(""), "../a.sh", text("")))))
          .isInstanceOfSatisfying(
              Unbuilt.class, failure -> assertThat(failure.code()).isEqualTo(ErrorCode.NO_PROGRAM));
    }
  }

  @ParameterizedTest
  @CsvSource({
    "'[[language]]\\nnaem = 1', unknown key",
    "'[[language]]\\nname = 1', extensions is missing",
    "'[[language]]\\nruntime_mib = [1]', runtime_mib is of the wrong kind",
    "'=', table:1"
  })
  void aDamagedTableIsNamed(String table, String cause) {
    assertThatThrownBy(() -> Languages.parse(table.translateEscapes(), "table"))
        .hasMessageContaining(cause);
  }

  @ParameterizedTest
  @CsvSource({
    "a.c, '', C",
    "a.C, '', C++",
    "a.CPP, '', C++",
    "a.c b.c c.cpp, '', C++",
    "a.java b.java plot.py, '', Java",
    "a.py, '', Python 3",
    "a.py, #!/usr/bin/env python2, Python 2",
    "a.py, #!/usr/bin/pypy3, Python 3",
    "a.py2, '', Python 2"
  })
  void tellsTheLanguage(String names, String firstLine, String language) throws IOException {
    Map<String, Content> files = new HashMap<>();
    Stream.of(names.split(" ")).forEach(name -> files.put(name, text(firstLine)));

    assertThat(Languages.installed().of(Sources.of(files)).map(Language::name)).contains(language);
  }

  static Stream<Map<String, Content>> programs() {
    String main = "public static void main(String[] a) { System.out.println(\"ok\"); }";
    return Stream.of(
        Map.of(
            "-o 풀이.java",
            text(
                "\uFEFFpackage 백준.골드;\n/* public class No {} */ class A { public class B {} }\n"
                    + "public final class 공격_1430 { char c = '}'; "
                    + main
                    + " }")),
        Map.of(
            "a.java",
            Content.of(
                ("// 주석\nclass Node {}\nclass Solution { " + main + " }")
                    .getBytes(Charset.forName("EUC-KR")))),
        Map.of(
            "src/Aid.java",
            text("class Aid { public static void main(String[] a) {} }"),
            "src/Main.java",
            text("class Main { " + main + " }"),
            "notes.pdf",
            text("")),
        Map.of("aid.py", text("WORD = 'ok'"), "task.py", text("import aid\nprint(aid.WORD)")),
        Map.of(
            "-a.c",
            text("#include \"lib/aid.h\"\nint main(void) { say(); }"),
            "lib/aid.h",
            text("void say(void);"),
            "lib/aid.c",
            text("#include <stdio.h>\nvoid say(void) { puts(\"ok\"); }")),
        Map.of("build", text("#!/bin/sh\necho 'echo ok' > run")));
  }

  @ParameterizedTest
  @MethodSource("programs")
  void buildsProgramsAsTheyLie(Map<String, Content> files) throws IOException {
    Tools.needs("cc", "javac", "python3");
    try (Engine engine = Engine.open(1, Isolation.AUTO, notices::add)) {
      Build build = engine.build(Sources.of(files).withScripts());

      assertThat(build).isInstanceOf(Program.class);
      assertThat(Tools.output(((Program) build).run(PLAIN))).isEqualTo("ok\n");
    }
  }

  @Test
  void aLargeOutputGoesToDiskUntilItIsClosed() throws IOException {
    Tools.needs("cc");
    byte[] input = new byte[3_000_000];
    new Random(1).nextBytes(input);
    try (Engine engine = Engine.open(1, Isolation.OFF, notices::add)) {
      Execution run = engine.shell("cat").run(Invocation.of(Content.of(input), RunLimits.HELPER));
      Path file = ((Content.OnDisk) run.output()).file();

      assertThat(file).hasBinaryContent(input);
      run.close();
      assertThat(file).doesNotExist();
    }
  }

  @ParameterizedTest
  @CsvSource({"1, false", "4, true"})
  void neverRunsMoreAtOnceThanItMay(int threads, boolean alone) throws Exception {
    Path lock = folder.resolve("lock");
    try (Engine engine = Engine.open(threads, Isolation.OFF, notices::add)) {
      Program program = engine.shell("mkdir " + lock + " && sleep 0.02 && rmdir " + lock);
      Callable<Boolean> run = () -> program.run(PLAIN, alone).exitedWith(0);
      ForkJoinPool pool = new ForkJoinPool(4);

      assertThat(pool.invokeAll(Collections.nCopies(12, run)))
          .allSatisfy(done -> assertThat(done.get()).isTrue());
      pool.shutdown();
    }
  }

  @Test
  void withoutASupervisorOnlyWallTimeIsMeasured() throws IOException {
    try (Engine engine = counting("", false)) {
      Execution run =
          Tools.program(engine, "a.sh", "cat - input.txt; echo why >&2; exit 3")
              .run(Tools.withFiles(PLAIN, Invocation.USUAL_INPUT_NAMES, null));
      Invocation brief = PLAIN.withLimits(new RunLimits(null, Duration.ofMillis(50), null, 1000));

      assertThat(Tools.output(run)).isEqualTo("inputinput");
      assertThat(run.explain()).isEqualTo("ended with exit status 3; its standard error ends: why");
      assertThat(run.cpuNanos()).isNull();
      assertThat(engine.shell("sleep 600").run(brief).ending())
          .isEqualTo(Execution.Ending.WALL_LIMIT);
      assertThat(engine.shell("yes").run(PLAIN).ending()).isEqualTo(Execution.Ending.OUTPUT_LIMIT);
    }
    assertThat(notices).singleElement().asString().contains("only wall time");
  }

  @Test
  void isolationThatCannotBeHadIsRefusedOrAnnounced() {
    Function<Isolation, Engine> open =
        isolation -> new Engine(1, isolation, notices::add, Languages.installed(), folder, null);

    assertThatThrownBy(() -> open.apply(Isolation.ON))
        .isInstanceOfSatisfying(
            CommandException.class, e -> assertThat(e.exitCode()).isEqualTo(ExitCode.UNAVAILABLE));
    try (Engine engine = open.apply(Isolation.AUTO)) {
      assertThat(engine.host.isIsolated() || engine.host.isIsolated()).isFalse();
    }
    assertThat(notices).singleElement().asString().contains("not isolated");
  }
}
