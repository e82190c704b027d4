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
    write("1.in", MUTALISK);

    assertThat(judge(program, "--timeout", "0.5").exitCode()).isEqualTo(5);
    assertThat(results("status", "code")).containsExactly(outcome);
    assertThat(results("message").get(0)).contains(message).hasSizeLessThan(1000);
  }

  @Test
  void aProgramNeedNotReadItsInput() throws IOException {
    write("1.in", "300000\n" + "1 ".repeat(300_000));

    assertThat(judge("echo 100000").exitCode()).isZero();
  }

  @ParameterizedTest
  @ValueSource(strings = {"sleep 600", "echo 2"})
  void nothingThatTheProgramStartedOutlivesIt(String last) throws Exception {
    write("1.in", MUTALISK);
    Path pid = scratch.resolve("pid");

    judge("(sleep 600 & echo $! > '" + pid + "'); " + last, "--timeout", "0.5");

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
    write("1.in", MUTALISK);
    write("2.in", MUTALISK);

    Finished judged = judge(program);

    assertThat(judged.exitCode()).isEqualTo(64);
    assertThat(judged.err().lines()).singleElement().asString().contains("cannot be started");
    assertThat(latest("")).doesNotExist();
    assertThat(Finished.nightsolve("hunt", "boss", "--program", program, "-o", output()).exitCode())
        .isEqualTo(64);
  }

  private Finished judge(String program, String... options) {
    return Finished.nightsolve(
        arguments(
            "judge", Stream.concat(Stream.of("--program", program), Stream.of(options)).toArray()));
  }
}
