package org.nightsolve.internal.job.verify;

import java.math.BigDecimal;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.base.Words;
import org.nightsolve.internal.exec.Unbuilt;
import org.nightsolve.internal.format.icpc.Finding;
import org.nightsolve.internal.format.icpc.PackageSettings;
import org.nightsolve.internal.format.icpc.ProblemPackage;
import org.nightsolve.internal.problem.Expectation;
import org.nightsolve.internal.problem.Problem;
import org.nightsolve.internal.problem.ScoreRange;
import org.nightsolve.internal.problem.Settings;
import org.nightsolve.internal.problem.Solution;
import org.nightsolve.internal.problem.TestCase;
import org.nightsolve.internal.problem.Timing;
import org.nightsolve.internal.row.Diagnostic;
import org.nightsolve.internal.row.ErrorCode;
import org.nightsolve.internal.row.Judgement;
import org.nightsolve.internal.row.Outcome;
import org.nightsolve.internal.row.Status;
import org.nightsolve.internal.row.Verdict;
import org.nightsolve.internal.verdict.Evaluation;
import org.nightsolve.internal.verdict.Result;
import org.nightsolve.internal.verdict.Scorecard;

/**
 * Holds one submission against what its package asks of it, and against the margins of the time
 * limit.
 *
 * @param limitIsGiven whether the time limit is the command line's, and so no fault of the package
 */
