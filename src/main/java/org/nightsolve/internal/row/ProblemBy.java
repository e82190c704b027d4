package org.nightsolve.internal.row;

import java.util.Locale;

/** How a file's problem was told. The labels stand in reports, and never change. */
public enum ProblemBy {
  OPTION,
  TESTSET,
  PATH,
  /** A guess from the file's first lines. */
  CONTENT,
  /** It is none of the four, and its own solutions ran on it. */
  SOLUTION;

  private final String label = name().toLowerCase(Locale.ROOT);

  public String label() {
    return label;
  }
}
