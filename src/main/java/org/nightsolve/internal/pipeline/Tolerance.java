package org.nightsolve.internal.pipeline;

import java.math.BigDecimal;
import org.nightsolve.internal.problem.Problem;
import org.nightsolve.internal.result.Status;

/** How far an answer may be from the expected one, where its problem allows any distance. */
public record Tolerance(BigDecimal relative) {
  /** What the judge of towers allows. */
  public static final String JUDGE = "0.01";

  public Status compare(Problem problem, BigDecimal answer, BigDecimal expected) {
    boolean agrees =
        answer.compareTo(expected) == 0
            || (problem.allowsTolerance()
                && answer
                        .subtract(expected)
                        .abs()
                        .compareTo(relative.multiply(expected.abs().max(BigDecimal.ONE)))
                    <= 0);
    return agrees ? Status.PASS : Status.MISMATCH;
  }
}
