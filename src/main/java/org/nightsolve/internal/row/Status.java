package org.nightsolve.internal.row;

import java.util.Locale;

/** How a row came out. The labels stand in reports, and never change. */
public enum Status {
  PASS(0),
  SOLVED(0),
  MISMATCH(3),
  INVALID(4),
  TIMEOUT(5),
  ERROR(5);

  private final int exitCode;
  private final String label = name().toLowerCase(Locale.ROOT);

  Status(int exitCode) {
    this.exitCode = exitCode;
  }

  public String label() {
    return label;
  }

  public boolean failing() {
    return exitCode != 0;
  }

  /** What a run exits with when this is its worst row. */
  public int exitCode() {
    return exitCode;
  }
}
