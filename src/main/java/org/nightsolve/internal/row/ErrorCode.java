package org.nightsolve.internal.row;

import java.util.Locale;

/**
 * Why a row is {@code invalid} or an {@code error}. The labels stand in reports, and never change.
 */
public enum ErrorCode {
  EMPTY,
  TRUNCATED,
  SYNTAX,
  RANGE,
  INCONSISTENT,
  TRAILING_DATA,
  TOO_LARGE,
  UNKNOWN_PROBLEM,
  UNREADABLE,
  ORPHAN_ANSWER,
  BAD_ANSWER,
  MISSING_ANSWER,
  STRICT,
  BAD_ARCHIVE,
  BAD_TESTSET,
  BAD_PACKAGE,
  UNSUPPORTED,
  REJECTED_INPUT,
  FORMAT,
  DUPLICATE,
  SOLVER_FAULT,
  CRASH,
  BAD_OUTPUT,
  OUTPUT_LIMIT,
  MEMORY_LIMIT,
  COMPILE_ERROR,
  NO_COMPILER,
  NO_PROGRAM,
  JUDGE_ERROR,
  DOUBTFUL;

  public String label() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
