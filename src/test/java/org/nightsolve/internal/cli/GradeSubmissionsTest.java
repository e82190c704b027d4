package org.nightsolve.internal.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.nightsolve.internal.exec.Tools;

/** Submissions as course sites export them. */
class GradeSubmissionsTest extends Classroom {
  private static final Charset CP949 = Charset.forName("x-windows-949");

  @BeforeEach
  void oneTest() throws IOException {
    test("1", 1, 2);
  }

  private Finished gradeZip(Charset names, Map<String, Object> files) throws IOException {
    return gradeOnly(Files.write(scratch.resolve("class.zip"), zip(names, files)));
  }

  @Test
  void leavesNobodyOutOfAnExport() throws IOException {
    byte[] own = zip(UTF_8, Map.of("hw/main.c", RIGHT, "__MACOSX/hw/._main.c", "junk"));
    gradeZip(
        CP949,
        Map.of(
            "hw 1/학생 1/풀이.c",
            RIGHT,
            "hw 1/학생 1/report.pdf",
            "%PDF",
            "hw 1/b/hw.zip",
            own,
            "hw 1/c.zip",
            own,
            "hw 1/d.zip",
            Arrays.copyOf(own, 40),
            "hw 1/e.zip",
            zip(UTF_8, Map.of("deeper.zip", own)),
            "hw 1/f/essay.docx",
            "PK",
            "hw 1/g.pdf",
            "%PDF",
            "__MACOSX/hw 1/._g.pdf",
            "junk"));

    assertThat(grades("submission", "verdict", "score"))
        .containsExactly(
            "hw 1/b AC 100.00",
            "hw 1/c.zip AC 100.00",
            "hw 1/d.zip CE -",
            "hw 1/e.zip CE -",
            "hw 1/f CE -",
            "hw 1/g.pdf CE -",
            "hw 1/학생 1 AC 100.00");
    assertThat(results("code"))
        .containsExactly("-", "-", "bad-archive", "no-program", "no-program", "no-program", "-");
    assertThat(feedback("hw 1_f")).contains("nothing to build", "essay.docx");
    assertThat(names(latest("feedback"))).hasSize(7);
  }

  @Test
  void tellsAWrappedClassFromOneProject() throws IOException {
    gradeZip(UTF_8, Map.of("hw/a.c", RIGHT, "hw/b.c", WRONG));
    assertThat(grades("submission", "verdict")).containsExactly("hw/a.c AC", "hw/b.c WA");

    gradeZip(
        UTF_8,
        Map.of(
            "ada/sum.c",
            "int add(int, int);\n" + program("printf(\"%d\", add(a, b));"),
            "ada/add.c",
            "int add(int a, int b) { return a + b; }"));
    assertThat(grades("submission", "verdict")).containsExactly("ada AC");
  }

  @Test
  void findsTheProgramAmongClutter() throws IOException {
    Tools.needs("python3");
    write("clion/src/sum.c", "#include \"add.h\"\n" + program("printf(\"%d\", ADD(a, b));"));
    write("clion/include/add.h", "#define ADD(a, b) a + b\n");
    write("clion/cmake-build-debug/CMakeFiles/CMakeCCompilerId.c", WRONG);
    write("clion/.vscode/x.c", WRONG);
    write("clion/out/copy.c", WRONG);
    write("mixed/sum.c", RIGHT);
    write("mixed/gen.py", "print(1, 2)");
    write("python/run.py", "from adding import add\nprint(add(*map(int, input().split())))");
    write("python/adding.py", "def add(a, b): return a + b");
    write("python/env/pyvenv.cfg", "");
    write("python/env/bin/activate_this.py", "");
    write("twice/main.c", RIGHT);
    write("twice/first try.c", WRONG);
    write("unclear/a.c", RIGHT);
    write("unclear/b.c", WRONG);
    write("z.c", RIGHT);
    write("z.exe", "MZ");

    grade("--time-limit", 30);

    assertThat(grades("submission", "score", "message"))
        .containsExactly(
            "clion 100.00 src/sum.c was graded, and not out/copy.c",
            "mixed 100.00 sum.c was graded, and not gen.py",
            "python 100.00 -",
            "twice 100.00 main.c was graded, and not first try.c",
            "unclear - CE: it holds several programs (a.c, b.c); keep one, or name only that one"
                + " main; no score yet: look at what was handed in, and mark it by hand or ask for"
                + " one program",
            "z.c 100.00 -");
  }

  @Test
  void givesALooseSourceOnlyItsOwnHeaders() throws IOException {
    write("ada.h", RIGHT);
    write("ada.c", "#include \"ada.h\"\n");
    Path bob = write("bob.c", "#include \"ada.h\"\n");

    grade();
    assertThat(grades("submission", "verdict")).containsExactly("ada.c AC", "bob.c CE");

    assertThat(gradeOnly(bob).exitCode()).isZero();
  }

