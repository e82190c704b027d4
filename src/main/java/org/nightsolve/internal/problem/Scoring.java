package org.nightsolve.internal.problem;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How a group's verdict and score come from those of its parts. A problem has one kind throughout.
 */
public sealed interface Scoring {
  /** The scores that the group may get. */
  ScoreRange range();

  /**
   * A folder's {@code points}. The points of its subfolders are added to them.
   *
   * @param byTest whether its tests share them, and need not all pass
   */
  record Points(double points, boolean byTest) implements Scoring {
    @Override
    public ScoreRange range() {
      return ScoreRange.ANY;
    }
  }

  /**
   * The legacy package format's rules, from {@code testdata.yaml}.
   *
   * @param grader the package's own; null for the default one
   */
  record Legacy(
      boolean breakOnReject,
      @Nullable Source grader,
      List<String> flags,
      double acceptScore,
      double rejectScore,
      ScoreRange range)
      implements Scoring {}

  /**
   * The new package format's rules, from {@code test_group.yaml}.
   *
   * @param maxScore infinite for {@code unbounded}
   * @param requirePass the groups that must be passed for this one to be run
   */
  record Aggregation(Mode mode, double maxScore, List<String> requirePass) implements Scoring {
    @Override
    public ScoreRange range() {
      return new ScoreRange(0, maxScore);
    }
  }

  /** The values of {@code score_aggregation}. */
  enum Mode {
    PASS_FAIL,
    SUM,
    MIN
  }
}
