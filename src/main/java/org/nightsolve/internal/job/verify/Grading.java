package org.nightsolve.internal.job.verify;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import org.nightsolve.internal.format.icpc.PackageCase;
import org.nightsolve.internal.format.icpc.ScoreRange;
import org.nightsolve.internal.format.icpc.TestGroup;
import org.nightsolve.internal.format.icpc.TestGroup.Mode;
import org.nightsolve.internal.format.icpc.TestNode;
import org.nightsolve.internal.row.Judgement;
import org.nightsolve.internal.row.Verdict;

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
    GroupResult grade(TestGroup group, List<String> flags, List<GroupResult> results);
  }

  private final boolean scoring;
  private final Runner runner;
  private final CustomGrader customGrader;
  private final Map<String, GroupResult> groups = new HashMap<>();
  private final Map<String, GroupResult> tests = new LinkedHashMap<>();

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

  private GroupResult group(TestGroup group) {
    GroupResult grade =
        group.rules() instanceof TestGroup.Grader grader
            ? byGrader(group, grader)
            : byAggregation(group, (TestGroup.Aggregation) group.rules());
    ScoreRange range = group.rules().range();
    boolean scored = grade.isAccepted() || group.rules() instanceof TestGroup.Aggregation;
    if (scoring && scored && !group.children().isEmpty() && !range.contains(grade.score())) {
      grade =
          GroupResult.judgeError(
              group,
              "the score "
                  + ScoreRange.text(grade.score())
                  + " is outside the group's range, "
                  + range);
    }
    groups.put(group.name(), grade);
    return grade;
  }

  private GroupResult byGrader(TestGroup group, TestGroup.Grader rules) {
    List<GroupResult> results =
        children(
            group,
            rules.breakOnReject(),
            (test, run) -> {
              double usual =
                  run.verdict() == Verdict.AC ? rules.acceptScore() : rules.rejectScore();
              return GroupResult.of(
                  test, run, run.score() == null ? usual : run.score().doubleValue());
            });
    if (results.isEmpty()) {
      return GroupResult.accepted(0);
    }
    return firstJudgeError(results)
        .orElseGet(
            () ->
                rules.custom()
                    ? customGrader.grade(group, rules.flags(), results)
                    : DefaultGrader.grade(results, rules.flags()));
  }

  private GroupResult byAggregation(TestGroup group, TestGroup.Aggregation rules) {
    for (String required : rules.requirePass()) {
      GroupResult earlier = groups.get(required);
      if (earlier != null && !earlier.isAccepted()) {
        return earlier.withScore(0);
      }
    }
    double each =
        rules.mode() == Mode.SUM ? rules.maxScore() / group.children().size() : rules.maxScore();
    boolean testsScore = scoring && rules.mode() != Mode.PASS_FAIL;
    List<GroupResult> results =
        children(
            group,
            !scoring,
            (test, run) -> testsScore ? scored(test, run, each) : GroupResult.of(test, run, 0));
    Optional<GroupResult> failure =
        firstJudgeError(results)
            .or(() -> results.stream().filter(result -> !result.isAccepted()).findFirst());
    double score =
        switch (rules.mode()) {
          case PASS_FAIL -> failure.isEmpty() ? rules.maxScore() : 0;
          case SUM -> results.stream().mapToDouble(GroupResult::score).sum();
          case MIN -> results.stream().mapToDouble(GroupResult::score).min().orElse(0);
        };
    return failure.orElse(GroupResult.accepted(0)).withScore(scoring ? score : 0);
  }

  /** A test's share of its group's score, as far as the output validator grants it. */
  private static GroupResult scored(PackageCase test, Judgement run, double max) {
    if (run.verdict() != Verdict.AC) {
      return GroupResult.of(test, run, 0);
    }
    BigDecimal multiplier = run.scoreMultiplier();
    double score =
        run.score() != null
            ? run.score().doubleValue()
            : multiplier == null ? max : max * multiplier.doubleValue();
    if (multiplier != null && run.score() != null) {
      return new GroupResult(
          Verdict.JE,
          0,
          test.path(),
          "the output validator wrote both score.txt and score_multiplier.txt");
    } else if (!Double.isFinite(score)) {
      return new GroupResult(
          Verdict.JE,
          0,
          test.path(),
          "the output validator wrote no score.txt, which a group without a max_score needs");
    } else if (!new ScoreRange(0, max).contains(score)) {
      return new GroupResult(
          Verdict.JE,
          0,
          test.path(),
          "the output validator gave "
              + ScoreRange.text(score)
              + " points, but the test is worth "
              + ScoreRange.text(max));
    }
    return GroupResult.of(test, run, score);
  }

  /** The children's results in order. Tests that follow each other are handed over together. */
  private List<GroupResult> children(
      TestGroup group,
      boolean untilFailure,
      BiFunction<PackageCase, Judgement, GroupResult> scorer) {
    List<TestNode> children = group.children();
    List<GroupResult> results = new ArrayList<>();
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
        GroupResult grade = scorer.apply(batch.get(i), runs.get(i));
        tests.put(batch.get(i).name(), grade);
        results.add(grade);
      }
    }
    return results;
  }

  private static Optional<GroupResult> firstJudgeError(List<GroupResult> results) {
    return results.stream().filter(result -> result.verdict() == Verdict.JE).findFirst();
  }
}
