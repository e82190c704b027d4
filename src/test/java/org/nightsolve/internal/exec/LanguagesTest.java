package org.nightsolve.internal.exec;

import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;
import static org.junit.jupiter.params.provider.Arguments.arguments;
import static org.nightsolve.internal.exec.Tools.text;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.nightsolve.internal.base.Content;
import org.nightsolve.internal.base.Folders;
import org.nightsolve.internal.row.ErrorCode;

/** Each installed language, built and run in the sandbox as the large judges would. */
class LanguagesTest {

  private static final Invocation USUAL =
      Invocation.of(text("20\n"), RunLimits.of(Duration.ofSeconds(30), 256));

  /** By file, a program that prints twice its input, and needs ONLINE_JUDGE where judges set it. */
  private static final Map<String, String> DOUBLERS =
      Map.of(
          "a.c",
              "#include <stdio.h>\n"
                  + "int main(void) { int n; scanf(\"%d\", &n); printf(\"%d\", n * 2 * ONLINE_JUDGE"
                  + " * ((char)255 < 0)); }",
          "a.cpp",
              "#include <iostream>\n"
                  + "int main() { int n; std::cin >> n; std::cout << n * 2 * ONLINE_JUDGE *"
                  + " (char(255) < 0); }",
          "a.java",
              "class A { public static void main(String[] a) { if"
                  + " (Boolean.getBoolean(\"ONLINE_JUDGE\")) System.out.print(2 * new"
                  + " java.util.Scanner(System.in).nextInt()); } }",
          "a.py", "print(2 * int(input()))",
          "a.rs",
              "#[cfg(ONLINE_JUDGE)] fn main() { let mut s = String::new();"
                  + " std::io::stdin().read_line(&mut s).unwrap(); print!(\"{}\", 2 *"
                  + " s.trim().parse::<i32>().unwrap()); }",
          "a.js", "console.log(2 * require('fs').readFileSync(0, 'utf8'))",
          "a.go",
              "package main\n"
                  + "import \"fmt\"\n"
                  + "func main() { var n int; fmt.Scan(&n); fmt.Print(2 * n) }",
          "a.kt",
              "fun main() { if (System.getProperty(\"ONLINE_JUDGE\") != null) print(2 *"
                  + " readLine()!!.toInt()) }",
          "a.cs",
              "#if ONLINE_JUDGE\n"
                  + "class A { static void Main() { System.Console.Write(2 *"
                  + " int.Parse(System.Console.ReadLine())); } }\n"
                  + "#endif",
          "a.hs", "main = readLn >>= print . (* 2)");

  private static Engine engine;

  @BeforeAll
  static void open() {
    Tools.needsIsolation();
    engine = Tools.supervisedWith(Isolation.ON, Tools.CACHE.get());
  }

  @AfterAll
  static void close() {
    if (engine != null) {
      engine.close();
    }
  }

  private static Program built(Sources sources) {
    Build build = engine.build(sources);
    assumeTrue(
        !(build instanceof Unbuilt failure && failure.code() == ErrorCode.NO_COMPILER),
        build::toString);
    assertThat(build).isInstanceOf(Program.class);
    return (Program) build;
  }

  private static Sources sources(String name, String source) {
    return Sources.of(Map.of(name, text(source)));
  }

  private static String printed(Sources sources) throws IOException {
    try (Program program = built(sources)) {
      Execution run = program.run(USUAL);
      assertThat(run.exitedWith(0)).as(run.explain()).isTrue();
      return Tools.output(run).strip();
    }
  }

  static Stream<Arguments> rows() {
    return Languages.installed().rows().stream()
        .filter(row -> !row.build().contains("-std=gnu++2b"))
        .map(
            row ->
                arguments(
                    row.name(),
                    row.python().isEmpty()
                        ? Python.CPYTHON
                        : Python.valueOf(row.python().toUpperCase(Locale.ROOT)),
                    row));
  }

  @ParameterizedTest(name = "{0} {1}")
  @MethodSource("rows")
  void buildsRunsAndRefuses(String name, Python python, Language row) throws IOException {
    String file = "a." + row.extensions().get(0);
    UnaryOperator<Sources> inRow =
        sources -> sources.withLanguage(row.codes().get(0)).withPython(python);

    assertThat(printed(inRow.apply(sources(file, DOUBLERS.get(file))))).isEqualTo("40");
    assertThat(Tools.failure(engine.build(inRow.apply(sources(file, "} wrong (")))).code())
        .as(name)
        .isEqualTo(ErrorCode.COMPILE_ERROR);
  }

