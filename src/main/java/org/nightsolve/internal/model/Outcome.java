package org.nightsolve.internal.model;

import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;

/**
 * How one case came out, or a whole file that has no answers.
 *
 * @param caseNumber from 1, or {@link #ABSENT} for a whole file
 * @param fault present for every failing status but a mismatch, whose numbers speak for themselves
 * @param size the case's, or {@link #ABSENT}
 * @param solveNanos the time taken, or {@link #ABSENT}
 */
public record Outcome(
    int caseNumber,
    Status status,
    @Nullable BigDecimal answer,
    @Nullable BigDecimal expected,
    @Nullable Diagnostic fault,
    int size,
    long solveNanos) {
  /**
   * Stands for a number that is not there; a file may have a million of these, so none is boxed.
   */
  public static final int ABSENT = -1;

  public static Outcome ofFile(Status status, Diagnostic fault) {
    return new Outcome(ABSENT, status, null, null, fault, ABSENT, ABSENT);
  }

  /** What is wrong, in words; null if nothing is. */
  public @Nullable String message() {
    if (fault != null) {
      return fault.message();
    } else if (status == Status.MISMATCH && answer != null && expected != null) {
      return "the answer is "
          + answer.toPlainString()
          + ", but "
          + expected.toPlainString()
          + " was expected";
    }
    return null;
  }
}
