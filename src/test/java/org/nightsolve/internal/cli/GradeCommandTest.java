package org.nightsolve.internal.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.nightsolve.internal.base.Folders;
import org.nightsolve.internal.exec.Tools;

/** Verdicts, scores and reports. */
class GradeCommandTest extends Classroom {
  private static final Path EXAMPLE = Path.of("docs/examples/class");

  @Test
  void gradesTheExampleAsItsPageSays() throws IOException {
    Tools.needs("g++", "javac", "python3");
    Finished run =
        Finished.nightsolve(
            "grade",
            EXAMPLE.resolve("submissions"),
            "--tests",
            EXAMPLE.resolve("tests"),
            "-o",
            output(),
            "--isolate",
            "auto",
            "--time-limit",
            30);

    assertThat(run.exitCode()).isEqualTo(5);
    assertThat(Files.readAllLines(latest("grades.csv")).get(0))
        .isEqualTo(
            "submission,language,verdict,passed,tests,score,cpu_ms_max,memory_kb_max,message,secret/large,secret/small,student,id,late,feedback");
    assertThat(
            grades(
                "submission",
                "language",
                "verdict",
                "passed",
                "tests",
                "score",
                "secret/large",
                "secret/small"))
        .containsExactly(
            "student-1.cpp C++ AC 7 7 100.00 60.00 40.00",
            "student-2 Java AC 7 7 100.00 60.00 40.00",
            "student-3.c C WA 5 7 40.00 0.00 40.00",
            "student-4.py Python 3 WA 5 7 60.00 60.00 0.00",
            "student-5 Python 3 RTE 6 7 60.00 60.00 0.00",
            "student-6.cpp C++ CE 0 7 0.00 0.00 0.00");
    assertThat(results("status", "answer", "expected", "code"))
        .containsExactly(
            "pass AC AC -",
            "pass AC AC -",
            "mismatch WA AC -",
            "mismatch WA AC -",
            "error RTE AC crash",
            "error CE AC compile-error");
    assertThat(verdicts("submission", "test", "verdict"))
        .hasSize(5 * 7 + 1)
        .endsWith("student-6.cpp - CE");
    assertThat(run.out()).containsPattern("student-3.c +C +WA +5/7 +40.00  \\.\\.WW\\.\\.\\.\n");
    assertThat(latest("report.html"))
        .content()
        .contains("The spread of scores", "<td class=\"RTE\">RTE</td>");
    assertThat(feedback("student-6.cpp"))
        .contains("It does not compile", "student-6.cpp:5", "error");
  }

  @Test
  void scoresByPercentageOnceEveryTestHasItsAnswer() throws IOException {
    test("1", 1, 0);
    test("2", 1, 2);
    test("3", 5, 0);
    testFile("b.in", "1 1\n");
    testFile("z.in", "1 1\n");
    write("a.c", WRONG);
    write("b.in/main.c", RIGHT);
    write("c.c", program("printf(\"%d.0\", a + b);"));

    Finished run = grade();

    assertThat(run.exitCode()).isEqualTo(4);
    assertThat(grades("submission", "passed", "tests", "score"))
        .containsExactly("a.c 2 3 -", "b.in 3 3 -", "c.c 0 3 -");
    assertThat(results("path", "status", "code"))
        .containsExactly(
            "a.c mismatch -",
            "b.in pass -",
            "b.in (test) invalid missing-answer",
            "c.c mismatch -",
            "z.in invalid missing-answer");
    grade("--exclude", "z.in", "--exclude", "/b.in");
    assertThat(grades("submission", "score")).containsExactly("a.c 66.67", "c.c 0.00");

    assertThat(grade("--tolerance", "1e-6", "--include", "c.c", "--exclude", "[bz].in").exitCode())
        .isZero();
    assertThat(grades("submission", "score")).containsExactly("c.c 100.00");
  }

  @Test
  void anUnreadableTestCostsNobodyAnything() throws IOException {
    test("1", 1, 2);
    testFile("2.in.gz", "not gzip");
    testFile("2.ans", "3\n");
    write("a.c", RIGHT);

    assertThat(grade().out()).contains("Nobody has a score, as these cannot be used: 2.in.gz");
    assertThat(results("path", "status")).containsExactly("2.in.gz invalid", "a.c pass");
    assertThat(grades("tests", "score")).containsExactly("1 -");
  }

