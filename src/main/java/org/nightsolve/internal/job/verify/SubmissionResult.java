package org.nightsolve.internal.job.verify;

import java.math.BigDecimal;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.format.icpc.ExampleSubmission;
import org.nightsolve.internal.format.icpc.Finding;
import org.nightsolve.internal.row.Answer;
import org.nightsolve.internal.row.Diagnostic;
import org.nightsolve.internal.row.ErrorCode;
import org.nightsolve.internal.row.Outcome;
import org.nightsolve.internal.row.Status;
import org.nightsolve.internal.row.Verdict;

/**
 * How one of a package's submissions came out.
 *
 * @param card null, and no runs, where it could not be built
 * @param runs by the test's name, as judged under the time limit
 * @param findings what it shows of the package
 */
record SubmissionResult(
    ExampleSubmission submission,
    Outcome outcome,
    @Nullable BigDecimal score,
    @Nullable Scorecard card,
    Map<String, JudgementCache.Line> runs,
    List<Finding> findings) {

  static Outcome outcome(
      ExampleSubmission submission,
      Status status,
      Verdict verdict,
      @Nullable Diagnostic diagnostic,
      long nanos) {
    Answer asked = Answer.of(new ExpectationCheck(submission.expectation()).asked());
    return new Outcome(
        Outcome.ABSENT,
        status,
        Answer.of(verdict.name()),
        asked,
        diagnostic,
        Outcome.ABSENT,
        nanos);
  }

  /** For a compile error, or a fault of the machine while building. */
  static SubmissionResult unbuilt(ExampleSubmission submission, Verdict verdict, String message) {
    boolean asked = submission.expectation().overall().contains(verdict);
    Diagnostic diagnostic =
        Diagnostic.of(
            asked ? null : verdict == Verdict.CE ? ErrorCode.COMPILE_ERROR : ErrorCode.JUDGE_ERROR,
            message);
    return new SubmissionResult(
        submission,
        outcome(
            submission, asked ? Status.PASS : Status.ERROR, verdict, diagnostic, Outcome.ABSENT),
        null,
        null,
        Map.of(),
        List.of());
  }

  /** The slowest of its runs on some tests. */
  Optional<Duration> slowest(Predicate<String> tests) {
    return runs.entrySet().stream()
        .filter(run -> tests.test(run.getKey()))
        .map(run -> TimeLimit.used(run.getValue().judgement()))
        .max(Comparator.naturalOrder());
  }
}
