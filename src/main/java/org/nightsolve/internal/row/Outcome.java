package org.nightsolve.internal.row;

import org.jspecify.annotations.Nullable;

/**
 * How one case of a file came out, or the whole file.
 *
 * @param caseNumber from 1, or {@link #ABSENT} for a whole file
 * @param diagnostic present for every failing status; on another it is a remark
 * @param size the case's, or {@link #ABSENT}
 * @param solveNanos the time taken, or {@link #ABSENT}
 */
public record Outcome(
    int caseNumber,
    Status status,
    @Nullable Answer answer,
    @Nullable Answer expected,
    @Nullable Diagnostic diagnostic,
    int size,
    long solveNanos) {

  /** Stands for a missing number. A file may have a million outcomes, so none is boxed. */
  public static final int ABSENT = -1;

  public static Outcome ofFile(Status status, @Nullable Diagnostic diagnostic) {
    return new Outcome(ABSENT, status, null, null, diagnostic, ABSENT, ABSENT);
  }

  public @Nullable String message() {
    return diagnostic == null ? null : diagnostic.message();
  }

  /** The label of its error code. */
  public @Nullable String code() {
    return diagnostic == null || diagnostic.code() == null ? null : diagnostic.code().label();
  }

  public Outcome withDiagnostic(Diagnostic other) {
    return new Outcome(caseNumber, status, answer, expected, other, size, solveNanos);
  }

  /** The one row of a program: the verdict that it got, and the one that was asked of it. */
  public static Outcome ofProgram(
      Status status, Verdict verdict, String asked, @Nullable Diagnostic diagnostic, long nanos) {
    return new Outcome(
        ABSENT, status, Answer.of(verdict.name()), Answer.of(asked), diagnostic, ABSENT, nanos);
  }
}
