package org.nightsolve.internal.row;

import org.jspecify.annotations.Nullable;

/** What is wrong with a row, with the line and column in its file where it has them. */
public record Diagnostic(
    @Nullable ErrorCode code, @Nullable Integer line, @Nullable Integer column, String message) {

  public static Diagnostic of(@Nullable ErrorCode code, String message) {
    return new Diagnostic(code, null, null, message);
  }

  public Diagnostic withMessage(String other) {
    return new Diagnostic(code, line, column, other);
  }

  /** For a file on which nightsolve itself failed. The caller logs the trace. */
  public static Diagnostic ofOwnFault() {
    return of(
        ErrorCode.SOLVER_FAULT, "nightsolve itself failed on this file; the log has the trace");
  }
}
