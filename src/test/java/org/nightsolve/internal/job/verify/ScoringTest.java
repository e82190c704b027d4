package org.nightsolve.internal.job.verify;

import static org.assertj.core.api.Assertions.assertThat;
import static org.nightsolve.internal.format.icpc.WrittenPackage.NEW;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.nightsolve.internal.exec.Execution;
import org.nightsolve.internal.exec.Invocation;
import org.nightsolve.internal.format.icpc.ProblemPackage;
import org.nightsolve.internal.format.icpc.WrittenPackage;
import org.nightsolve.internal.problem.Check;
import org.nightsolve.internal.problem.Problem;
import org.nightsolve.internal.problem.ScoreRange;
import org.nightsolve.internal.problem.Settings;
import org.nightsolve.internal.problem.TestCase;
import org.nightsolve.internal.verdict.Evaluation;
import org.nightsolve.internal.verdict.Evaluator;
import org.nightsolve.internal.verdict.FakeMachine;
import org.nightsolve.internal.verdict.Ledger;
import org.nightsolve.internal.verdict.Result;
import org.nightsolve.internal.verdict.Scorecard;

/** Groups, scores and expectations, with made-up verdicts in place of runs. */
class ScoringTest {
  @TempDir Path folder;
  private final List<String> run = new ArrayList<>();

  /** The verdicts are those of the tests in order. A checker says each one's name. */
  private Scorecard grade(ProblemPackage read, String verdicts) throws IOException {
    Problem problem =
        read.problem()
            .with(Settings.TIME_LIMIT, Duration.ofSeconds(1))
            .with(
                Settings.CHECK,
                new Check.Programs(FakeMachine.source("v.c"), Check.Convention.PACKAGE));
    List<String> names = problem.tests().stream().map(TestCase::name).toList();
    FakeMachine machine =
        new FakeMachine(
            (invocation, alone) -> {
              String input = invocation.input().start(99);
              if (!invocation.wanted().isEmpty()) {
                return new Execution(
                    Execution.Ending.EXITED,
                    Map.of("AC", 42, "WA", 43, "JE", 1).get(input),
                    0L,
                    0,
                    0,
                    0L,
                    Invocation.EMPTY,
                    "",
                    Map.of("feedback/judgemessage.txt", "said " + input));
              }
              String verdict = verdicts.split(" ", -1)[names.indexOf(input)];
              run.add(input);
              return FakeMachine.ending(
                  switch (verdict) {
                    case "TLE" -> Execution.Ending.CPU_LIMIT;
                    case "MLE" -> Execution.Ending.MEMORY_LIMIT;
                    case "RTE" -> Execution.Ending.SIGNALLED;
                    default -> Execution.Ending.EXITED;
                  },
                  0,
                  0,
                  0,
                  verdict);
            });
    return new Evaluation(
            new Evaluator(machine, new Ledger(null, null, false, warning -> {})),
            problem,
            FakeMachine.source("a.c"))
        .score(1);
  }

  private static String text(Result grade) {
    return grade.verdict() + " " + ScoreRange.text(grade.score());
  }

  @ParameterizedTest
  @CsvSource({
    "'', AC WA RTE, RTE 6",
    "first_error, AC WA RTE, WA 6",
    "always_accept avg, AC WA WA, AC 2",
    "max min, AC AC TLE, TLE 0",
    "min max accept_if_any_accepted, WA AC WA, AC 6",
    "accept_if_any_accepted, WA TLE WA, TLE 0",
    "always_accept, AC JE AC, JE 0"
  })
  void theDefaultGraderFollowsItsFlags(String flags, String verdicts, String result)
      throws Exception {
    ProblemPackage problem =
        new WrittenPackage(folder)
            .settings("type: scoring")
            .tests("secret/1", "secret/2", "secret/3")
            .file(
                "data/secret/testdata.yaml",
                "on_reject: continue\naccept_score: 6\ngrader_flags: " + flags)
            .read();
    assertThat(text(grade(problem, verdicts).overall())).isEqualTo(result);
  }

  @ParameterizedTest
  @CsvSource({"partially_accepted,", "other, 'expected a score of 100, but got 1'"})
  void aTaggedScoreCountsOnlyOutsideTheStandardFolders(String name, String mismatch)
      throws Exception {
    ProblemPackage problem =
        new WrittenPackage(folder)
            .settings("type: scoring")
            .tests("secret/1")
            .file(
                "submissions/" + name + "/x.c",
                "// @EXPECTED_RESULTS@: CORRECT\n/* @EXPECTED_SCORE@:100 */")
            .read();
    assertThat(
            new ExpectationCheck(problem.problem().solutions().get(1).expectation())
                .check(grade(problem, "AC"))
                .mismatch())
        .isEqualTo(mismatch);
  }

  @Test
  void anEmptySampleFolderDoesNotCount() throws Exception {
    ProblemPackage problem =
        new WrittenPackage(folder)
            .settings("type: scoring")
            .tests("secret/1")
            .file("data/sample/1.interaction", "")
            .file("data/testdata.yaml", "grader_flags: min accept_if_any_accepted")
            .read();
    assertThat(text(grade(problem, "AC").overall())).isEqualTo("AC 1");
    assertThat(text(grade(problem, "WA").overall())).isEqualTo("WA 0");
  }