  @ParameterizedTest(name = "{1}")
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          a.cpp  | #include <string>\\nint main() { return !std::string("ab").contains('b'); }
          a.cpp  | #include <bits/stdc++.h>\\nusing namespace std; int expected; int main() { return expected; }
          a.cpp  | long long memo[40000000] = {-1}; int main(int n, char **) { return memo[n]; }
          a.py   | import resource; resource.setrlimit(resource.RLIMIT_STACK, (2**29, -1))
          a.py   | assert len(str(10**5000)) == 5001
          a.py   | import getpass, os, pwd; assert getpass.getuser() == pwd.getpwuid(os.getuid()).pw_name
          a.py   | import sys, threading; threading.Thread(target=sys.exit).start()
          a.js   | require('os').userInfo()
          """)
  void commonIdiomsWork(String file, String source) throws IOException {
    for (Python python :
        file.endsWith(".py")
            ? List.of(Python.CPYTHON, Python.PYPY_IF_INSTALLED)
            : List.of(Python.CPYTHON)) {
      assertThat(printed(sources(file, source.translateEscapes()).withPython(python))).isEmpty();
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"a.js", "a.java"})
  void aRuntimeStartsUnderAMemoryLimitAboveTheMachines(String file) throws IOException {
    Invocation huge = USUAL.withLimits(RunLimits.of(Duration.ofSeconds(30), 1_000_000));

    assertThat(Tools.output(built(sources(file, DOUBLERS.get(file))).run(huge))).startsWith("40");
  }

  @ParameterizedTest(name = "{2}")
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          EXITED       | a.java | class A { public static void main(String[] a) { new Thread(() -> a[0].trim()).start(); } }
          MEMORY_LIMIT | a.java | class A { static Object[] all; public static void main(String[] a) { new Thread(() -> { for (;;) all = new Object[] {all, new int[999]}; }).start(); } }
          EXITED       | a.kt   | fun main() { Thread { error("no") }.start() }
          EXITED       | a.py   | import threading; threading.Thread(target=lambda: 1 / 0).start()
          """)
  void aThreadThatFailsFailsTheProgram(Execution.Ending ending, String file, String source)
      throws IOException {
    Execution run = built(sources(file, source)).run(USUAL);

    assertThat(run.ending()).isEqualTo(ending);
    assertThat(run.exitedWith(0)).isFalse();
    assertThat(run.lastWords()).containsPattern("Exception|Error");
  }

  @Test
  void aBuildKeepsToItsLimits() {
    Sources sources = sources("a.cpp", DOUBLERS.get("a.cpp"));
    built(sources);

    assertThat(
            Tools.failure(
                    engine.build(
                        sources.withCompileLimits(RunLimits.of(Duration.ofMillis(20), 2048))))
                .message())
        .startsWith("the compiler used too much CPU time");
    assertThat(
            Tools.failure(
                    engine.build(
                        sources.withCompileLimits(RunLimits.of(Duration.ofMinutes(1), 16))))
                .message())
        .startsWith("the compiler used too much memory");
  }

  @Test
  void namesTheInterpreterOfPythonAlone() {
    Tools.needs("python3");

    assertThat(engine.interpreter(sources("a.py", ""))).matches("CPython 3\\.\\d+\\.\\d+");
    assertThat(engine.interpreter(sources("a.c", ""))).isEmpty();
  }

  @Test
  void aStaticMainComesBeforeAHelperNamedMain() throws IOException {
    Sources sources =
        Sources.of(
            Map.of(
                "Main.java", text("class Main { void main() {} }"),
                "Sum.java",
                    text(
                        "class Sum { public static void main(String[] a) { System.out.print(1);"
                            + " } }")));

    assertThat(printed(sources)).isEqualTo("1");
  }

  @ParameterizedTest
  @ValueSource(strings = {"a.java", "a.kt"})
  void anEmptySourceHasNoMainClass(String file) {
    Unbuilt failure = Tools.failure(engine.build(sources(file, "")));

    assumeTrue(failure.code() != ErrorCode.NO_COMPILER, failure.message());
    assertThat(failure)
        .isEqualTo(new Unbuilt(ErrorCode.COMPILE_ERROR, "no class has a method main(String[])"));
  }

  @Test
  void aJavaSourceMayBeInUtf16() throws IOException {
    assertThat(
            printed(
                Sources.of(Map.of("a.java", Content.of(DOUBLERS.get("a.java").getBytes(UTF_16))))))
        .isEqualTo("40");
  }

  @ParameterizedTest
  @CsvSource({
    "1001.java, _1001.java",
    "for.java, _for.java",
    "a b.java, _a_b.java",
    "Sum.java, Sum.java"
  })
  void aCompactSourceGetsANameThatItsClassCanHave(String given, String name) throws IOException {
    assertThat(JavaSources.renamed(Map.of(given, text("public record Pair() {}\nvoid main() {}"))))
        .containsOnlyKeys(name);
  }

  @Test
  void aCompactSourceRunsOnJava25() throws IOException {
    Path jdks = Path.of(System.getProperty("java.home")).getParent();
    Optional<Path> javac =
        Folders.list(jdks).stream()
            .filter(jdk -> jdk.getFileName().toString().matches("\\D*2[5-9].*"))
            .map(jdk -> jdk.resolve("bin/javac"))
            .filter(Files::exists)
            .findFirst();
    assumeTrue(javac.isPresent(), "needs JDK 25");
    try (Engine newer =
        Tools.engine(Isolation.ON, Tools.CACHE.get(), "[\"javac\"]", "[\"" + javac.get() + "\"]")) {
      Execution run =
          Tools.program(newer, "1001.java", "void main() { IO.print(IO.readln()); }").run(USUAL);

      assertThat(Tools.output(run)).isEqualTo("20");
    }
  }

  @ParameterizedTest
  @CsvSource({"SecondKt", "second.kt"})
  void kotlinStartsAtItsEntry(String entry) throws IOException {
    Sources sources =
        Sources.of(
            Map.of(
                "main.kt",
                text("fun main() = print(1)"),
                "second.kt",
                text("fun main(a: Array<String>) = print(2)")));

    assertThat(printed(sources.withEntry(entry))).isEqualTo("2");
  }

  @Test
  void goCompilesOnlyTheSubmission() throws IOException {
    built(sources("a.go", DOUBLERS.get("a.go")));
    try (Engine verbose =
        Tools.engine(
            Isolation.ON, Tools.CACHE.get(), "\"build\", \"-o\"", "\"build\", \"-v\", \"-o\"")) {
      String source =
          "package main\nimport (_ \"bufio\"; _ \"fmt\"; _ \"math/big\")\nfunc main() { wrong }";

      assertThat(Tools.failure(Tools.build(verbose, "a.go", source)).message())
          .startsWith("command-line-arguments");
    }
  }
}
