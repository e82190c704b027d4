package org.nightsolve.internal.text;

import java.util.Locale;

/** Why a file is invalid. The labels stand in reports, and never change. */
public enum Code {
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
  STRICT;

  public String label() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
