package org.nightsolve.internal.verdict;

import java.math.BigDecimal;
import org.nightsolve.internal.builtin.BuiltinProblem;
import org.nightsolve.internal.row.Status;

/** How far an answer may be from the expected one, where its problem allows any distance. */
public record Tolerance(BigDecimal relative) {
  /** What the judge of towers allows. */
  public static final String JUDGE = "0.01";

  public Status compare(BuiltinProblem problem, BigDecimal answer, BigDecimal expected) {
    boolean agrees =
        problem.allowsTolerance() ? allows(answer, expected) : answer.compareTo(expected) == 0;
    return agrees ? Status.PASS : Status.MISMATCH;
  }

  /** Picocli asks at every start, and a record's own method is slow to link. */
  @Override
  public String toString() {
    return relative.toString();
  }

  boolean allows(BigDecimal answer, BigDecimal expected) {
    return answer.compareTo(expected) == 0
        || answer
                .subtract(expected)
                .abs()
                .compareTo(relative.multiply(expected.abs().max(BigDecimal.ONE)))
            <= 0;
  }
}
