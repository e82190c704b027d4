package org.nightsolve.internal.verdict;

import static org.assertj.core.api.Assertions.assertThat;
import static org.nightsolve.internal.exec.Tools.text;

import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.nightsolve.internal.base.Content;
import org.nightsolve.internal.base.Hashed;
import org.nightsolve.internal.exec.Tools;
import org.nightsolve.internal.problem.Check;
import org.nightsolve.internal.problem.Settings;
import org.nightsolve.internal.problem.Source;
import org.nightsolve.internal.problem.TestCase;
import org.nightsolve.internal.row.Judgement;
import org.nightsolve.internal.row.Verdict;

/** Checkers and interactors, as real programs. */
class RealCheckersTest extends RealPrograms {
  private static final Source PRINTS_OK =
      source("a.c", "#include <stdio.h>\nint main(void) { puts(\"ok\"); }");

  private static final String VALIDATOR =
      """
      #include <stdio.h>
      #include <stdlib.h>
      #include <string.h>
      static void feedback(char **arguments, const char *name, const char *text) {
        char path[999];
        sprintf(path, "%s%s", arguments[3], name);
        FILE *file = fopen(path, "w");
        fputs(text, file);
        fclose(file);
      }
      int main(int count, char **arguments) {
        char input[99], answer[99], output[99] = "";
        fscanf(fopen(arguments[1], "r"), "%s", input);
        fscanf(fopen(arguments[2], "r"), "%s", answer);
        if (!strcmp(arguments[4], "talk")) puts(input), fflush(stdout);
        if (!strcmp(input, "eof")) fclose(stdout);
        scanf("%s", output);
        feedback(arguments, "judgemessage.txt", output);
        feedback(arguments, "score.txt", arguments[5]);
        if (!strcmp(answer, "crash")) abort();
        if (!strcmp(answer, "zero")) return 0;
        return strcmp(answer, output) ? 43 : 42;
      }
      """;

  private static final Source VALIDATOR_SOURCE = source("v.c", VALIDATOR);

  private static Check.Programs validator(String... flags) {
    return new Check.Programs(List.of(VALIDATOR_SOURCE), Check.Convention.ICPC, List.of(flags));
  }

  @ParameterizedTest
  @CsvSource({
    "ok, 2.5, AC, ok",
    "other, 2.5, WA, ok",
    "crash, 2.5, JE, signal 6",
    "zero, 2.5, JE, exit status 0",
    "ok, many, JE, score.txt"
  })
  void obeysAnIcpcValidator(String answer, String score, Verdict verdict, String message) {
    Judgement judgement =
        judge(PRINTS_OK, "right", answer, LIMITS.with(Settings.CHECK, validator("read", score)));

    assertThat(judgement.verdict()).isEqualTo(verdict);
    assertThat(judgement.message()).contains(message);
    assertThat(judgement.feedback().score())
        .isEqualTo(verdict == Verdict.AC ? new BigDecimal(score) : null);
  }

  @ParameterizedTest
  @CsvSource({"0, AC", "1, WA", "2, WA", "3, JE", "42, JE"})
  void obeysATestlibChecker(String status, Verdict verdict) throws IOException {
    String source =
        """
        #include <stdio.h>
        int main(int count, char **arguments) {
          int status = 99;
          if (getc(fopen(arguments[1], "r")) == 'i' && getc(fopen(arguments[2], "r")) == 'o') {
            fscanf(fopen(arguments[3], "r"), "%d", &status);
          }
          return status;
        }
        """;
    assertThat(byTestlib(source("c.c", source), "out", status)).isEqualTo(verdict);
  }

  @ParameterizedTest(name = "{0} is {2}")
  @CsvSource({
    "echo, echo, AC",
    "echo, other, WA",
    "eof, eof, AC",
    "echo, crash, JE",
    "die, die, RTE",
    "quit, quit, WA",
    "spin, other, WA",
    "spin, spin, TLE",
    "chatter, chatter, AC",
    "late, late, RTE"
  })
  void tellsWhoFailedFirstInADialogue(String input, String answer, Verdict verdict) {
    String source =
        """
        #include <stdio.h>
        int main(void) {
          char word[99];
          scanf("%s", word);
          if (word[0] == 'd' || word[0] == 'q') return word[0] == 'd';
          while (word[1] == 'o' && getchar() != EOF) {}
          puts(word);
          fflush(stdout);
          if (word[0] == 's') for (;;) {}
          for (int i = 0; word[0] == 'c' && i < 100000; i++) puts(word);
          return word[0] == 'l';
        }
        """;
    Settings interactive = LIMITS.with(Settings.INTERACTOR, validator("talk", "1"));
    Source program = source("a.c", source);

    // Again and again, as a race would show only now and then, and as the pipes are reused.
    for (int i = 0; i < (verdict == Verdict.TLE ? 1 : 20); i++) {
      Judgement judgement = judge(program, input, answer, interactive);
      assertThat(judgement.verdict()).as("%s", judgement).isEqualTo(verdict);
    }
  }

  @Test
  void blamesNoSubmissionForAnUnreadableTest() {
    Hashed missing = new Hashed(new Content.OnDisk(Path.of("/no/such/test"), 1));
    Hashed sound = new Hashed(text("ok"));

    assertThat(List.of(List.of(missing, sound), List.of(sound, missing), List.of(sound, sound)))
        .map(
            files ->
                evaluator
                    .judge(
                        PRINTS_OK,
                        new TestCase(
                            "1",
                            "1.in",
                            files.get(0),
                            new TestCase.AnswerFile("1.ans", files.get(1)),
                            LIMITS))
                    .judgement()
                    .verdict())
        .containsExactly(Verdict.JE, Verdict.JE, Verdict.AC);
  }

  private static Verdict byTestlib(Source checker, String output, String answer) {
    TestCase test =
        new TestCase(
            "1",
            "1.in",
            new Hashed(text("in")),
            null,
            Settings.NONE.with(
                Settings.CHECK, new Check.Programs(checker, Check.Convention.TESTLIB)));
    return evaluator
        .check(test, null, new Hashed(text(output)), new Hashed(text(answer)))
        .verdict();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "sys.exit(output) | Traceback (most recent call last): | WA",
        "int(output) | junk | JE",
        "sys.stderr.write(\"partially correct (0)\") | 1 | JE",
        "sys.stderr.write(\"points 0.5\"); sys.exit(7) | 1 | JE"
      })
  void tellsATestlibCheckersRejectionFromItsCrashAndItsPartialResults(
      String code, String output, Verdict verdict) {
    Tools.needs("python3");

    assertThat(
            byTestlib(
                source("c.py", "import sys\noutput = open(sys.argv[2]).read()\n" + code),
                output,
                ""))
        .isEqualTo(verdict);
  }
}
