package org.nightsolve.internal.report.workbook;

import org.dhatim.fastexcel.StyleSetter;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.changes.Topic;

/** The workbook's colours. */
enum Style {
  GOOD("14602E", "DDF3E2"),
  BAD("9C1420", "FCDFE0"),
  DOUBTFUL("774A00", "FFEFC7"),
  NEUTRAL("17497F", "E0ECFA"),
  HEADER("FFFFFF", "2F3B4C"),
  QUIET("5B6675", "EEF1F5"),
  GOOD_BANNER("FFFFFF", "1A7F37"),
  DOUBTFUL_BANNER("FFFFFF", "9A6200"),
  BAD_BANNER("FFFFFF", "B4232C");

  private final String ink;
  private final String paper;

  Style(String ink, String paper) {
    this.ink = ink;
    this.paper = paper;
  }

  /**
   * The colour of a status, a kind of change, a topic or a verdict. The usual statuses and {@code
   * same} have none, as a style for each of a million cells would double the workbook's cost.
   */
  static @Nullable Style ofLabel(String label) {
    return switch (label) {
      case "fixed", "AC" -> GOOD;
      case "mismatch", "error", "regressed", "lost", "WA", "RTE", "CE" -> BAD;
      case "invalid", "timeout", "changed", "changed input", "TLE", "MLE", "OLE" -> DOUBTFUL;
      case "new", "removed", "JE" -> NEUTRAL;
      default -> null;
    };
  }

  /** The colour of a topic's count. */
  static Style of(Topic topic, long count) {
    return count == 0
        ? QUIET
        : switch (topic) {
          case NEW, LOST -> BAD;
          case NOTICE, OLD -> DOUBTFUL;
          case FIXED -> GOOD;
          default -> NEUTRAL;
        };
  }

  StyleSetter on(StyleSetter cells) {
    return cells.fontColor(ink).fillColor(paper);
  }
}