  @Test
  void isolatedProgramsSeeNeitherAnswersNorEachOther() throws IOException {
    Tools.needsIsolation();
    test("1", 1, 2);
    Path ada = write("ada.c", RIGHT);
    write(
        "reader.c",
        program(
            "if (fopen(\""
                + ada
                + "\", \"r\") || fopen(\""
                + tests().resolve("1.ans")
                + "\", \"r\")) puts(\"3\");"));

    Finished.nightsolve(arguments("grade", "--tests", tests()));
    assertThat(grades("verdict")).containsExactly("AC", "WA");

    Finished.nightsolve(arguments("grade", "--tests", tests(), "--isolate", "off"));
    assertThat(grades("verdict")).containsExactly("AC", "AC");
  }

  @Test
  void theClassHasAnOwnerAndKnownFailuresButNoStudentHasASay() throws IOException {
    test("1", 1, 2);
    testFile("testset.toml", "owner = \"staff\"");
    write("testset.toml", "[[known]]\npath = \"late.c\"\nnote = \"has an extension\"");
    write("late.c", WRONG);
    write("sly/main.c", WRONG);
    write("sly/testset.toml", "owner = \"me\"\n[[known]]\npath = \"**\"\nnote = \"fine\"");

    assertThat(grade().exitCode()).isEqualTo(3);
    assertThat(results("path", "owner", "known"))
        .containsExactly("late.c staff has an extension", "sly staff -");

    write("testset.toml", "onwer = 1");
    grade();
    assertThat(results("path", "code")).contains("testset.toml bad-testset");
  }

  @Test
  void aTestThatIsGoneIsALossAndOneThatMovedOrWasMendedIsNone() throws IOException {
    test("1", 1, 2);
    test("big/2", 3, 4);
    testFile("3.in", "5 6\n");
    write("a.c", RIGHT);
    Object[] nightly = {"-q", "--fail-on", "changed", "--incremental"};
    grade(nightly);

    test("3", 5, 6);
    Files.move(tests().resolve("big"), tests().resolve("large"));
    assertThat(grade(nightly).out()).isEmpty();
    Folders.delete(tests().resolve("large"));
    Finished lost = grade(nightly);
    assertThat(lost.exitCode()).isEqualTo(6);
    assertThat(lost.out()).contains("large/2.in: this test, or its answer file, is gone");
  }

  @Test
  void addsThePointsOfNestedFolders() throws IOException {
    test("score/easy/1", 1, 0);
    test("score/2", 1, 2);
    test("loose", 1, 0);
    testFile("score/testset.toml", "points = 10");
    testFile("score/easy/testset.toml", "points = 2.5");
    write("a.c", WRONG);
    write("b.c", RIGHT);

    assertThat(grade().out()).contains("worth nothing: loose.in");
    assertThat(grades("score", "score/", "score/easy"))
        .containsExactly("2.50 0.00 2.50", "12.50 10.00 2.50");
  }

  @Test
  void showsALoneSubmissionsFirstFailure() throws IOException {
    test("1", 1, 0);
    test("2", 10, 2);

    Finished run = gradeOnly(write("my.c", WRONG));

    assertThat(run.exitCode()).isEqualTo(3);
    assertThat(run.out())
        .contains("First failure: WA on 2.in")
        .containsPattern("printed +\\| expected\n +8 +\\| 12\n");
    assertThat(grades("submission")).containsExactly("my.c");
  }

  @Test
  void tellsTheLimitsApart() throws IOException {
    test("1", 1, 0);
    write("loop.c", program("for (;;) {}"));
    write(
        "memory.c",
        program(
            "static volatile char m[200 << 20]; for (a = 0; a < 200 << 20; a += 999) m[a] = 1;"));
    write("output.c", program("for (;;) printf(\"%9999d\", a);"));

    grade("--time-limit", 1, "--memory-limit", 32);

    assertThat(results("status", "answer", "code"))
        .containsExactly("timeout TLE -", "error MLE memory-limit", "error OLE output-limit");
    assertThat(grades("score")).containsOnly("0.00");
  }

