package org.nightsolve.internal.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.nightsolve.internal.format.icpc.WrittenPackage.NEW;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.nightsolve.internal.format.icpc.WrittenPackage;

class VerifyScoresAndTimesTest extends PackageWorkspace {
  /** Right, after using this much CPU time, which does not depend on the machine's load. */
  private static String taking(int millis) {
    return c(
        "while (clock() < " + millis + "L * CLOCKS_PER_SEC / 1000); printf(\"%ld\\n\", 2 * n);");
  }

  @Test
  void aCustomGraderScoresItsGroup() throws IOException {
    WrittenPackage written =
        sound("p", "type: scoring")
            .file("data/testdata.yaml", "range: 0 30")
            .file(
                "data/secret/testdata.yaml",
                "on_reject: continue\ngrading: custom\ngrader_flags: 10\ninput_validator_flags: 3")
            .file(
                "graders/g.c",
                "#include <stdio.h>\n"
                    + "#include <stdlib.h>\n"
                    + "int main(int c, char **v) { double s, sum = 0; while (scanf(\"%*s %lf\", &s)"
                    + " == 1) sum += s; printf(\"AC %f\\n"
                    + "\", sum * atof(v[1])); }")
            .file("submissions/partially_accepted/full.c", RIGHT)
            .file("submissions/partially_accepted/some.c", WRONG_FROM_2);
    assertThat(verify().exitCode()).isZero();
    assertThat(row("p/submissions/partially_accepted/some.c", "answer", "message"))
        .isEqualTo("AC scores 10; the best is 30");
    assertThat(runs("some.c", "verdict", "score")).containsExactly("AC 1", "WA 0", "WA 0");
    assertThat(row("p/problem.yaml", "warnings")).isEqualTo("full-score lax-validator no-sample");
    written.file("graders/g.c", c("puts(\"fine\");"));
    assertThat(verify().exitCode()).isEqualTo(5);
    assertThat(row("p/submissions/accepted/right.c", "answer", "message"))
        .startsWith("JE JE on data/secret: the grader printed \"fine\"");
  }

  @Test
  void aMultiplierScalesATestsShareAlsoWhenItIsReused() throws IOException {
    sound("p", NEW + "type: scoring")
        .file("data/secret/test_group.yaml", "max_score: 60")
        .file(
            "output_validator/v.c",
            checker(
                "if (n != 2 * in) return 43; if (in == 2) say(\"score_multiplier.txt\", \"0.25\");"
                    + " return 42;"))
        .file("submissions/submissions.yaml", "accepted/*: {score: 45}");
    assertThat(verify().exitCode()).isZero();
    assertThat(verify("--incremental").exitCode()).isZero();
    assertThat(runs("right.c", "score", "reused")).containsExactly("20 true", "5 true", "20 true");
  }

  @Test
  void theLimitIsDerivedFromTheSlowestAcceptedRun() throws IOException {
    test(
        bare("p", NEW + "limits: {time_resolution: 0.5, time_multipliers: {ac_to_time_limit: 4}}")
            .file("submissions/accepted/slow.c", taking(160)),
        "secret/1",
        1);
    assertThat(verify().out()).contains("time limit 1 s (derived)");
  }

  @Test
  void aSlowSubmissionWithinTheMarginFailsANewPackageAndWarnsOfALegacyOne() throws IOException {
    test(
        bare("new", NEW + "limits: {time_limit: 0.1, time_multipliers: {time_limit_to_tle: 9}}")
            .file("submissions/time_limit_exceeded/slow.c", taking(200)),
        "secret/1",
        1);
    test(
        bare("old", "limits: {time_safety_margin: 9}")
            .file(".timelimit", "0.1")
            .file("submissions/time_limit_exceeded/slow.c", taking(200)),
        "secret/1",
        1);
    verify();
    assertThat(runs("slow.c", "verdict")).containsExactly("TLE", "TLE");
    assertThat(failures("code")).containsExactly("new/problem.yaml invalid bad-package");
    assertThat(row("new/problem.yaml", "message")).contains("is too close to a slow submission");
    assertThat(row("old/problem.yaml", "message"))
        .contains("gets TLE with 0.1 s, but AC with 0.9 s");
  }

  @Test
  void theSafetyMarginIsNoTimeToSleepIn() throws IOException {
    WrittenPackage written =
        bare("p", "limits: {time_safety_margin: 30}")
            .file(".timelimit", "0.1")
            .file(
                "submissions/time_limit_exceeded/asleep.c",
                "#include <unistd.h>\n" + c("sleep(4); puts(\"2\");"));
    test(written, "secret/1", 1);
    assertThat(verify().exitCode()).isZero();
    assertThat(runs("asleep.c", "verdict")).containsExactly("TLE");
  }

  @Test
  void aRuleAboutLaterTestsOutlastsTheFirstFailure() throws IOException {
    sound("p", NEW)
        .file("submissions/wrong_answer/wrong.c", WRONG_FROM_2)
        .file("submissions/submissions.yaml", "wrong_answer/*: {secret/3: {permitted: [AC]}}");
    verify();
    assertThat(failures("message"))
        .singleElement()
        .asString()
        .contains("may only get AC, but got WA on data/secret/3.in");
  }

  @Test
  void anIncrementalRunRepeatsOnlyWhatChangedAndUnexpectedTimeouts() throws IOException {
    WrittenPackage written =
        sound("p", "")
            .file(".timelimit", "0.1")
            .file("submissions/accepted/stuck.c", ENDLESS + "/* not meant to be */")
            .file("submissions/time_limit_exceeded/endless.c", ENDLESS);
    verify();
    test(written, "secret/2", 20);
    verify("--incremental");
    assertThat(runs("right.c", "reused")).containsExactly("true", "false", "true");
    assertThat(runs("endless.c", "verdict", "reused")).containsExactly("TLE true");
    assertThat(runs("stuck.c", "verdict", "reused")).containsExactly("TLE false");
    verify("--incremental", "--memory-limit", "100");
    assertThat(runs(".c", "reused")).containsOnly("false");
  }

  @Test
  void identicalTestsRunOnceAndAnUnchangedNightRunsNothing() throws IOException {
    Path trace = scratch.resolve("trace");
    String noted = "fputs(\"x\", fopen(\"" + trace + "\", \"a\")); ";
    WrittenPackage written =
        sound("p", "validation: custom")
            .file("submissions/accepted/right.c", c(noted + "printf(\"%ld\", 2 * n);"));
    test(written, "secret/again", 1);
    written.file("output_validators/v.c", checker("return n == 2 * in ? 42 : 43;"));
    verify("--isolate", "off");
    assertThat(trace).hasContent("xxx");
    written
        .file("input_validators/check.c", c(noted + "return 42;"))
        .file("output_validators/v.c", checker(noted + "return n == 2 * in ? 42 : 43;"));
    verify("--isolate", "off");
    Files.delete(trace);
    assertThat(verify("--isolate", "off", "--incremental").exitCode()).isZero();
    assertThat(trace).doesNotExist();
  }
}
