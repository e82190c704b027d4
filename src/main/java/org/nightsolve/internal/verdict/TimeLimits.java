package org.nightsolve.internal.verdict;

import java.io.IOException;
import java.time.Duration;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.nightsolve.internal.base.Parallel;
import org.nightsolve.internal.problem.Expectation;
import org.nightsolve.internal.problem.Problem;
import org.nightsolve.internal.problem.Settings;
import org.nightsolve.internal.problem.Solution;
import org.nightsolve.internal.problem.TestCase;
import org.nightsolve.internal.problem.Timing;
import org.nightsolve.internal.row.Judgement;
import org.nightsolve.internal.row.Verdict;

/** Derives a package's time limit from the solutions that must fit into it. */
public final class TimeLimits {
  /** What those solutions get, before there is a limit. */
  public static final Duration PROVISIONAL = Duration.ofSeconds(30);

  private static final int MAX_SECOND_MEASUREMENTS = 8;

  private record Bound(Evaluation evaluation, TestCase test) {
    Duration time() {
      return evaluation.judged(test).judgement().time();
    }
  }

  private TimeLimits() {}

  public static boolean isDerived(Problem problem) {
    return Settings.DERIVED.equals(problem.settings().find(Settings.TIME_LIMIT));
  }

  /**
   * Empty if no such solution can be run. An execution that only just raises the limit is measured
   * again, alone, so that load does not decide.
   */
  public static Optional<Duration> derive(Evaluator evaluator, Problem problem) {
    Problem provisional =
        problem.with(Settings.TIME_LIMIT, PROVISIONAL).with(Settings.SLOW_MARGIN, 1.0);
    List<List<Bound>> bySolution =
        Parallel.map(problem.solutions(), solution -> bounds(evaluator, provisional, solution))
            .stream()
            .flatMap(Optional::stream)
            .toList();
    if (bySolution.isEmpty()) {
      return Optional.empty();
    }
    Timing timing = problem.timing();
    Set<Bound> measuredAgain = new HashSet<>();
    while (true) {
      Bound slowest =
          bySolution.stream()
              .flatMap(List::stream)
              .max(Comparator.comparing(Bound::time))
              .orElse(null);
      Duration time = slowest == null ? Duration.ZERO : slowest.time();
      Duration limit = timing.limitFor(time);
      if (slowest == null
          || limit.equals(timing.limitFor(Timing.times(time, 1 / Measurement.NEAR_MISS)))
          || slowest.evaluation.judged(slowest.test).reused()
          || measuredAgain.size() == MAX_SECOND_MEASUREMENTS
          || !measuredAgain.add(slowest)) {
        return Optional.of(limit);
      }
      slowest.evaluation.judgeAgain(slowest.test);
    }
  }

  private static Optional<List<Bound>> bounds(
      Evaluator evaluator, Problem problem, Solution solution) {
    Expectation asked = solution.expectation();
    List<TestCase> tests =
        problem.tests().stream()
            .filter(test -> asked.bounds(Expectation.Bound.LOWER, test.name()))
            .toList();
    try {
      Evaluation evaluation = new Evaluation(evaluator, problem, solution.source());
      if (tests.isEmpty() || evaluation.failure().isPresent()) {
        return Optional.empty();
      }
      boolean stopsEarly = !problem.scored() && !asked.exhaustive();
      List<Judgement> judgements =
          evaluation.judge(
              tests,
              1,
              judgement -> stopsEarly ? !judgement.accepted() : judgement.verdict() == Verdict.TLE);
      return Optional.of(
          IntStream.range(0, judgements.size())
              .filter(i -> judgements.get(i).verdict() != Verdict.TLE)
              .mapToObj(i -> new Bound(evaluation, tests.get(i)))
              .toList());
    } catch (IOException e) {
      return Optional.empty(); // The solution's own row gives the cause.
    }
  }
}
