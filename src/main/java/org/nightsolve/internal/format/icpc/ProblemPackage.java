package org.nightsolve.internal.format.icpc;

import java.util.List;
import java.util.Map;
import org.nightsolve.internal.problem.Problem;
import org.nightsolve.internal.problem.ScoreRange;
import org.nightsolve.internal.problem.Source;
import org.nightsolve.internal.row.Diagnostic;

/**
 * A package as read, whatever its version of the format.
 *
 * @param problem with the tests of sample and secret that have an answer
 * @param cases every input below {@code data/}
 * @param brokenFiles why files below {@code data/} are no test, by their paths
 */
public record ProblemPackage(
    Problem problem,
    PackageSettings settings,
    List<PackageCase> cases,
    Map<String, Diagnostic> brokenFiles,
    List<Source> inputValidators,
    List<Finding> findings) {

  /** Fails unless it says all that it takes to judge an output. */
  public void requireJudgeable() throws PackageException {
    for (Finding finding : findings) {
      if (finding.preventsJudging()) {
        throw new PackageException(finding);
      }
    }
  }

  /** The score that cannot be bettered; infinite where the package names none. */
  public double bestScore() {
    ScoreRange range = problem.top().scoring().range();
    return settings.minimize() ? range.min() : range.max();
  }
}
