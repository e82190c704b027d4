package org.nightsolve.internal.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.nightsolve.internal.cli.Finished.nightsolve;

import java.io.IOException;
import java.nio.file.Files;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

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
    nightsolve(arguments("judge", "--program", program(problem, fault)));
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
            "--seconds",
            "1",
            "--timeout",
            "300");

    assertThat(hunt.exitCode()).isZero();
    assertThat(hunt.out()).containsPattern("all \\d+ instances? tried");
    assertThat(input()).doesNotExist();
  }

  private static String program(String problem, String fault) {
    return "awk -v fault=" + fault + " -f src/test/resources/programs/" + problem + ".awk";
  }
}
