package org.nightsolve.internal.model;

/** How a submission did on a test case. The names stand in reports, and never change. */
public enum Verdict {
  /** Accepted. */
  AC,
  /** Wrong answer. */
  WA,
  /** Time limit exceeded. */
  TLE,
  /** Memory limit exceeded. */
  MLE,
  /** Run-time error. */
  RTE,
  /** Output limit exceeded. */
  OLE,
  /** Compile error. */
  CE,
  /** Judge error: a fault of the checker, the test or the machine, and never of the submission. */
  JE
}
