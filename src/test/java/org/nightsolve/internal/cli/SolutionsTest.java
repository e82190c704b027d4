package org.nightsolve.internal.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.nightsolve.internal.base.PathParts;
import org.nightsolve.internal.exec.Tools;

/** {@code run --solutions}, on problems that ask for twice a number. */
class SolutionsTest extends PackageWorkspace {
  private void tests(String folder) throws IOException {
    for (int n = 1; n <= 2; n++) {
      write(folder + "/" + n + ".in", n + "\n");
      write(folder + "/" + n + ".ans", 2 * n + "\n");
    }
  }

  private Finished solutions(Object... more) {
    return run(Stream.concat(Stream.of("--solutions"), Stream.of(more)).toArray());
  }

  @Test
  void theExampleArchivePassesAndPlainRunStartsNothing() throws IOException {
    Tools.needs("python3", "g++");

    Finished run =
        Finished.nightsolve("run", "docs/examples/archive", "--solutions", "-o", output());

    assertThat(run.exitCode()).as(run.out()).isZero();
    assertThat(results("status")).containsOnly("pass");
    assertThat(results("problem_by")).contains("solution", "path");
    assertThat(
            Finished.nightsolve("run", "docs/examples/archive", "-o", scratch.resolve("plain"))
                .out())
        .contains("--solutions would run");
    assertThat(scratch.resolve("plain/.ledger")).doesNotExist();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "p/tests | p/a.c p/gen.c p/starter.c p/checker.c | p/a.c",
        "p/in | p/solutions/a.c p/solutions/b.c p/other.c p/in/make.c | p/solutions/a.c,"
            + " p/solutions/b.c",
        "p/data/secret/easy | p/solution/main.c p/sample/sample.c | p/solution/main.c",
        "p | p/try.c p/my_solution.c | p/my_solution.c",
        "Checker Board | Checker_Board/x.c | its problem is not named",
        "p | p/1.c p/2.c p/3.c p/4.c p/5.c p/6.c | solution key of a testset.toml",
        "Tower/in | Tower/solutions/a.c | Tower/solutions/a.c"
      })
  void aDryRunNamesEachTestsSolutions(String folder, String programs, String ending)
      throws IOException {
    tests(folder);
    for (String program : programs.split(" ")) {
      write(program, RIGHT);
    }

    assertThat(solutions("--dry-run").out().lines())
        .filteredOn(line -> line.startsWith(folder + "/1.in"))
        .singleElement()
        .asString()
        .endsWith(ending);
  }

  @Test
  void ofFoundSolutionsOneIsEnoughAndOfFiledOnesAllMustPass() throws IOException {
    for (String folder : List.of("filed/solutions", "found")) {
      tests(PathParts.top(folder + "/") + "/tests");
      write(folder + "/a.c", WRONG_FROM_2);
      write(folder + "/b.c", RIGHT);
    }

    assertThat(solutions().exitCode()).isEqualTo(3);

    assertThat(
            results("problem", "case", "status", "answer", "expected", "warnings", "problem_path"))
        .containsExactly(
            "other - pass 2 2 - filed",
            "other - mismatch 3 4 - filed",
            "other - pass 2 2 - found",
            "other - pass 4 4 other-solution-fails found");
    assertThat(results("message").get(1)).startsWith("a.c: line 1");
    assertThat(cells(latest("verdicts.csv"), "verdict")).hasSize(8);
  }

  @Test
  void aBadSolutionCostsOnlyItsOwnRows() throws IOException {
    Map<String, String> programs =
        Map.of(
            "a",
            "not C",
            "b",
            ENDLESS,
            "c",
            c("for (;;) printf(\"%9999d\", 1);"),
            "d",
            c("abort();"),
            "e",
            RIGHT);
    for (Map.Entry<String, String> program : programs.entrySet()) {
      write(program.getKey() + "/1.in", "1\n");
      write(program.getKey() + "/1.ans", "2\n");
      write(program.getKey() + "/x.c", program.getValue());
    }

    solutions("--time-limit", 0.3);

    assertThat(results("status", "code"))
        .containsExactly(
            "error compile-error", "timeout -", "error output-limit", "error crash", "pass -");
  }

  @Test
  void withoutAnAnswerFileSolutionsMustAgreeAndOnlyThenIsOneWritten() throws IOException {
    write("p/1.in", "1\n");
    write("p/2.in", "2\n");
    write("p/testset.toml", "solution = ['a.c', 'b.c']");
    write("p/a.c", RIGHT);
    write("p/b.c", WRONG_FROM_2);
    write("q/1.in", "1\n");
    write("q/a.c", RIGHT);

    assertThat(solutions().out()).contains("Not compared, for want of an answer file: 2 tests");
    assertThat(results("status")).containsExactly("solved", "mismatch", "solved");
    solutions("--incremental");
    assertThat(cells(latest("verdicts.csv"), "reused")).containsOnly("true");

    assertThat(solutions("--write-answers").err())
        .contains("q/1.in: its solutions were only found");
    assertThat(input().resolve("p/1.ans")).hasContent("2\n");
    assertThat(input().resolve("p/2.ans")).doesNotExist();
  }

  @Test
  void aProgramMayOpenTheTestByItsOwnPath() throws IOException {
    write("p/data/twice.txt", "4\n");
    write("p/data/twice.ans", "8\n");
    write(
        "p/a.c",
        c("fscanf(fopen(\"data/twice.txt\", \"r\"), \"%ld\", &n); printf(\"%ld\", 2 * n);"));

    assertThat(solutions().exitCode()).isZero();
  }

  @Test
  void whereOnlyDecimalsDifferTheKeyIsNamed() throws IOException {
    tests("p");
    write("p/a.c", c("printf(\"%f\", 2.0001 * n);"));
    assertThat(solutions().out()).contains("the tolerance key");

    write("p/testset.toml", "tolerance = 0.001");
    assertThat(solutions().exitCode()).isZero();
  }

  @Test
  void aPackageKeepsItsOwnValidator() throws IOException {
    sound("p", "validator_flags: float_tolerance 0.1")
        .file("submissions/accepted/near.c", c("printf(\"%f\", 2.01 * n);"))
        .file("submissions/wrong_answer/wrong.c", WRONG_FROM_2);

    assertThat(solutions().exitCode()).isZero();
    assertThat(cells(latest("verdicts.csv"), "verdict")).hasSize(6);
  }

  @Test
  void aWordInThePathStandsWhileItsProblemReadsAnyTest() throws IOException {
    write("towers/1.in", TOWERS);
    write("towers/2.in", "cut");
    write("towers/a.c", RIGHT);

    solutions();

    assertThat(results("problem", "status")).containsExactly("towers solved", "towers invalid");
  }

  @ParameterizedTest
  @ValueSource(strings = {"run", "grade", "verify"})
  void shardsLeaveNothingButWhatALostOneHadToDo(String command) throws IOException {
    for (int i = 0; i < 3; i++) {
      sound("p" + i, "")
          .file(".timelimit", "5")
          .file("submissions/accepted/right.c", RIGHT + "// " + i);
      Files.writeString(
          Files.createDirectories(scratch.resolve("class")).resolve(i + ".c"), RIGHT + "// " + i);
    }
    List<Object> line =
        switch (command) {
          case "run" -> List.of("run", input(), "--solutions");
          case "grade" ->
              List.of("grade", scratch.resolve("class"), "--tests", input().resolve("p0"));
          default -> List.of("verify", input());
        };
    Function<String, Finished> with =
        options ->
            Finished.nightsolve(
                Stream.of(line, List.of("-o", output()), List.of(options.split(" ")))
                    .flatMap(List::stream)
                    .toArray());

    assertThat(
            Stream.of("1/3", "3/3", "3/3")
                .parallel()
                .map(share -> with.apply("-q --shard " + share)))
        .containsOnly(new Finished(0, "", ""));
    assertThat(latest("")).doesNotExist();

    assertThat(with.apply("--incremental").exitCode()).isZero();
    assertThat(cells(latest("verdicts.csv"), "reused"))
        .containsExactly("true", "true", "true", "false", "false", "false", "true", "true", "true");
    assertThat(
            Stream.of("0/2", "3/2", "2", "a/b")
                .map(share -> with.apply("--shard " + share).exitCode()))
        .containsOnly(64);
  }

  @Test
  void aTextThatNoSolutionCanReadIsNoTestUnlessItsNameSaysSo() throws IOException {
    write("p/a.c", "int main(void) { return 1; }");
    write("p/copy of a.txt", "int main(void)\n");
    write("p/input.txt", "1\n");

    solutions();

    assertThat(results("path")).containsExactly("p/input.txt");
    assertThat(latest("unchecked.csv")).content().contains("copy of a.txt").doesNotContain("a.c");
  }

  @Test
  void aPackagesSettingsHoldEvenIfItsFirstInputIsNoTest() throws IOException {
    Tools.needs("python3", "pypy3");
    write("p/problem.yaml", "");
    write("p/data/sample/1.in", "1\n");
    tests("p/data/secret");
    write("p/submissions/accepted/a.py", "print(2 * int(input()))");

    assertThat(solutions().out()).contains("run by PyPy");
  }

  @Test
  void aCheckerComparesTwoSolutionsOnOneThreadWithoutAnAnswerFile() throws IOException {
    write("p/tests/1.in", "1\n");
    write("p/solutions/a.c", RIGHT);
    write("p/solutions/b.c", RIGHT + "// another\n");
    write("p/check.c", "int main(void) { return 42; }");
    write("p/testset.toml", "checker = 'check.c'");

    assertThat(solutions("--threads", 1).exitCode()).isZero();
    assertThat(results("status")).containsExactly("solved");
  }

  @Test
  void aShardCannotBeAPreview() throws IOException {
    tests("p");

    assertThat(solutions("--shard", "1/2", "--preview").exitCode()).isEqualTo(64);
  }
}
