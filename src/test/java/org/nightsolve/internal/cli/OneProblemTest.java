package org.nightsolve.internal.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.nightsolve.internal.base.Folders;
import org.nightsolve.internal.exec.Tools;

/**
 * A folder's keys and a package's settings hold in every command. The problem asks for twice a
 * number.
 */
class OneProblemTest extends PackageWorkspace {
  @BeforeEach
  void twoTests() throws IOException {
    for (int n = 1; n <= 2; n++) {
      write("p/" + n + ".in", n + "\n");
      write("p/" + n + ".ans", 2 * n + "\n");
    }
  }

  private Finished grade(String file, String source, Object... options) throws IOException {
    return Finished.nightsolve(
        Stream.concat(
                Stream.of(
                    "grade",
                    Files.writeString(scratch.resolve(file), source),
                    "--tests",
                    input().resolve("p"),
                    "-o",
                    output()),
                Stream.of(options))
            .toArray());
  }

  private String gradeOf(String source, Object... options) throws IOException {
    Finished run = grade("a.c", source, options);
    assertThat(run.err()).isEmpty();
    return cells(latest("grades.csv"), "verdict", "score").get(0);
  }

  @Test
  void aPackageIsGradedByItsOwnCheckerAndLimits() throws IOException {
    Folders.delete(input().resolve("p"));
    sound("p", "validator_flags: float_tolerance 0.1\nlimits: {memory: 77}");
    String nearly = c("printf(\"%f\", 2.01 * n);");

    assertThat(gradeOf(nearly)).isEqualTo("AC 100.00");
    assertThat(latest("feedback/a.c.txt")).content().contains("1 s of CPU time and 77 MiB");
    assertThat(gradeOf(nearly, "--tolerance", "0")).isEqualTo("WA 0.00");
  }

  @Test
  void aGroupWhoseTestsAreAllLeftOutEarnsNothing() throws IOException {
    write(
        "p/problem.yaml",
        "problem_format_version: 2025-09\ntype: scoring\nlimits: {time_limit: 1}\n");
    for (String group : List.of("30", "70")) {
      write("p/data/secret/g" + group + "/test_group.yaml", "max_score: " + group + "\n");
      write("p/data/secret/g" + group + "/1.in", "1\n");
      write("p/data/secret/g" + group + "/1.ans", "2\n");
    }

    assertThat(gradeOf(c("puts(\"0\");"), "--exclude", "g70")).isEqualTo("WA 0.00");
    assertThat(gradeOf(c("puts(\"2\");"), "--exclude", "g70")).isEqualTo("AC 30.00");
  }

  @Test
  void scoresThatAreBetterTheLowerAreNoMarks() throws IOException {
    Folders.delete(input().resolve("p"));
    sound("p", "type: scoring\ngrading: {objective: min}");

    Finished run = grade("a.c", c("puts(\"0\");"));

    assertThat(run.exitCode()).isEqualTo(64);
    assertThat(run.err()).contains("objective min");
  }

  @Test
  void aSettingComesFromTheCommandLineThenTheProblemThenTheConfiguration() throws IOException {
    Path config =
        Files.writeString(
            scratch.resolve("own.toml"), "time-limit = 3\nmemory-limit = 300\ntolerance = 9");
    write("p/testset.toml", "time-limit = 4\ntolerance = 0");

    assertThat(gradeOf(WRONG_FROM_2, "--config", config)).isEqualTo("WA 50.00");
    assertThat(latest("feedback/a.c.txt")).content().contains("4 s of CPU time and 300 MiB");
    assertThat(gradeOf(WRONG_FROM_2, "--config", config, "--tolerance", 1)).isEqualTo("AC 100.00");
  }

  @Test
  void aCheckersShareIsThatOfATestWhichIsNotPassed() throws IOException {
    write("p/testset.toml", "checker = 'tools/check.c'\npoints = 10\npoints-by = 'test'");
    write(
        "p/tools/check.c",
        checker("if (n != 2 * in) say(\"score_multiplier.txt\", \"0.5\"); return 42;"));

    assertThat(gradeOf(WRONG_FROM_2)).isEqualTo("WA 7.50");
    assertThat(cells(latest("grades.csv"), "passed")).containsExactly("1");
  }

