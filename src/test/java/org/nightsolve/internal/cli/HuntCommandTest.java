package org.nightsolve.internal.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.nightsolve.internal.cli.Finished.nightsolve;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.nightsolve.internal.exec.Tools;

/** Hunts the faults planted in the small programs of src/test/resources/programs. */
class HuntCommandTest extends Workspace {
  @ParameterizedTest(name = "{0}: {1}")
  @CsvSource({
    "towers, strict-distance, 1, mismatch",
    "towers, whole-halves, 2, mismatch",
    "towers, depth-first, 4, mismatch",
    "boss, off-by-one, 36, mismatch",
    "boss, no-walls, 36, mismatch",
    "boss, x-is-a-wall, 36, mismatch",
    "atoms, dead-count-again, 4, mismatch",
    "atoms, whole-seconds, 2, mismatch",
    "atoms, stops-early, 2, mismatch",
    "atoms, no-reset, 3, mismatch",
    "mutalisk, greedy, 3, mismatch",
    "mutalisk, ignores-one-point, 1, mismatch",
    "mutalisk, pooled, 1, mismatch",
    "mutalisk, needs-three, 1, error"
  })
  void findsAndShrinksAPlantedFault(String problem, String fault, int size, String status)
      throws IOException {
    Finished hunt =
        nightsolve(
            "hunt",
            problem,
            "--program",
            program(problem, fault),
            "-o",
            input(),
            "--seconds",
            "120");

    assertThat(hunt.exitCode()).isEqualTo(3);
    assertThat(hunt.out())
        .contains(
            Files.readString(input().resolve("counterexample.in")),
            "Right answer: ",
            "The program: ");
    assertThat(run("--strict", "--require-answers", "--problem", problem).exitCode()).isZero();
    assertThat(results("size").stream().mapToInt(Integer::parseInt).sum())
        .isLessThanOrEqualTo(size);
    nightsolve(arguments("judge", "--problem", problem, "--program", program(problem, fault)));
    assertThat(results("status")).contains(status);
  }

  @Test
  void saysSoWhenNothingEverPassed() {
    Finished hunt = nightsolve("hunt", "mutalisk", "--program", "exit 1", "-o", input());

    assertThat(hunt.exitCode()).isEqualTo(3);
    assertThat(hunt.out()).contains("failed on every input tried");
  }

  @Test
  void shrinksAHang() throws IOException {
    Finished hunt =
        nightsolve(
            "hunt",
            "mutalisk",
            "--program",
            "read n; [ $n = 1 ] || exec sleep 600; read hp; echo $(( (hp + 8) / 9 ))",
            "--timeout",
            "1",
            "--count",
            "12",
            "-o",
            input());

    assertThat(hunt.out()).contains("did not finish within 1 s");
    assertThat(input().resolve("counterexample.in")).hasContent("2\n1 1\n");
  }

  @ParameterizedTest
  @ValueSource(strings = {"towers", "boss", "atoms", "mutalisk"})
  void reportsNothingAgainstARightProgram(String problem) {
    Finished hunt =
        nightsolve(
            "hunt",
            problem,
            "--program",
            program(problem, "none"),
            "-o",
            input(),
            "--count",
            "30",
            "--timeout",
            "300");

    assertThat(hunt.exitCode()).isZero();
    assertThat(hunt.out()).contains("all 30 instances tried");
    assertThat(input()).doesNotExist();
  }

  @Test
  void aTimeoutDoesNotEndTheSearchForAWrongAnswer() {
    Path hung = scratch.resolve("hung");
    String program = "[ -e " + hung + " ] || { : > " + hung + "; exec sleep 600; }; echo 99";

    Finished hunt =
        nightsolve("hunt", "mutalisk", "--program", program, "--timeout", "1", "-o", input());

    assertThat(hunt.out()).contains("The program:  99");
  }

  @Test
  void triesNoInstanceTwice() throws IOException {
    Path log = scratch.resolve("log");
    String program = "read n; read hp; echo $hp >> " + log + "; echo 1";
    Path reference = source("one.c", "int puts(const char *); int main(void) { puts(\"1\"); }");

    Finished hunt =
        nightsolve(
            "hunt", "mutalisk", "--program", program, "--reference", reference, "--count", "300");

    assertThat(hunt.exitCode()).isZero();
    assertThat(Files.readAllLines(log)).hasSize(300).doesNotHaveDuplicates();
  }

  @Test
  void shrinksAKnownFailure() throws IOException {
    Path known = write("known.in", "3\n60 58 59\n");

    Finished hunt = nightsolve("hunt", "--from", known, "--program", "echo 1", "-o", output());

    assertThat(hunt.exitCode()).isEqualTo(3);
    assertThat(output().resolve("counterexample.in")).hasContent("1\n10\n");
    assertThat(nightsolve("hunt", "--from", known, "--program", "echo 14").exitCode()).isZero();
  }

  private static final String GENERATOR =
      """
      #include <stdio.h>
      #include <stdlib.h>
      int main(int count, char **arguments) {
        int ones = SIZE;
        for (int i = 0; i < ones; i++) puts("1");
        return ones < 0;
      }
      """;

  private static final String COUNTER =
      """
      #include <stdio.h>
      int main(void) {
        int count = 0;
        for (int one; scanf("%d", &one) == 1;) count++;
        printf("%d\\n", count > MOST ? MOST : count);
        return count == CRASH;
      }
      """;

  @ParameterizedTest(name = "{0} lines: {3}")
  @CsvSource(
      delimiter = '|',
      value = {
        "atoi(arguments[1]) * 7 % 20 | -1 | 3 | expected \"6\", found \"5\"",
        "100 | -1 | 3 | too many to show",
        "2 | -1 | 0 | No new instance came",
        "2 - atoi(arguments[1]) | -1 | 5 | generator.c failed for the seed 3",
        "atoi(arguments[1]) | 2 | 5 | reference.c failed on the test",
        "no such thing | -1 | 5 | generator.c does not compile"
      })
  void huntsInAnyProblem(String size, String crash, int exitCode, String said) throws IOException {
    Finished hunt =
        nightsolve(
            "hunt",
            "--generator",
            source("generator.c", GENERATOR.replace("SIZE", size)),
            "--reference",
            source("reference.c", COUNTER.replace("MOST", "999").replace("CRASH", crash)),
            "--source",
            source("a.c", COUNTER.replace("MOST", "5").replace("CRASH", "-1")),
            "--count",
            "20",
            "-o",
            output());

    assertThat(hunt.exitCode()).isEqualTo(exitCode);
    assertThat(hunt.out() + hunt.err()).contains(said);
    if (exitCode == 3) {
      int lines = size.equals("100") ? 100 : 6;
      assertThat(output().resolve("counterexample.in")).hasContent("1\n".repeat(lines));
      assertThat(output().resolve("counterexample.ans")).hasContent(lines + "\n");
    }
  }

  private Path source(String name, String text) throws IOException {
    Tools.needs("cc");
    return Files.writeString(scratch.resolve(name), text);
  }

  private static String program(String problem, String fault) {
    return "awk -v fault=" + fault + " -f src/test/resources/programs/" + problem + ".awk";
  }

  @Test
  void aSecondHuntKeepsTheFirstCounterexample() throws IOException {
    nightsolve("hunt", "mutalisk", "--program", "echo 1", "-o", output());
    nightsolve("hunt", "mutalisk", "--program", "echo 2", "-o", output());

    assertThat(output().resolve("counterexample-1.in")).hasContent("1\n10\n");
    assertThat(output().resolve("counterexample.in")).hasContent("1\n1\n");
  }
}
