package org.nightsolve.internal.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.nightsolve.internal.format.icpc.WrittenPackage.NEW;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.nightsolve.internal.format.icpc.WrittenPackage;

/** One fault gives one row, on the file that has to change. */
class VerifyBlameTest extends PackageWorkspace {
  private static final String TWICE = checker("return got == 1 && n == 2 * in ? 42 : 43;");

  @Test
  void acceptedSubmissionsThatAgreeOutvoteAnAnswerFile() throws IOException {
    sound("p", "")
        .file("data/secret/1.ans", "3\n")
        .file("data/secret/3.ans", "7\n")
        .file("submissions/accepted/other.c", c("printf(\"%ld\", n + n);"))
        .file(
            "submissions/run_time_error/late.c", c("if (n == 2) abort(); printf(\"%ld\", n + n);"));

    verify();

    assertThat(failures("code"))
        .containsExactly(
            "p/data/secret/1.in invalid bad-answer", "p/data/secret/3.in invalid bad-answer");
  }

  @Test
  void aTestWithCrlfIsBlamedWithOrWithoutAValidatorThatRejectsIt() throws IOException {
    String measuring = c("printf(\"%ld\", getchar() == '\\n' ? 2 * n : 0);");
    sound("lax", "")
        .file("data/secret/2.in", "2\r\n")
        .file("submissions/accepted/right.c", measuring);
    sound("strict", "")
        .file("data/secret/2.in", "2\r\n")
        .file("submissions/accepted/right.c", measuring)
        .file("input_validators/form.ctd", "INT(1, 9) NEWLINE");

    verify();

    assertThat(failures("code"))
        .containsExactly(
            "lax/data/secret/2.in invalid format",
            "strict/data/secret/2.in invalid rejected-input");
    assertThat(failures("message")).allMatch(row -> row.contains("CRLF"));
  }

  @Test
  void aFaultOfThePackageBlamesNoSubmission() throws IOException {
    List<WrittenPackage> all = new ArrayList<>();
    all.add(bare("generated", NEW).file("generators/gen.py", ""));
    test(all.get(0), "sample/1", 1);
    all.add(
        bare("sum", NEW + "type: scoring")
            .file("data/secret/a/test_group.yaml", "max_score: 60")
            .file("data/secret/b/test_group.yaml", "max_score: 50"));
    test(all.get(1), "secret/a/1", 1);
    test(all.get(1), "secret/b/1", 2);
    all.add(sound("unbuildable", "").file("submissions/accepted/exotic.a68", ""));
    Files.delete(all.get(2).folder().resolve("submissions/accepted/right.c"));
    all.add(
        sound("unvalidated", NEW)
            .file("data/invalid_input/a.in", "x\n")
            .file("data/invalid_input/b.in", "y\n"));
    Files.delete(all.get(3).folder().resolve("input_validators/check.c"));

    for (WrittenPackage written : all) {
      written.file("submissions/wrong_answer/wrong.c", WRONG_FROM_2);
    }

    verify();

    assertThat(failures("code"))
        .hasSize(all.size())
        .allMatch(row -> row.endsWith("/problem.yaml invalid bad-package"));
    assertThat(String.join("\n", failures("message")))
        .contains(
            "still to be generated",
            "add up to 110",
            "no accepted submission can be run",
            "no input validator to reject them");
  }

  @Test
  void aValidatorThatFailsOnEveryOutputIsOneFailure() throws IOException {
    sound("p", NEW)
        .file("output_validator/v.c", checker("return 0;"))
        .file("submissions/wrong_answer/wrong.c", WRONG_FROM_2);

    assertThat(verify().exitCode()).isEqualTo(5);
    assertThat(failures("code"))
        .containsExactly(
            "p/submissions/accepted/right.c error judge-error",
            "p/submissions/wrong_answer/wrong.c solved -");
  }