  @ParameterizedTest
  @CsvSource({
    "v.ctd, 'INT(1, 1) NEWLINE'",
    "v.c, 'int scanf(const char *, ...); int main(void) { int n; scanf(\"%d\", &n); return n - 1;"
        + " }'"
  })
  void aRejectedTestIsARowAndNobodyHasAScore(String file, String validator) throws IOException {
    write("p/testset.toml", "validator = '" + file + "'");
    write("p/" + file, validator);

    assertThat(gradeOf(RIGHT)).isEqualTo("AC -");
    assertThat(failures("code")).containsExactly("2.in invalid rejected-input");
  }

  @Test
  void anInteractorNeedsNoAnswerFiles() throws IOException {
    Files.delete(input().resolve("p/1.ans"));
    Files.delete(input().resolve("p/2.ans"));
    write("p/testset.toml", "interactor = 'ask.c'");
    write(
        "p/ask.c",
        "#include <stdio.h>\n"
            + "int main(int c, char **v) { long n, m; fscanf(fopen(v[1], \"r\"), \"%ld\", &n);"
            + " printf(\"%ld\\n"
            + "\", n); fflush(stdout); return scanf(\"%ld\", &m) == 1 && m == 2 * n ? 42 : 43; }");

    assertThat(gradeOf(WRONG_FROM_2)).isEqualTo("WA 50.00");
  }

  @Test
  void programsMayReadAndWriteNamedFiles() throws IOException {
    write("p/testset.toml", "input-file = 'twice.in'\noutput-file = 'twice.out'");

    assertThat(
            gradeOf(
                c(
                    "fscanf(fopen(\"twice.in\", \"r\"), \"%ld\", &n); puts(\"noise\");"
                        + " fprintf(fopen(\"twice.out\", \"w\"), \"%ld\", 2 * n);")))
        .isEqualTo("AC 100.00");
  }

  @Test
  void oneOfTheFourProblemsBringsItsOwnChecker() throws IOException {
    write("p/testset.toml", "problem = 'towers'");

    assertThat(gradeOf(c("printf(\"%f\", 2.01 * n);"))).isEqualTo("AC 100.00");
  }

  @ParameterizedTest
  @CsvSource({
    "absent.c, no such file",
    "../../private.c, leads out of the inputs",
    ".git/hook.c, hidden file",
    "1.in, no source file"
  })
  void aProgramThatCannotBeUsedIsARowWithItsLine(String path, String cause) throws IOException {
    Files.writeString(scratch.resolve("private.c"), RIGHT);
    write("p/.git/hook.c", RIGHT);
    write("p/testset.toml", "owner = 'ann'\nchecker = '" + path + "'");

    assertThat(gradeOf(RIGHT)).isEqualTo("AC -");
    assertThat(failures("code", "line", "message"))
        .singleElement()
        .asString()
        .startsWith("testset.toml invalid bad-testset 2 checker:")
        .contains(cause);
  }

  @Test
  void aProgramNamedAboveTheInputIsNeverRun() throws IOException {
    write("testset.toml", "checker = 'lax.c'");
    write("lax.c", c("return 42;"));

    assertThat(grade("a.c", WRONG_FROM_2).err()).contains("lies outside the input");
    assertThat(results("answer")).containsExactly("WA");
  }

  @Test
  void plainRunReadsNoProgram() throws IOException {
    write("mutalisk/testset.toml", "checker = 'absent.c'");
    write("mutalisk/1.in", MUTALISK);

    assertThat(run().exitCode()).isZero();
  }

  @Test
  void reportsAndFeedbackNameTheInterpreter() throws IOException {
    Tools.needs("python3");

    Finished run =
        grade(
            "a.py",
            "import sys\nassert sys.implementation.name == 'cpython'\nprint(2 * int(input()))",
            "--time-limit",
            30);

    assertThat(run.exitCode()).isZero();
    assertThat(run.out()).contains("run by CPython 3");
    assertThat(latest("feedback/a.py.txt")).content().contains("Python 3, run by CPython 3");
  }

  @Test
  void aMendedAnswerFileIsTheCauseOfTheChange() throws IOException {
    write("p/2.ans", "5");
    gradeOf(RIGHT);
    write("p/2.ans", "4");
    gradeOf(RIGHT);

    assertThat(cells(latest("changes.csv"), "change", "cause")).containsExactly("fixed expected");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "hunt mutalisk --program true --tolerance 100",
        "judge --program true --compare exact --tolerance 0.1"
      })
  void aToleranceThatWouldBeIgnoredIsRefused(String line) {
    Finished refused = Finished.nightsolve((Object[]) line.split(" "));

    assertThat(refused.exitCode()).isEqualTo(64);
    assertThat(refused.err()).contains("--tolerance");
  }
}
