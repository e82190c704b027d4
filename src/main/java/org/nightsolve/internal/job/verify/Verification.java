package org.nightsolve.internal.job.verify;

import java.math.BigDecimal;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.format.icpc.Finding;
import org.nightsolve.internal.format.icpc.ProblemPackage;
import org.nightsolve.internal.problem.Group;
import org.nightsolve.internal.problem.Problem;
import org.nightsolve.internal.problem.Settings;
import org.nightsolve.internal.problem.Solution;
import org.nightsolve.internal.row.Outcome;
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

  Optional<Duration> timeLimit() {
    return submissions.stream().anyMatch(submission -> submission.card != null)
        ? Optional.of(problem.settings().get(Settings.TIME_LIMIT))
        : Optional.empty();
  }
}
