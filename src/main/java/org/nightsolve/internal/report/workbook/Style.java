package org.nightsolve.internal.report.workbook;

import org.dhatim.fastexcel.StyleSetter;
import org.jspecify.annotations.Nullable;

/** The workbook's colours. */
enum Style {
  GOOD("14602E", "DDF3E2"),
  BAD("9C1420", "FCDFE0"),
  DOUBTFUL("774A00", "FFEFC7"),
  NEUTRAL("17497F", "E0ECFA"),
  HEADER("FFFFFF", "2F3B4C"),
  LABEL("2F3B4C", "EEF1F5"),
  GOOD_BANNER("FFFFFF", "1A7F37"),
  BAD_BANNER("FFFFFF", "B4232C");

  private final String ink;
  private final String paper;

  Style(String ink, String paper) {
    this.ink = ink;
    this.paper = paper;
  }

  /**
   * The colour of a status, a kind of change or a verdict. The usual statuses and {@code same} have
   * none, as a style for each of a million cells would double the workbook's cost.
   */
  static @Nullable Style ofLabel(String label) {
    return switch (label) {
      case "fixed", "AC" -> GOOD;
      case "mismatch", "error", "regressed", "WA", "RTE", "CE" -> BAD;
      case "invalid", "timeout", "changed", "TLE", "MLE", "OLE" -> DOUBTFUL;
      case "new", "removed", "JE" -> NEUTRAL;
      default -> null;
    };
  }

  StyleSetter on(StyleSetter cells) {
    return cells.fontColor(ink).fillColor(paper);
  }
}
