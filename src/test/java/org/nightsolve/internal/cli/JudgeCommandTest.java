package org.nightsolve.internal.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.nightsolve.internal.exec.Tools;

class JudgeCommandTest extends Workspace {
  @Test
  void answersAreTheProgramsAndExpectedOnesOurs() throws IOException {
    write("$(exit 9); 'x.in", "Title\r\n" + TWO_CASES.replace(" ", ", "));
    write("$(exit 9); 'x.ans", "8 8");
    Path received = scratch.resolve("received");

    assertThat(judge("cat > '" + received + "'; echo '#1 3'; echo '#2 5'").exitCode()).isEqualTo(3);
    assertThat(results("case", "status", "answer", "expected", "expected_path"))
        .containsExactly("1 pass 3 3 -", "2 mismatch 5 0 -");
    assertThat(Files.readString(received)).isEqualTo(TWO_CASES);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "echo 2; echo boom >&2; exit 7 | error crash | exit status 7; its standard error ends:"
            + " boom",
        "kill -SEGV $$ | error crash | signal 11",
        "true | error bad-output | found nothing",
        "echo Enter n:; echo 2 | error bad-output | Enter n:",
        "yes 2 | error output-limit | bytes of output",
        "yes >&2 | timeout - | within 0.5 s"
      })
  void waysOfFailingAreToldApart(String program, String outcome, String message)
      throws IOException {
    ofMutalisk();
    write("1.in", MUTALISK);

    assertThat(
            judge(program, "--timeout", outcome.startsWith("timeout") ? "0.5" : "300").exitCode())
        .isEqualTo(5);
    assertThat(results("status", "code")).containsExactly(outcome);
    assertThat(results("message").get(0)).contains(message).hasSizeLessThan(1000);
  }

  @Test
  void aProgramNeedNotReadItsInput() throws IOException {
    ofMutalisk();
    write("1.in", "300000\n" + "1 ".repeat(300_000));

    assertThat(judge("echo 100000").exitCode()).isZero();
  }

  @ParameterizedTest
  @ValueSource(strings = {"sleep 600", "echo 2"})
  void nothingThatTheProgramStartedOutlivesIt(String last) throws Exception {
    ofMutalisk();
    write("1.in", MUTALISK);
    Tools.needs("cc", "setsid");
    Path pid = scratch.resolve("pid");

    // Under load a short timeout could come before the child is started; the next try is longer.
    for (int seconds = 1; !Files.exists(pid) || Files.size(pid) == 0; seconds *= 2) {
      judge("(setsid sleep 600 & echo $! > '" + pid + "'); " + last, "--timeout", "" + seconds);
    }

    Waiting.untilEnded(Long.parseLong(Files.readString(pid).strip()));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "./no-such-program",
        "/",
        "echo 'unclosed",
        "sh no-such-script",
        "no-such-program 2>&1",
        "awk -f no-such-script"
      })
  void aCommandThatCannotStartIsOneError(String program) throws IOException {
    ofMutalisk();
    write("1.in", MUTALISK);
    write("2.in", MUTALISK);

    Finished judged = judge(program);

    assertThat(judged.exitCode()).isEqualTo(64);
    assertThat(judged.err().lines()).singleElement().asString().contains("cannot be started");
    assertThat(latest("")).doesNotExist();
    assertThat(Finished.nightsolve("hunt", "boss", "--program", program, "-o", output()).exitCode())
        .isEqualTo(64);
  }

  private static final String ONE_SCV =
      """
      #include <stdio.h>
      int main(void) {
        int n, hp;
        if (!freopen("input.txt", "r", stdin) || scanf("%d %d", &n, &hp) != 2) return 1;
        if (!fopen("scratch", "wx")) return 2;
        printf("%d\\n", (hp + 8) / 9);
      }
      """;

  @Test
  void aSourceIsBuiltAndHasANewFolderForEachTest() throws IOException {
    ofMutalisk();
    Tools.needs("cc");
    for (int hp = 1; hp <= 8; hp++) {
      write(hp + ".in", "1\n" + hp + "\n");
    }
    write("9.in", MUTALISK.replace("10", "60"));
    write("stray.ans", "1\n");

    assertThat(source("a.c", ONE_SCV, "--threads", "2").exitCode()).isEqualTo(3);
    assertThat(cells(latest("verdicts.csv"), "submission", "test", "verdict", "reused"))
        .hasSize(9)
        .startsWith("a.c 1.in AC false")
        .endsWith("a.c 8.in AC false", "a.c 9.in WA false");
    assertThat(cells(latest("verdicts.csv"), "cpu_ms", "memory_kb"))
        .allMatch(cells -> cells.matches("[\\d.]+ [1-9]\\d+"));
  }

  @Test
  void aCompileErrorIsOneVerdictAndStillLeavesReports() throws IOException {
    ofMutalisk();
    Tools.needs("cc");
    write("1.in", MUTALISK);
    write("2.in", MUTALISK);

    Finished judged = source("a.c", "int main(void) { return undeclared; }");

    assertThat(judged.exitCode()).isEqualTo(5);
    assertThat(judged.out()).contains("a.c:1:", "undeclared");
    assertThat(cells(latest("verdicts.csv"), "test", "verdict")).containsExactly("- CE");
    assertThat(results("code")).containsExactly("compile-error", "compile-error");
    assertThat(results("message").get(0)).contains("a.c:1:", "undeclared");
  }

  @Test
  void aFailureBeyondTheJudgesLimitsSaysSoOrIsSetAside() throws IOException {
    write("mutalisk/1.in", MUTALISK);
    write("mutalisk/2.in", "4\n60 1 1 1\n");

    assertThat(judge("echo 2").exitCode()).isEqualTo(3);
    assertThat(results("message").get(1)).contains("beyond the contest limits");
    assertThat(judge("echo 2", "--within-limits").exitCode()).isZero();
    assertThat(results("path")).containsExactly("mutalisk/1.in");
  }

  @ParameterizedTest
  @CsvSource({
    "values, '#1 3.0\\n#2 0\\n', AC", "tokens, '#1 3.0\\n#2 0\\n', WA", "tokens, '3\\n0\\n', WA",
    "tokens, '#1  3 #2 0', AC", "exact, '#1  3\\n#2 0\\n', WA", "exact, '#1 3\\r\\n#2 0', AC",
    "tokens, 'what', WA"
  })
  void comparesAsAsked(String mode, String printed, String verdict) throws IOException {
    write("1.in", TWO_CASES);

    assertThat(judge("printf '" + printed + "'", "--compare", mode).exitCode())
        .isEqualTo(verdict.equals("AC") ? 0 : 3);
    assertThat(cells(latest("verdicts.csv"), "verdict")).containsExactly(verdict);
  }

  @Test
  void aCommandThatIsMissingOnOneInputOnlyIsAnErrorRow() throws IOException {
    ofMutalisk();
    write("1.in", "1\n17\n");
    write("2.in", MUTALISK);

    assertThat(
            judge("read n; read hp; [ \"$hp\" = 17 ] && exec no-such-program; echo 2").exitCode())
        .isEqualTo(5);
    assertThat(results("status")).containsExactly("error", "pass");
  }

  @Test
  void aCauseOnStandardOutputIsShown() throws IOException {
    ofMutalisk();
    write("1.in", MUTALISK);

    judge("echo Error occurred; echo Too small maximum heap; exit 1");

    assertThat(results("message").get(0)).contains("Error occurred | Too small maximum heap");
  }

  @ParameterizedTest
  @ValueSource(strings = {"--program=true", "--source=a.c", "--isolate=on"})
  void refusesWhatWouldBeSilentlyDropped(String option) throws IOException {
    write("1.in", MUTALISK);

    assertThat(judge("echo 2", option).exitCode()).isEqualTo(64);
  }

  private Finished source(String name, String text, String... options) throws IOException {
    Path file = Files.writeString(scratch.resolve(name), text);
    return Finished.nightsolve(
        arguments(
            "judge", Stream.concat(Stream.of("--source", file), Stream.of(options)).toArray()));
  }

  private Finished judge(String program, String... options) {
    return Finished.nightsolve(
        arguments(
            "judge", Stream.concat(Stream.of("--program", program), Stream.of(options)).toArray()));
  }

  @Test
  void aScratchFileThatCommandsShareAccusesNobody() throws IOException {
    for (int hp = 1; hp <= 40; hp++) {
      write("mutalisk" + hp + ".in", "1\n" + hp + "\n");
    }
    String file = "'" + scratch.resolve("shared") + "'";

    Finished judged =
        judge(
            "read n; read hp; echo $(((hp + 8) / 9)) > " + file + "; sleep 0.01; cat " + file,
            "--threads",
            "4");

    assertThat(judged.exitCode()).as(judged.out()).isZero();
  }
}
