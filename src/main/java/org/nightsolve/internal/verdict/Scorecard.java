package org.nightsolve.internal.verdict;

import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.nightsolve.internal.problem.Group;
import org.nightsolve.internal.problem.Problem;
import org.nightsolve.internal.problem.Scoring;
import org.nightsolve.internal.row.Verdict;

/**
 * How a program did on a problem.
 *
 * @param groups by name; one that was not reached is absent
 * @param tests by name, in the order of judging; one that was not run is absent
 */
public record Scorecard(
    Problem problem, Result overall, Map<String, Result> groups, Map<String, Result> tests) {

  public Optional<Result> judgeError() {
    return Stream.concat(Stream.of(overall), tests.values().stream())
        .filter(result -> result.verdict() == Verdict.JE)
        .findFirst();
  }

  /** By the problem's rules, or else the percentage of its tests that were passed. */
  public double score() {
    if (!problem.scored()) {
      return 100 * share(problem.top());
    }
    return problem.top().scoring() instanceof Scoring.Legacy && !overall.isAccepted()
        ? 0
        : overall.score();
  }

  /** A folder's own points, without those of its subfolders. */
  public double points(Group folder) {
    Scoring.Points rules = (Scoring.Points) folder.scoring();
    double share = share(folder);
    return rules.points() * (rules.byTest() ? share : Math.floor(share));
  }

  /** The mean of what the group's tests earn, from 0 to 1. A checker may give a test a part. */
  private double share(Group group) {
    return group.tests().stream()
        .map(test -> tests.get(test.name()))
        .mapToDouble(
            result ->
                result == null
                    ? 0
                    : result.judgement().feedback().share() != null
                        ? result.judgement().feedback().share().doubleValue()
                        : result.isAccepted() ? 1 : 0)
        .average()
        .orElse(0);
  }
}
