package org.nightsolve.internal.job.verify;

import java.math.BigDecimal;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.base.PathOrder;
import org.nightsolve.internal.format.icpc.Finding;
import org.nightsolve.internal.format.icpc.ProblemPackage;
import org.nightsolve.internal.problem.Group;
import org.nightsolve.internal.problem.Problem;
import org.nightsolve.internal.problem.Settings;
import org.nightsolve.internal.problem.Solution;
import org.nightsolve.internal.row.Diagnostic;
import org.nightsolve.internal.row.Outcome;
import org.nightsolve.internal.row.Status;
import org.nightsolve.internal.row.TestRun;
import org.nightsolve.internal.verdict.Scorecard;

/**
 * All that was found out about one package.
 *
 * @param problem with its time limit settled, if any submission was run
 * @param tests the rows of its test files, by their paths from the package's folder
 */
record Verification(
    ProblemPackage read,
    Problem problem,
    List<Finding> findings,
    Map<String, Outcome> tests,
    List<Submission> submissions) {

  /**
   * How one of the package's submissions came out.
   *
   * @param card null where it could not be built
   */
  record Submission(
      Solution solution,
      Outcome outcome,
      @Nullable BigDecimal score,
      @Nullable Scorecard card,
      List<TestRun> lines,
      List<Finding> findings) {

    /** The slowest of its executions on the tests of a group. */
    Optional<Duration> slowest(Group group) {
      return group.tests().stream()
          .flatMap(test -> Stream.ofNullable(card == null ? null : card.tests().get(test.name())))
          .map(result -> result.judgement().time())
          .max(Comparator.naturalOrder());
    }
  }

  /** With these submissions too, and all in path order. */
  Verification with(List<Submission> more) {
    return new Verification(
        read,
        problem,
        findings,
        tests,
        Stream.concat(submissions.stream(), more.stream())
            .sorted(
                Comparator.comparing(
                    submission -> submission.solution.source().path(), PathOrder::compare))
            .toList());
  }

  /**
   * A validator or grader that fails does so for many submissions. Only the first is a failing row.
   */
  Verification withOneJudgeError() {
    List<Submission> misjudged =
        submissions.stream()
            .filter(
                submission -> submission.card != null && submission.card.judgeError().isPresent())
            .toList();
    return new Verification(
        read,
        problem,
        findings,
        tests,
        submissions.stream()
            .map(
                one ->
                    misjudged.indexOf(one) < 1
                        ? one
                        : new Submission(
                            one.solution,
                            new Outcome(
                                Outcome.ABSENT,
                                Status.SOLVED,
                                one.outcome.answer(),
                                one.outcome.expected(),
                                Diagnostic.of(
                                    null,
                                    "it cannot be judged either; see "
                                        + misjudged.get(0).solution.source().path()),
                                Outcome.ABSENT,
                                one.outcome.solveNanos()),
                            one.score,
                            one.card,
                            one.lines,
                            one.findings))
            .toList());
  }

  Optional<Duration> timeLimit() {
    return submissions.stream().anyMatch(submission -> submission.card != null)
        ? Optional.of(problem.settings().get(Settings.TIME_LIMIT))
        : Optional.empty();
  }
}