  @Test
  void legacySubtasksBreakAndTheSampleIsIgnored() throws Exception {
    WrittenPackage written =
        new WrittenPackage(folder)
            .settings("type: scoring")
            .tests("sample/1", "secret/a/1", "secret/a/2", "secret/b/1")
            .file(
                "data/testdata.yaml",
                "on_reject: continue\ngrader_flags: ignore_sample\nrange: 0 100")
            .file("data/secret/testdata.yaml", "grader_flags: accept_if_any_accepted")
            .file(
                "data/secret/a/testdata.yaml",
                "on_reject: break\ngrader_flags: min\naccept_score: 30")
            .file("data/secret/b/testdata.yaml", "grader_flags: min\naccept_score: 70");
    assertThat(text(grade(written.read(), "WA TLE AC AC").overall())).isEqualTo("AC 70");
    assertThat(run).containsExactly("sample/1", "secret/a/1", "secret/b/1");
    written.file("data/secret/b/testdata.yaml", "accept_score: 71");
    assertThat(grade(written.read(), "AC AC AC AC").overall().describe())
        .isEqualTo("JE on data/secret: the score 101 is outside the group's range, 0 to 100");
  }

  @ParameterizedTest
  @CsvSource({
    "AC AC AC AC AC AC, AC 100",
    "WA AC AC AC WA AC, WA 83.333333",
    "AC AC TLE AC AC AC, TLE 0"
  })
  void newGroupsAggregateAndDependOnEarlierOnes(String verdicts, String result) throws Exception {
    ProblemPackage problem =
        new WrittenPackage(folder)
            .settings(NEW + "type: scoring")
            .tests(
                "sample/1",
                "secret/a/1",
                "secret/a/2",
                "secret/b/1",
                "secret/b/2",
                "secret/b/deep/3")
            .file("data/secret/a/test_group.yaml", "max_score: 50")
            .file(
                "data/secret/b/test_group.yaml",
                "max_score: 50\nscore_aggregation: sum\nrequire_pass: secret/a")
            .read();
    assertThat(text(grade(problem, verdicts).overall())).isEqualTo(result);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          false | wrong_answer | AC WA RTE | WA WA
          false | wrong_answer | TLE WA WA | WA TLE expected WA, but got TLE on data/secret/1.in: the program used more than 1 s of CPU time
          false | wrong_answer | AC AC AC | WA AC expected WA, but got AC on every test
          false | run_time_error | AC MLE AC | RTE MLE
          false | tagged | AC TLE AC | WA/TLE TLE
          true | rejected | AC AC RTE | WA/TLE/RTE RTE
          true | brute_force | WA TLE AC | TLE/RTE WA may only get AC/TLE/RTE, but got WA on data/secret/1.in: said WA
          true | time_limit_exceeded | AC AC AC | TLE AC expected TLE on some test, but got AC on every test
          """)
  void foldersAndTagsAskForVerdicts(boolean recent, String name, String verdicts, String result)
      throws Exception {
    ProblemPackage problem =
        new WrittenPackage(folder)
            .settings(recent ? NEW : "")
            .tests("secret/1", "secret/2", "secret/3")
            .file(
                "submissions/" + name + "/x.c",
                name.matches("tagged|wrong_answer")
                    ? "/* @EXPECTED_RESULTS@: TIMELIMIT, wrong-answer */"
                    : "")
            .read();
    ExpectationCheck check =
        new ExpectationCheck(problem.problem().solutions().get(1).expectation());
    ExpectationCheck.Match found = check.check(grade(problem, verdicts));
    assertThat(
            (check.asked() + " " + found.verdict() + " " + Objects.toString(found.mismatch(), ""))
                .strip())
        .isEqualTo(result);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          {score: 50} |
          {score: [60, 100]} | expected a score of 60 to 100, but got 50
          {secret/2: {score: 50}} | expected a score of 50 on secret/2, but got 0
          {message: said WA} |
          {secret/1: {message: said WA}} | no judge message of secret/1 holds "said WA"
          {secret/1: {required: [WA]}} | expected WA on some test of secret/1, but got WA on data/secret/2.in: said WA
          {'secret/{2,3}': {permitted: [AC]}} | may only get AC, but got WA on data/secret/2.in: said WA
          """)
  void rulesOfSubmissionsYamlAreChecked(String rules, String mismatch) throws Exception {
    ProblemPackage problem =
        new WrittenPackage(folder)
            .settings(NEW + "type: scoring")
            .tests("secret/1", "secret/2")
            .file("submissions/half/x.c", "")
            .file("submissions/submissions.yaml", "half/*: " + rules)
            .read();
    assertThat(
            new ExpectationCheck(problem.problem().solutions().get(1).expectation())
                .check(grade(problem, "AC WA"))
                .mismatch())
        .isEqualTo(mismatch);
  }

  @Test
  void aGroupBelowASkippedOneHasNotPassedEither() throws Exception {
    ProblemPackage problem =
        new WrittenPackage(folder)
            .settings(NEW + "type: scoring")
            .tests("secret/a/1", "secret/b/x/1", "secret/c/1")
            .file("data/secret/a/test_group.yaml", "max_score: 20")
            .file(
                "data/secret/b/test_group.yaml",
                "max_score: 30\nscore_aggregation: sum\nrequire_pass: secret/a")
            .file("data/secret/b/x/test_group.yaml", "max_score: 30")
            .file("data/secret/c/test_group.yaml", "max_score: 50\nrequire_pass: secret/b/x")
            .read();

    assertThat(grade(problem, "WA AC AC").overall().score()).isZero();
  }
}