  @Test
  void leavingOutTheAcceptedSubmissionsLeavesTheLimit() throws IOException {
    sound("p", "").file("submissions/wrong_answer/wrong.c", WRONG_FROM_2);

    assertThat(verify("--exclude", "accepted").exitCode()).isZero();
    assertThat(results("path"))
        .contains("p/submissions/wrong_answer/wrong.c")
        .noneMatch(path -> path.contains("accepted"));
  }

  @Test
  void theTestThatAloneWasTooSlowIsALoss() throws IOException {
    Path folder =
        sound("p", NEW + "limits: {time_limit: 0.1, time_resolution: 0.1}")
            .file(
                "submissions/time_limit_exceeded/slow.c",
                c("for (volatile long i = n; i == 3; ); printf(\"%ld\", 2 * n);"))
            .folder();
    verify();
    Files.delete(folder.resolve("data/secret/3.in"));
    Files.delete(folder.resolve("data/secret/3.ans"));

    assertThat(verify("--fail-on", "changed", "-q").out()).contains("p/data/secret/3.in", "gone");
    assertThat(failures()).containsExactly("p/submissions/time_limit_exceeded/slow.c mismatch");
  }

  @Test
  void onlyAnAnswerThatTeamsSeeMustBeARightOutput() throws IOException {
    WrittenPackage written =
        sound("p", NEW)
            .file("output_validator/v.c", TWICE)
            .file("data/secret/1.ans", "a hint\n")
            .file("data/secret/2.out", "5\n")
            .file("data/secret/3.ans", "7\n")
            .file("data/secret/3.yaml", "full_feedback: true");
    test(written, "sample/1", 4);
    written.file("data/sample/1.ans", "9\n");

    verify();

    assertThat(failures("code"))
        .containsExactly(
            "p/data/sample/1.in invalid bad-answer",
            "p/data/secret/2.in invalid bad-answer",
            "p/data/secret/3.in invalid bad-answer");
  }

  @Test
  void aNamedSubmissionRunsAloneWithALineForEachTest() throws IOException {
    Path trace = scratch.resolve("trace");
    String noted = "fputs(\"x\", fopen(\"" + trace + "\", \"a\")); ";
    Path folder =
        sound("p", "")
            .file("input_validators/check.c", c(noted + "return 42;"))
            .file("submissions/accepted/right.c", c(noted + "printf(\"%ld\", 2 * n);"))
            .file("submissions/wrong_answer/broken.c", "int main({")
            .file("submissions/wrong_answer/wrong.c", WRONG_FROM_2)
            .folder();
    Object[] command = {
      "verify",
      folder.resolve("submissions/wrong_answer/wrong.c"),
      "-o",
      output(),
      "--isolate",
      "off"
    };

    Finished first = Finished.nightsolve(command);
    Finished.nightsolve(command);

    assertThat(first.exitCode()).isZero();
    assertThat(first.out())
        .containsPattern("data/secret/1.in +AC.*\ndata/secret/2.in +WA.*\ndata/secret/3.in +WA");
    assertThat(results("path")).containsExactly("problem.yaml", "submissions/wrong_answer/wrong.c");
    assertThat(trace).as("the accepted one runs once, for the limit").hasContent("xxx");
  }

  @Test
  void aNamedTestIsValidatedAndAsksNoSubmissionToFailOnIt() throws IOException {
    Path folder = sound("p", NEW).file("submissions/wrong_answer/wrong.c", WRONG_FROM_2).folder();

    assertThat(
            Finished.nightsolve("verify", folder.resolve("data/secret/1.ans"), "-o", output())
                .exitCode())
        .isZero();
    assertThat(results("path"))
        .containsExactly(
            "data/secret/1.in",
            "problem.yaml",
            "submissions/accepted/right.c",
            "submissions/wrong_answer/wrong.c");
    assertThat(runs(".c", "test")).containsOnly("data/secret/1.in");
  }
}