  @Test
  void givesNoZeroWhereAFileThatWasLeftOutMayBeWanted() throws IOException {
    write("ada/main.c", "int add(int, int);\n" + program("printf(\"%d\", add(a, b));"));
    write("ada/add.c", "int add(int a, int b) { return a + b; }\n#if 0\nint main() {}\n#endif\n");

    grade();

    assertThat(grades("verdict", "score")).containsExactly("CE -");
    assertThat(feedback("ada")).contains("main.c was graded, and not add.c");
  }

  @Test
  void refusesWhatIsPastTheLimits() throws IOException {
    String advice =
        "; no score yet: that limit is nightsolve's and not the problem's, so mark it by hand";
    write("ok.c", RIGHT);
    Files.write(input().resolve("large.zip"), zip(UTF_8, Map.of("main.c", new byte[9 << 20])));
    write("deep/" + "d/".repeat(40) + "main.c", RIGHT);

    grade();

    assertThat(grades("score", "message"))
        .containsExactly(
            "- CE: its folders are nested more than 32 deep" + advice,
            "- CE: its sources are past the limit of 8 MiB in 500 files" + advice,
            "100.00 -");
  }

  @Test
  void followsNoLinkOutOfASubmission() throws IOException {
    write("a/main.c", RIGHT);
    write("b/notes.txt", "");
    Files.createSymbolicLink(input().resolve("b/main.c"), Path.of("../a/main.c"));
    write("c/main.c", program("printf(\"%d\",\n#include \"answer.h\"\n);"));
    Files.createSymbolicLink(input().resolve("c/answer.h"), tests().resolve("1.ans"));

    grade();

    assertThat(grades("verdict", "score")).containsExactly("AC 100.00", "CE -", "CE 0.00");
  }

  @Test
  void keepsNamesAsTextAndFeedbackApart() throws IOException {
    for (String name :
        List.of("-o.c", "=1+1.c", "<b>.c", "_b_.c", "Ada.c", "ada.c", "x".repeat(250) + ".c")) {
      write(name, RIGHT);
    }

    assertThat(grade().exitCode()).isZero();
    assertThat(grades("submission")).contains("'-o.c", "'=1+1.c", "<b>.c");
    assertThat(latest("report.html")).content().doesNotContain("<b>.c");
    assertThat(names(latest("feedback")))
        .containsExactlyInAnyOrder(
            "_o.c.txt",
            "_1+1.c.txt",
            "_b_.c.txt",
            "_b_.c (2).txt",
            "Ada.c.txt",
            "ada.c (2).txt",
            "x".repeat(50) + ".txt");
  }

  @Test
  void tellsNamesakesApartByTheirArguments() throws IOException {
    Path ada = write("monday/ada.c", RIGHT);
    write("monday/bob.c", RIGHT);
    write("friday/ada.c", WRONG);

    gradeOnly(input().resolve("monday"), input().resolve("friday"), ada);

    assertThat(grades("submission", "verdict"))
        .containsExactly("bob.c AC", "friday/ada.c WA", "monday/ada.c AC");
  }

  @ParameterizedTest
  @ValueSource(strings = {"data/tests", "."})
  void takesNeitherTestsNorReportsForSubmissions(String testFolder) throws IOException {
    write("ada/main.c", RIGHT);
    write("ada/input.txt", "1 1\n");
    write("ada/output.txt", "5\n");
    write("data/tests/1.in", "1 2\n");
    write("data/tests/1.ans", "3\n");
    Path reports = input().resolve("output/graded");

    for (int night = 0; night < 2; night++) {
      Finished run =
          Finished.nightsolve(
              "grade",
              input(),
              "--tests",
              input().resolve(testFolder),
              "-o",
              reports,
              "--isolate",
              "auto");

      assertThat(run.exitCode()).as(run.out() + run.err()).isZero();
      assertThat(cells(reports.resolve("latest/grades.csv"), "submission", "tests"))
          .containsExactly("ada 1");
    }
  }

  @Test
  void listsWithoutRunning() throws IOException {
    write("ada.c", "not C");
    write("ada.pdf", "");
    write("bob.c", "not C");
    test("sample/1", 1, 1);

    assertThat(grade("--dry-run", "--exclude", "bob*").out().lines())
        .containsExactly(
            "ada.c\tsubmission",
            "1.in\ttest",
            "sample/1.in\tsample",
            "ada.pdf\tskipped\tnot a source file, and beside a submission of the same name");
    assertThat(grade("--dry-run", "--include", "sample/*").out())
        .contains("ada.c", "bob.c", "sample/1.in")
        .doesNotContain("\ttest");
    assertThat(output()).doesNotExist();
  }
}
