package org.nightsolve.internal.format.icpc;

import java.util.ArrayList;
import java.util.List;

/**
 * A folder of tests that is graded as one.
 *
 * @param children in the order in which they are run
 */
public record TestGroup(String name, Rules rules, List<TestNode> children) implements TestNode {
  /** How a group's result comes from those of its children. A package has one kind throughout. */
  public sealed interface Rules {
    /** The scores that the group may get. */
    ScoreRange range();
  }

  /** The legacy format's rules, from {@code testdata.yaml}. */
  public record Grader(
      boolean breakOnReject,
      boolean custom,
      List<String> flags,
      double acceptScore,
      double rejectScore,
      ScoreRange range)
      implements Rules {}

  /**
   * The new format's rules, from {@code test_group.yaml}.
   *
   * @param maxScore infinite for {@code unbounded}
   * @param requirePass the groups that must be passed for this one to be run
   */
  public record Aggregation(Mode mode, double maxScore, List<String> requirePass) implements Rules {
    @Override
    public ScoreRange range() {
      return new ScoreRange(0, maxScore);
    }
  }

  /** The values of {@code score_aggregation}. */
  public enum Mode {
    PASS_FAIL,
    SUM,
    MIN
  }

  /** Every test case below this group, in order. */
  public List<PackageCase> cases() {
    List<PackageCase> cases = new ArrayList<>();
    for (TestNode child : children) {
      if (child instanceof TestGroup group) {
        cases.addAll(group.cases());
      } else {
        cases.add((PackageCase) child);
      }
    }
    return cases;
  }

  public List<TestGroup> groups() {
    return children.stream()
        .filter(TestGroup.class::isInstance)
        .map(TestGroup.class::cast)
        .toList();
  }
}