  @Test
  void feedbackQuotesSamplesOnly() throws IOException {
    test("a/1", 7654321, 1000000);
    test("sample/1", 424242, 1);
    test("sample/secret/1", 7654321, 1000000);
    write("echo.c", program("printf(\"%d\\n\", a);"));
    write(
        "crash.c",
        program("fprintf(stderr, \"in /home/staff/x.c: %d\", a); printf(\"%d\", a); return 1;"));
    write("late.c", program("printf(\"%d\\n\", a > 500000 ? a : a + b);"));

    grade();

    assertThat(grades("message").get(1)).contains("7654321", "8654321");
    for (String name : List.of("echo.c", "crash.c", "late.c")) {
      assertThat(feedback(name))
          .contains("on a/1.in")
          .doesNotContain("7654321", "8654321", "/home", scratch.toString());
    }
    assertThat(feedback("echo.c"))
        .contains("First failure on a sample: WA on sample/1.in", "424242 1", "| 424243");
    assertThat(feedback("crash.c")).contains("in x.c: 424242");
  }

  @Test
  void aFailingCheckerIsNobodysZero() throws IOException {
    test("1", 1, 2);
    test("2", 9, 0);
    write("a.c", RIGHT);
    write("b.c", WRONG);
    write("c.c", program("puts(\"3\");"));
    Path checker =
        write(
            "checker.c",
            "#include <stdio.h>\n"
                + "int main(void) { int x; scanf(\"%d\", &x); return x == 9 ? 1 : x == 3 ? 42 : 43;"
                + " }");

    grade("--checker", checker);

    assertThat(grades("submission", "verdict", "score"))
        .containsExactly("a.c JE -", "b.c WA -", "c.c AC 100.00");
    assertThat(feedback("a.c")).contains("no fault of yours");

    Path published = output().resolve("latest").toRealPath();
    Files.writeString(checker, "not C");
    Finished broken = grade("--checker", checker);

    assertThat(broken.exitCode()).isNotZero();
    assertThat(broken.err()).contains("checker.c");
    assertThat(output().resolve("latest").toRealPath()).isEqualTo(published);
  }

  @Test
  void aCheckerOnTheCommandLineWinsOverTheFilesComparison() throws IOException {
    test("1", 1, 2);
    write("b.c", WRONG);
    Path lax = Files.writeString(scratch.resolve("lax.c"), "int main(void) { return 42; }");
    Path config = Files.writeString(scratch.resolve("own.toml"), "compare = \"exact\"");

    grade("--checker", lax, "--config", config);

    assertThat(grades("submission", "verdict")).containsExactly("b.c AC");
  }

  @Test
  void runsAgainOnlyWhatChangedAndSaysWhoseScoreMoved() throws IOException {
    test("1", 1, 0);
    test("2", 1, 2);
    write("a.c", RIGHT);
    write("b.c", WRONG);
    grade();
    write("a.c", WRONG);
    test("3", 5, 0);

    Finished mail = grade("--incremental", "--quiet", "--fail-on", "changed");

    assertThat(verdicts("submission", "reused"))
        .containsExactly(
            "a.c false", "a.c false", "a.c false", "b.c true", "b.c true", "b.c false");
    assertThat(mail.out()).contains("a.c: from 100.00 to 66.67", "b.c: from 50.00 to 66.67");

    String before = feedback("b.c");
    assertThat(grade("--incremental", "--quiet", "--fail-on", "changed").out()).isEmpty();
    assertThat(verdicts("reused")).containsOnly("true");
    assertThat(feedback("b.c")).isEqualTo(before);

    grade("--incremental", "--memory-limit", 512);
    assertThat(verdicts("reused")).containsOnly("false");
  }

  @Test
  void refusesToGradeNothing() throws IOException {
    testFile("1.in", "1 2\n");
    write(".hidden", "");
    Finished noSubmission = grade();
    write("a.c", RIGHT);
    Finished noTest = grade();

    assertThat(List.of(noSubmission.exitCode(), noTest.exitCode())).containsOnly(66);
    assertThat(noSubmission.err()).contains("no submission was found");
    assertThat(noTest.err()).contains("no test to score", "1.in: no answer file");
    assertThat(gradeOnly(write("class.zip", "damaged")).err())
        .contains("cannot read the submissions in");
    assertThat(output()).doesNotExist();
  }
}
