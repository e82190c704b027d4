package org.nightsolve.internal.job.verify;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import org.nightsolve.internal.model.Judgement;
import org.nightsolve.internal.model.Verdict;
import org.nightsolve.internal.testset.icpc.PackageCase;
import org.nightsolve.internal.testset.icpc.ScoreRange;
import org.nightsolve.internal.testset.icpc.TestGroup;
import org.nightsolve.internal.testset.icpc.TestGroup.Mode;
import org.nightsolve.internal.testset.icpc.TestNode;

/**
 * Walks a package's groups for one submission, and runs no more tests than its result depends on.
 */
final class Grading {
  /** Runs the submission. */
  interface Runner {
    /** Judgements for the tests in order, ending with the first failure if that is asked for. */
    List<Judgement> judge(List<PackageCase> tests, boolean untilFailure);
  }

  /** The package's own grader. */
  interface CustomGrader {
    Grade grade(TestGroup group, List<String> flags, List<Grade> results);
  }

  private final boolean scoring;
  private final Runner runner;
  private final CustomGrader customGrader;
  private final Map<String, Grade> groups = new HashMap<>();
  private final Map<String, Grade> tests = new LinkedHashMap<>();

  private Grading(boolean scoring, Runner runner, CustomGrader customGrader) {
    this.scoring = scoring;
    this.runner = runner;
    this.customGrader = customGrader;
  }

  static Scorecard grade(
      TestGroup data, boolean scoring, Runner runner, CustomGrader customGrader) {
    Grading grading = new Grading(scoring, runner, customGrader);
    return new Scorecard(grading.group(data), grading.groups, grading.tests);
  }

  private Grade group(TestGroup group) {
    Grade grade =
        group.rules() instanceof TestGroup.Grader grader
            ? byGrader(group, grader)
            : byAggregation(group, (TestGroup.Aggregation) group.rules());
    ScoreRange range = group.rules().range();
    boolean scored = grade.isAccepted() || group.rules() instanceof TestGroup.Aggregation;
    if (scoring && scored && !group.children().isEmpty() && !range.contains(grade.score())) {
      grade =
          Grade.judgeError(
              group,
              "the score "
                  + ScoreRange.text(grade.score())
                  + " is outside the group's range, "
                  + range);
    }
    groups.put(group.name(), grade);
    return grade;
  }

  private Grade byGrader(TestGroup group, TestGroup.Grader rules) {
    List<Grade> results =
        children(
            group,
            rules.breakOnReject(),
            (test, run) -> {
              double usual =
                  run.verdict() == Verdict.AC ? rules.acceptScore() : rules.rejectScore();
              return Grade.of(test, run, run.score() == null ? usual : run.score().doubleValue());
            });
    if (results.isEmpty()) {
      return Grade.accepted(0);
    }
    return firstJudgeError(results)
        .orElseGet(
            () ->
                rules.custom()
                    ? customGrader.grade(group, rules.flags(), results)
                    : DefaultGrader.grade(results, rules.flags()));
  }

  private Grade byAggregation(TestGroup group, TestGroup.Aggregation rules) {
    for (String required : rules.requirePass()) {
      Grade earlier = groups.get(required);
      if (earlier != null && !earlier.isAccepted()) {
        return earlier.withScore(0);
      }
    }
    double each =
        rules.mode() == Mode.SUM ? rules.maxScore() / group.children().size() : rules.maxScore();
    boolean testsScore = scoring && rules.mode() != Mode.PASS_FAIL;
    List<Grade> results =
        children(
            group,
            !scoring,
            (test, run) -> testsScore ? scored(test, run, each) : Grade.of(test, run, 0));
    Optional<Grade> failure =
        firstJudgeError(results)
            .or(() -> results.stream().filter(result -> !result.isAccepted()).findFirst());
    double score =
        switch (rules.mode()) {
          case PASS_FAIL -> failure.isEmpty() ? rules.maxScore() : 0;
          case SUM -> results.stream().mapToDouble(Grade::score).sum();
          case MIN -> results.stream().mapToDouble(Grade::score).min().orElse(0);
        };
    return failure.orElse(Grade.accepted(0)).withScore(scoring ? score : 0);
  }

  /** A test's share of its group's score, as far as the output validator grants it. */
  private static Grade scored(PackageCase test, Judgement run, double max) {
    if (run.verdict() != Verdict.AC) {
      return Grade.of(test, run, 0);
    }
    BigDecimal multiplier = run.scoreMultiplier();
    double score =
        run.score() != null
            ? run.score().doubleValue()
            : multiplier == null ? max : max * multiplier.doubleValue();
    if (multiplier != null && run.score() != null) {
      return new Grade(
          Verdict.JE,
          0,
          test.path(),
          "the output validator wrote both score.txt and score_multiplier.txt");
    } else if (!Double.isFinite(score)) {
      return new Grade(
          Verdict.JE,
          0,
          test.path(),
          "the output validator wrote no score.txt, which a group without a max_score needs");
    } else if (!new ScoreRange(0, max).contains(score)) {
      return new Grade(
          Verdict.JE,
          0,
          test.path(),
          "the output validator gave "
              + ScoreRange.text(score)
              + " points, but the test is worth "
              + ScoreRange.text(max));
    }
    return Grade.of(test, run, score);
  }

  /** The children's results in order. Tests that follow each other are handed over together. */
  private List<Grade> children(
      TestGroup group, boolean untilFailure, BiFunction<PackageCase, Judgement, Grade> scorer) {
    List<TestNode> children = group.children();
    List<Grade> results = new ArrayList<>();
    while (results.size() < children.size()
        && (!untilFailure || results.isEmpty() || results.get(results.size() - 1).isAccepted())) {
      if (children.get(results.size()) instanceof TestGroup subgroup) {
        results.add(group(subgroup));
        continue;
      }
      List<PackageCase> batch =
          children.stream()
              .skip(results.size())
              .takeWhile(PackageCase.class::isInstance)
              .map(PackageCase.class::cast)
              .toList();
      List<Judgement> runs = runner.judge(batch, untilFailure);
      for (int i = 0; i < runs.size(); i++) {
        Grade grade = scorer.apply(batch.get(i), runs.get(i));
        tests.put(batch.get(i).name(), grade);
        results.add(grade);
      }
    }
    return results;
  }

  private static Optional<Grade> firstJudgeError(List<Grade> results) {
    return results.stream().filter(result -> result.verdict() == Verdict.JE).findFirst();
  }
}
