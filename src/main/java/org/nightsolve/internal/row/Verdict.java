package org.nightsolve.internal.row;

import org.jspecify.annotations.Nullable;

/** How a submission did on a test. The names stand in reports, and never change. */
public enum Verdict {
  AC,
  WA,
  TLE,
  MLE,
  RTE,
  OLE,
  CE,
  /** Judge error: a fault of the checker, the test or the machine, and never of the submission. */
  JE;

  /** The status of a row that has this verdict. */
  public Status status() {
    return switch (this) {
      case AC -> Status.PASS;
      case WA -> Status.MISMATCH;
      case TLE -> Status.TIMEOUT;
      case MLE, RTE, OLE, CE, JE -> Status.ERROR;
    };
  }

  /** The code of such a row, if it is an error. */
  public @Nullable ErrorCode code() {
    return switch (this) {
      case AC, WA, TLE -> null;
      case MLE -> ErrorCode.MEMORY_LIMIT;
      case RTE -> ErrorCode.CRASH;
      case OLE -> ErrorCode.OUTPUT_LIMIT;
      case CE -> ErrorCode.COMPILE_ERROR;
      case JE -> ErrorCode.JUDGE_ERROR;
    };
  }

  public String meaning() {
    return switch (this) {
      case AC -> "accepted";
      case WA -> "wrong answer";
      case TLE -> "time limit exceeded";
      case MLE -> "memory limit exceeded";
      case RTE -> "run-time error";
      case OLE -> "output limit exceeded";
      case CE -> "not built";
      case JE -> "could not be judged";
    };
  }
}
