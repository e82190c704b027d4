package org.nightsolve.internal.verdict;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import org.nightsolve.internal.problem.Group;
import org.nightsolve.internal.problem.Part;
import org.nightsolve.internal.problem.Problem;
import org.nightsolve.internal.problem.ScoreRange;
import org.nightsolve.internal.problem.Scoring;
import org.nightsolve.internal.problem.TestCase;
import org.nightsolve.internal.row.Judgement;
import org.nightsolve.internal.row.Verdict;

/**
 * Walks a problem's groups for one program, and has no more tests run than its result depends on.
 */
final class Scorer {
  /**
   * Gives the judgements on tests in their order, ending with the first failure if that is asked
   * for.
   */
  interface Judgements {
    List<Judgement> of(List<TestCase> tests, boolean untilFailure);
  }

  private final Problem problem;
  private final Judgements judgements;
  private final LegacyGrader grader;
  private final Map<String, Result> groups = new HashMap<>();
  private final Map<String, Result> tests = new LinkedHashMap<>();

  Scorer(Problem problem, Judgements judgements, LegacyGrader grader) {
    this.problem = problem;
    this.judgements = judgements;
    this.grader = grader;
  }

  Scorecard score() {
    return card(group(problem.top()));
  }

  private Scorecard card(Result overall) {
    return new Scorecard(problem, overall, groups, tests);
  }

  private Result group(Group group) {
    Scoring rules = group.scoring();
    Result result =
        rules instanceof Scoring.Legacy legacy
            ? byGrader(group, legacy)
            : rules instanceof Scoring.Aggregation aggregation
                ? byAggregation(group, aggregation)
                : byPoints(group);
    boolean counts = result.isAccepted() || rules instanceof Scoring.Aggregation;
    if (problem.scored()
        && counts
        && !group.parts().isEmpty()
        && !rules.range().contains(result.score())) {
      result =
          Result.judgeError(
              group.path(),
              "the score "
                  + ScoreRange.text(result.score())
                  + " is outside the group's range, "
                  + rules.range());
    }
    groups.put(group.name(), result);
    return result;
  }

  private Result byPoints(Group group) {
    List<Result> results =
        parts(group, false, (test, judgement) -> new Result(judgement, 0, test.path()));
    Result first = firstFailure(results).orElse(Result.accepted(0));
    return first.withScore(
        card(first).points(group) + results.stream().mapToDouble(Result::score).sum());
  }

  private Result byGrader(Group group, Scoring.Legacy rules) {
    List<Result> results =
        parts(
            group,
            rules.breakOnReject(),
            (test, judgement) -> {
              BigDecimal given = judgement.feedback().score();
              double usual = judgement.accepted() ? rules.acceptScore() : rules.rejectScore();
              return new Result(
                  judgement,
                  given == null || !judgement.accepted() ? usual : given.doubleValue(),
                  test.path());
            });
    return results.isEmpty()
        ? Result.accepted(0)
        : firstJudgeError(results).orElseGet(() -> grader.grade(group, rules, results));
  }

  private Result byAggregation(Group group, Scoring.Aggregation rules) {
    for (String required : rules.requirePass()) {
      Result earlier = groups.get(required);
      if (earlier != null && !earlier.isAccepted()) {
        Judgement skipped =
            Judgement.of(
                earlier.verdict(), "it is not run, as its group requires a pass on " + required);
        group.tests().forEach(test -> tests.put(test.name(), new Result(skipped, 0, test.path())));
        group.tree().forEach(below -> groups.put(below.name(), earlier.withScore(0)));
        return earlier.withScore(0);
      }
    }
    double each =
        rules.mode() == Scoring.Mode.SUM
            ? rules.maxScore() / group.parts().size()
            : rules.maxScore();
    boolean testsScore = problem.scored() && rules.mode() != Scoring.Mode.PASS_FAIL;
    List<Result> results =
        parts(
            group,
            !problem.scored(),
            (test, judgement) ->
                testsScore && judgement.accepted()
                    ? scored(test, judgement, each)
                    : unscored(test, judgement));
    Optional<Result> failure = firstJudgeError(results).or(() -> firstFailure(results));
    double score =
        switch (rules.mode()) {
          case PASS_FAIL -> failure.isEmpty() ? rules.maxScore() : 0;
          case SUM -> results.stream().mapToDouble(Result::score).sum();
          case MIN -> results.stream().mapToDouble(Result::score).min().orElse(0);
        };
    return failure.orElse(Result.accepted(0)).withScore(problem.scored() ? score : 0);
  }

  /**
   * A test that is rejected, or is passed or failed with its group. The format ignores a sample's
   * score.
   */
  private Result unscored(TestCase test, Judgement judgement) {
    Judgement.Feedback given = judgement.feedback();
    if ((given.score() == null && given.share() == null)
        || (problem.scored() && test.name().startsWith("sample/"))) {
      return new Result(judgement, 0, test.path());
    }
    return Result.judgeError(
        test.path(),
        "the output validator wrote a score for "
            + (judgement.accepted()
                ? "a test that is only passed or failed"
                : "an output that it rejected"));
  }

  /** An accepted test's part of its group's score, as far as the checker grants it. */
  private static Result scored(TestCase test, Judgement judgement, double max) {
    BigDecimal given = judgement.feedback().score();
    BigDecimal share = judgement.feedback().share();
    double score =
        given != null ? given.doubleValue() : share == null ? max : max * share.doubleValue();
    if (share != null && given != null) {
      return Result.judgeError(
          test.path(), "the output validator wrote both score.txt and score_multiplier.txt");
    } else if (!Double.isFinite(score)) {
      return Result.judgeError(
          test.path(),
          "the output validator wrote no score.txt, which a group without a max_score needs");
    } else if (!new ScoreRange(0, max).contains(score)) {
      return Result.judgeError(
          test.path(),
          "the output validator gave "
              + ScoreRange.text(score)
              + " points, but the test is worth "
              + ScoreRange.text(max));
    }
    return new Result(judgement, score, test.path());
  }

  /** The parts' results in order. Tests that follow each other are judged together. */
  private List<Result> parts(
      Group group, boolean untilFailure, BiFunction<TestCase, Judgement, Result> scorer) {
    List<Part> parts = group.parts();
    List<Result> results = new ArrayList<>();
    while (results.size() < parts.size()
        && (!untilFailure || results.isEmpty() || results.get(results.size() - 1).isAccepted())) {
      if (parts.get(results.size()) instanceof Group subgroup) {
        results.add(group(subgroup));
        continue;
      }
      List<TestCase> batch =
          parts.stream()
              .skip(results.size())
              .takeWhile(TestCase.class::isInstance)
              .map(TestCase.class::cast)
              .toList();
      List<Judgement> judged = judgements.of(batch, untilFailure);
      for (int i = 0; i < judged.size(); i++) {
        Result result = scorer.apply(batch.get(i), judged.get(i));
        tests.put(batch.get(i).name(), result);
        results.add(result);
      }
    }
    return results;
  }

  private static Optional<Result> firstFailure(List<Result> results) {
    return results.stream().filter(result -> !result.isAccepted()).findFirst();
  }

  private static Optional<Result> firstJudgeError(List<Result> results) {
    return results.stream().filter(result -> result.verdict() == Verdict.JE).findFirst();
  }
}