record SubmissionCheck(
    ProblemPackage read,
    Problem problem,
    Solution solution,
    String prefix,
    boolean limitIsGiven,
    boolean allTests) {

  Verification.Submission unbuilt(Unbuilt failure) {
    boolean asked = solution.expectation().overall().contains(failure.verdict());
    return new Verification.Submission(
        solution,
        outcome(
            asked ? Status.PASS : Status.ERROR,
            failure.verdict(),
            Diagnostic.of(asked ? null : failure.verdict().code(), failure.reason()),
            Outcome.ABSENT),
        null,
        null,
        List.of(failure.line(prefix + path())),
        List.of());
  }

  Verification.Submission of(Evaluation evaluation) {
    Scorecard card = allTests ? evaluation.scoreAll() : score(evaluation, 1);
    List<Finding> findings = new ArrayList<>();
    checkLowerMargin(card).ifPresent(findings::add);
    checkScores(card).ifPresent(findings::add);
    ExpectationCheck.Match result = withExtraTime(evaluation, card, findings);
    // A submission that already fails its expectation needs no check of its margin.
    findings.addAll(result.mismatch() == null ? checkUpperMargin(evaluation) : List.of());
    if (result.mismatch() == null && !solution.isAccepted()) {
      evaluation.expectTimeouts();
    }
    BigDecimal score =
        problem.scored() && card.judgeError().isEmpty() ? ScoreRange.rounded(card.score()) : null;
    if (solution.expectation().partial() && card.overall().isAccepted() && isBest(card)) {
      findings.add(Finding.Kind.FULL_SCORE.of(path() + " gets the full score, " + score));
    } else if (solution.isAccepted()
        && score != null
        && result.mismatch() == null
        && Double.isFinite(read.bestScore())
        && !isBest(card)) {
      findings.add(
          Finding.Kind.BELOW_FULL_SCORE.of(
              path()
                  + " scores "
                  + score.toPlainString()
                  + ", and the best is "
                  + ScoreRange.text(read.bestScore())));
    }
    return new Verification.Submission(
        solution,
        outcome(card, result),
        score,
        card,
        evaluation.lines(prefix + path(), prefix, card),
        findings);
  }

  private String path() {
    return solution.source().path();
  }

  private ExpectationCheck expectation() {
    return new ExpectationCheck(solution.expectation());
  }

  /** With so many times the limit, it is run on what its score and its rules depend on. */
  private Scorecard score(Evaluation evaluation, double factor) {
    Scorecard card = evaluation.score(factor);
    for (List<TestCase> more = expectation().stillNeeded(card);
        !more.isEmpty();
        more = expectation().stillNeeded(card)) {
      evaluation.add(card, more, factor, true);
    }
    return card;
  }

  /**
   * The legacy format warns of a result that changes within the safety margin, and lets the better
   * of the two count, as the limit depends on the machine. An accepted submission must fit.
   */
  private ExpectationCheck.Match withExtraTime(
      Evaluation evaluation, Scorecard card, List<Finding> findings) {
    ExpectationCheck.Match result = expectation().check(card);
    if (solution.expectation().overall().isEmpty()
        || solution.isAccepted()
        || card.tests().values().stream().noneMatch(test -> test.verdict() == Verdict.TLE)) {
      return result;
    }
    Scorecard longer = score(evaluation, problem.timing().slowMargin());
    if (!summary(card).equals(summary(longer))) {
      findings.add(
          Finding.Kind.TIGHT_TIME_LIMIT.of(
              path()
                  + " gets "
                  + summary(card)
                  + " with "
                  + Words.seconds(limit())
                  + ", but "
                  + summary(longer)
                  + " with "
                  + Words.seconds(slow())));
    }
    ExpectationCheck.Match second = expectation().check(longer);
    return result.mismatch() != null && second.mismatch() == null ? second : result;
  }

  /**
   * A legacy validator gives a score exactly if it accepts, and the package says that it scores.
   */
  private Optional<Finding> checkScores(Scorecard card) {
    boolean declared = read.settings().validatorScores();
    return card.tests().values().stream()
        .filter(
            test ->
                read.settings().format() == PackageSettings.Format.LEGACY
                    && (test.judgement().feedback().score() != null)
                        != (declared && test.isAccepted()))
        .findFirst()
        .map(
            test ->
                Finding.Kind.FRAGILE_VALIDATOR.of(
                    "the output validator writes "
                        + (!test.isAccepted()
                            ? "a score for an output that it rejects"
                            : declared
                                ? "no score, though \"validation\" has score"
                                : "a score, though \"validation\" lacks score")));
  }

  private Optional<Finding> checkLowerMargin(Scorecard card) {
    Timing timing = problem.timing();
    // A legacy multiplier is a way to derive a limit, and says nothing of one that is given.
    double margin =
        read.settings().format() == PackageSettings.Format.LEGACY
            ? Math.min(timing.acceptedMargin(), timing.slowMargin())
            : timing.acceptedMargin();
    return card.tests().entrySet().stream()
        .filter(test -> solution.expectation().bounds(Expectation.Bound.LOWER, test.getKey()))
        .map(Map.Entry::getValue)
        .max(Comparator.comparing(test -> test.judgement().time()))
        .filter(
            test ->
                test.verdict() != Verdict.TLE
                    && Timing.times(test.judgement().time(), margin).compareTo(limit()) > 0)
        .map(
            test ->
                Finding.Kind.TIGHT_TIME_LIMIT.of(
                    path()
                        + " takes "
                        + Words.duration(test.judgement().time())
                        + " on "
                        + test.where()
                        + ", which is close to the time limit of "
                        + Words.seconds(limit())));
  }

  private List<Finding> checkUpperMargin(Evaluation evaluation) {
    List<Finding> findings = new ArrayList<>();

    Finding.Kind kind = limitIsGiven ? Finding.Kind.TIGHT_TIME_LIMIT : Finding.Kind.BAD_PACKAGE;
    for (Expectation.Rule rule : solution.expectation().rules(Expectation.Bound.UPPER)) {
      List<TestCase> tests =
          problem.tests().stream().filter(test -> rule.covers(test.name())).toList();
      List<Judgement> judgements =
          evaluation.judge(
              tests,
              problem.timing().slowMargin(),
              judgement -> judgement.verdict() == Verdict.TLE);
      if (!tests.isEmpty()
          && judgements.stream().noneMatch(judgement -> judgement.verdict() == Verdict.TLE)) {
        Judgement slowest = Collections.max(judgements, Comparator.comparing(Judgement::time));
        findings.add(
            kind.of(
                "the time limit of "
                    + Words.seconds(limit())
                    + " is too close to a slow submission: "
                    + path()
                    + " takes "
                    + Words.duration(slowest.time())
                    + " on "
                    + tests.get(judgements.indexOf(slowest)).path()
                    + ", its slowest test, but must take "
                    + Words.seconds(slow())));
      }
    }
    return findings;
  }

  private Duration limit() {
    return problem.settings().get(Settings.TIME_LIMIT);
  }

  private Duration slow() {
    return Timing.times(limit(), problem.timing().slowMargin());
  }

  private String summary(Scorecard card) {
    Result overall = card.overall();
    return overall.verdict()
        + (problem.scored() && overall.isAccepted()
            ? " (" + ScoreRange.text(overall.score()) + ")"
            : "");
  }

  private boolean isBest(Scorecard card) {
    return Math.abs(card.overall().score() - read.bestScore()) <= ScoreRange.PRECISION;
  }

  private Outcome outcome(Scorecard card, ExpectationCheck.Match result) {
    long nanos =
        card.tests().values().stream()
            .mapToLong(test -> test.judgement().time().toNanos())
            .max()
            .orElse(Outcome.ABSENT);
    Optional<Result> judgeError = card.judgeError();
    if (judgeError.isPresent()) {
      return outcome(
          Status.ERROR,
          Verdict.JE,
          Diagnostic.of(ErrorCode.JUDGE_ERROR, judgeError.get().describe()),
          nanos);
    } else if (result.mismatch() != null) {
      return outcome(
          Status.MISMATCH, result.verdict(), Diagnostic.of(null, result.mismatch()), nanos);
    }
    boolean fallsShort =
        problem.scored()
            && (solution.expectation().partial() || solution.isAccepted())
            && !isBest(card);
    String best =
        Double.isFinite(read.bestScore())
            ? "; the best is " + ScoreRange.text(read.bestScore())
            : "";
    return outcome(
        Status.PASS,
        result.verdict(),
        fallsShort
            ? Diagnostic.of(null, "scores " + ScoreRange.text(card.overall().score()) + best)
            : null,
        nanos);
  }

  private Outcome outcome(
      Status status, Verdict verdict, @Nullable Diagnostic diagnostic, long nanos) {
    return Outcome.ofProgram(status, verdict, expectation().asked(), diagnostic, nanos);
  }
}
