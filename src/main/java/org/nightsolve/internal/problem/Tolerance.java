package org.nightsolve.internal.problem;

import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.builtin.BuiltinProblem;
import org.nightsolve.internal.row.Status;

/**
 * How far a number may be from the right one. Meeting either bound suffices; with neither, numbers
 * are compared like any other word.
 */
public record Tolerance(@Nullable BigDecimal absolute, @Nullable BigDecimal relative) {
  public static final Tolerance NONE = new Tolerance(null, null);

  /** What Baekjoon allows in answers to towers. */
  public static final String TOWERS = "0.01";

  public static Tolerance of(BigDecimal error) {
    return new Tolerance(error, error);
  }

  /** Reckoned exactly, since in doubles 1.1 is more than 0.1 from 1, and 2^53 + 1 is 2^53. */
  public boolean allows(BigDecimal given, BigDecimal right) {
    if (given.compareTo(right) == 0) {
      return true;
    }
    BigDecimal error = given.subtract(right).abs();
    return (absolute != null && error.compareTo(absolute) <= 0)
        || (relative != null && error.compareTo(relative.multiply(right.abs())) <= 0);
  }

  /** As {@link #allows}, for one of the four problems, of which most allow no error. */
  public Status compare(BuiltinProblem problem, BigDecimal given, BigDecimal right) {
    return (problem.allowsTolerance() ? this : NONE).allows(given, right)
        ? Status.PASS
        : Status.MISMATCH;
  }
}
