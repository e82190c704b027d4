package org.nightsolve.internal.job.verify;

import java.math.BigDecimal;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.nightsolve.internal.base.Words;
import org.nightsolve.internal.format.icpc.ExampleSubmission;
import org.nightsolve.internal.format.icpc.Finding;
import org.nightsolve.internal.format.icpc.PackageCase;
import org.nightsolve.internal.format.icpc.ScoreRange;
import org.nightsolve.internal.format.icpc.TestGroup;
import org.nightsolve.internal.row.Diagnostic;
import org.nightsolve.internal.row.ErrorCode;
import org.nightsolve.internal.row.Judgement;
import org.nightsolve.internal.row.Outcome;
import org.nightsolve.internal.row.Status;
import org.nightsolve.internal.row.Verdict;

/**
 * Judges one submission under the package's time limit, and holds it against what is asked of it.
 */
final class SubmissionCheck {
  private final PackageContext context;
  private final SubmissionRuns runs;
  private final TimeLimit time;
  private final ExampleSubmission submission;
  private final ExpectationCheck expectation;
  private final List<PackageCase> tests;
  private final List<Finding> findings = new ArrayList<>();

  SubmissionCheck(PackageContext context, SubmissionRuns runs, TimeLimit time) {
    this.context = context;
    this.runs = runs;
    this.time = time;
    this.submission = runs.submission();
    this.expectation = new ExpectationCheck(submission.expectation());
    this.tests = context.problem().data().cases();
  }

  SubmissionResult check(TimeLimitFinder finder) {
    runs.setTimeLimit(time);
    Scorecard card = score(time.limit(), context.options().allTests());
    if (expectation.check(card).mismatch() != null && runs.forgetReusedTimeouts()) {
      card = score(time.limit(), context.options().allTests());
    }
    findings.addAll(finder.checkMargins(runs, card, time));
    ExpectationCheck.Result result = withExtraTime(card, expectation.check(card));
    GroupResult overall = card.overall();
    boolean legacy = context.problem().data().rules() instanceof TestGroup.Grader;
    BigDecimal score =
        context.settings().scoring() && overall.verdict() != Verdict.JE
            ? ScoreRange.rounded(legacy && !overall.isAccepted() ? 0 : overall.score())
            : null;
    if (submission.expectation().partial() && overall.isAccepted() && isBest(overall.score())) {
      findings.add(
          Finding.Kind.FULL_SCORE.of(
              submission.program().path() + " gets the full score, " + score));
    }
    Map<String, JudgementCache.Line> lines = lines(card);
    long nanos =
        lines.values().stream()
            .mapToLong(line -> TimeLimit.used(line.judgement()).toNanos())
            .max()
            .orElse(Outcome.ABSENT);
    return new SubmissionResult(
        submission, outcome(card, result, nanos), score, card, lines, findings);
  }

  private Scorecard score(Duration limit, boolean allTests) {
    Scorecard card =
        Grading.grade(
            context.problem().data(),
            context.settings().scoring(),
            (batch, untilFailure) ->
                runs.judge(batch, limit, run -> untilFailure && run.verdict() != Verdict.AC),
            new ProgramGrader(context));
    while (true) {
      List<PackageCase> more =
          allTests
              ? tests.stream().filter(test -> !card.tests().containsKey(test.name())).toList()
              : expectation.stillNeeded(tests, card.tests());
      if (more.isEmpty()) {
        return card;
      }
      List<Judgement> judgements =
          runs.judge(more, limit, run -> !allTests && run.verdict() != Verdict.AC);
      for (int i = 0; i < judgements.size(); i++) {
        card.tests().put(more.get(i).name(), GroupResult.of(more.get(i), judgements.get(i), 0));
      }
    }
  }

  /**
   * The legacy format warns of a result that changes within the safety margin, and lets the better
   * of the two count, as the limit depends on the machine. An accepted submission must fit.
   */
  private ExpectationCheck.Result withExtraTime(Scorecard card, ExpectationCheck.Result result) {
    if (submission.expectation().overall().isEmpty()
        || submission.isAccepted()
        || card.tests().values().stream().noneMatch(grade -> grade.verdict() == Verdict.TLE)) {
      return result;
    }
    Scorecard longer = score(time.slow(), false);
    if (!summary(card).equals(summary(longer))) {
      findings.add(
          Finding.Kind.TIGHT_TIME_LIMIT.of(
              submission.program().path()
                  + " gets "
                  + summary(card)
                  + " with "
                  + Words.seconds(time.limit())
                  + ", but "
                  + summary(longer)
                  + " with "
                  + Words.seconds(time.slow())));
    }
    ExpectationCheck.Result second = expectation.check(longer);
    return result.mismatch() != null && second.mismatch() == null ? second : result;
  }

  private String summary(Scorecard card) {
    GroupResult overall = card.overall();
    return overall.verdict()
        + (context.settings().scoring() && overall.isAccepted()
            ? " (" + ScoreRange.text(overall.score()) + ")"
            : "");
  }

  private boolean isBest(double score) {
    return Math.abs(score - context.problem().bestScore()) <= ScoreRange.PRECISION;
  }

  private Outcome outcome(Scorecard card, ExpectationCheck.Result result, long nanos) {
    Optional<GroupResult> judgeError =
        Stream.concat(Stream.of(card.overall()), card.tests().values().stream())
            .filter(grade -> grade.verdict() == Verdict.JE)
            .findFirst();
    if (judgeError.isPresent()) {
      return SubmissionResult.outcome(
          submission,
          Status.ERROR,
          Verdict.JE,
          Diagnostic.of(ErrorCode.JUDGE_ERROR, judgeError.get().describe()),
          nanos);
    } else if (result.mismatch() != null) {
      return SubmissionResult.outcome(
          submission,
          Status.MISMATCH,
          result.verdict(),
          Diagnostic.of(null, result.mismatch()),
          nanos);
    }
    double best = context.problem().bestScore();
    double score = card.overall().score();
    Diagnostic remark =
        context.settings().scoring()
                && (submission.expectation().partial() || submission.isAccepted())
                && !isBest(score)
            ? Diagnostic.of(
                null,
                "scores "
                    + ScoreRange.text(score)
                    + (Double.isFinite(best) ? "; the best is " + ScoreRange.text(best) : ""))
            : null;
    return SubmissionResult.outcome(submission, Status.PASS, result.verdict(), remark, nanos);
  }

  /** Each test's run with the verdict and the score that it was graded with. */
  private Map<String, JudgementCache.Line> lines(Scorecard card) {
    Map<String, JudgementCache.Line> lines = new LinkedHashMap<>();
    for (PackageCase test : tests) {
      GroupResult grade = card.tests().get(test.name());
      if (grade != null) {
        JudgementCache.Line line = runs.run(test);
        Judgement run = line.judgement();
        BigDecimal score = context.settings().scoring() ? ScoreRange.rounded(grade.score()) : null;
        Judgement graded =
            new Judgement(
                grade.verdict(),
                run.cpuNanos(),
                run.wallNanos(),
                run.memoryKb(),
                score,
                grade.message(),
                "",
                "",
                "",
                null);
        lines.put(test.name(), new JudgementCache.Line(graded, line.reused()));
      }
    }
    return lines;
  }
}
