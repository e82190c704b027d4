package org.nightsolve.internal.problem;

import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.row.Verdict;

/**
 * What a package asks of one of its submissions.
 *
 * @param overall the verdicts that it may get as a whole, as legacy folders and DOMjudge's tags
 *     ask; empty where only the rules ask
 * @param partial whether it is meant to fall short of the best score
 * @param exhaustive whether tests after the first failure are run, where they could get a verdict
 *     that is not permitted
 */
public record Expectation(
    Set<Verdict> overall, boolean partial, List<Rule> rules, boolean exhaustive) {
  /** The verdicts that rules speak of. */
  public static final Set<Verdict> ANY = Set.of(Verdict.AC, Verdict.WA, Verdict.TLE, Verdict.RTE);

  /**
   * One entry of {@code submissions.yaml}, or a folder's default.
   *
   * @param tests the tests and groups that it is about; null for all
   * @param permitted every test gets one of these
   * @param required some test gets one of these
   * @param message some judge message holds this
   */
  public record Rule(
      @Nullable Glob tests,
      Set<Verdict> permitted,
      Set<Verdict> required,
      ScoreRange score,
      String message,
      Bound bound) {
    public boolean covers(String test) {
      return tests == null || tests.covers(test);
    }
  }

  /** What the runs under a rule say of the time limit. */
  public enum Bound {
    NONE,
    /** They must all fit into it. */
    LOWER,
    /** The slowest must be beyond it. */
    UPPER
  }

  /** Whether some rule of this kind is about the test. */
  public boolean bounds(Bound bound, String test) {
    return rules(bound).stream().anyMatch(rule -> rule.covers(test));
  }

  public List<Rule> rules(Bound bound) {
    return rules.stream().filter(rule -> rule.bound() == bound).toList();
  }

  /** What still holds where only some tests are run: which verdicts are permitted. */
  public Expectation onSomeTests(boolean accepted) {
    return new Expectation(
        accepted ? Set.of(Verdict.AC) : Set.of(),
        false,
        rules.stream()
            .map(rule -> new Rule(rule.tests, rule.permitted, ANY, ScoreRange.ANY, "", Bound.NONE))
            .toList(),
        exhaustive);
  }
}
