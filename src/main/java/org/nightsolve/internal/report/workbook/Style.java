package org.nightsolve.internal.report.workbook;

import org.jspecify.annotations.Nullable;

/** How a cell looks. A cell names its style by position, so the commonest have one digit. */
enum Style {
  PLAIN,
  /** Indented, to stand clear of a number in the cell before it. */
  TEXT,
  WHOLE,
  TWO_DECIMALS,
  THREE_DECIMALS,
  GOOD("14602E", "DDF3E2"),
  BAD("9C1420", "FCDFE0"),
  DOUBTFUL("774A00", "FFEFC7"),
  NEUTRAL("17497F", "E0ECFA"),
  QUIET("5B6675", "F3F4F6"),
  /** Text that stands for a number too long for Excel. */
  LONG_NUMBER,
  /** Text that looks like a formula, and stays text even when someone edits the cell. */
  QUOTED,
  HEADER("FFFFFF", "2F3B4C"),
  NUMBER_HEADER("FFFFFF", "2F3B4C"),
  LABEL("2F3B4C", "EEF1F5"),
  GOOD_VERDICT("FFFFFF", "1A7F37"),
  BAD_VERDICT("FFFFFF", "B4232C");

  /** Excel reserves the first two fills, whatever the file says they are. */
  private static final int RESERVED_FILLS = 2;

  private final String ink;
  private final @Nullable String paper;

  Style() {
    this("000000", null);
  }

  Style(String ink, @Nullable String paper) {
    this.ink = ink;
    this.paper = paper;
  }

  /** The colour of a status or of a kind of change. */
  static Style ofLabel(String label) {
    return switch (label) {
      case "pass", "fixed" -> GOOD;
      case "mismatch", "error", "regressed" -> BAD;
      case "invalid", "timeout", "changed" -> DOUBTFUL;
      case "same" -> QUIET;
      default -> NEUTRAL;
    };
  }

  @SuppressWarnings("EnumOrdinal") // The stylesheet is written in the same order.
  int index() {
    return ordinal();
  }

  static String stylesheet() {
    StringBuilder fonts = new StringBuilder();
    StringBuilder fills = new StringBuilder();
    StringBuilder formats = new StringBuilder();
    int fillCount = RESERVED_FILLS;
    for (Style style : values()) {
      fonts.append(style.font());
      formats.append(style.format(style.paper == null ? 0 : fillCount++));
      if (style.paper != null) {
        fills.append("<fill><patternFill patternType='solid'><fgColor rgb='FF" + style.paper);
        fills.append("'/></patternFill></fill>");
      }
    }
    return ("<styleSheet xmlns='" + Contents.NAMESPACE + "'>")
        + "<numFmts count='1'><numFmt numFmtId='164' formatCode='0.000'/></numFmts>"
        + ("<fonts count='" + values().length + "'>" + fonts + "</fonts>")
        + ("<fills count='" + fillCount + "'><fill><patternFill patternType='none'/></fill>")
        + ("<fill><patternFill patternType='gray125'/></fill>" + fills + "</fills>")
        + "<borders count='1'><border><left/><right/><top/><bottom/><diagonal/></border></borders>"
        + "<cellStyleXfs count='1'><xf numFmtId='0' fontId='0' fillId='0' borderId='0'/>"
        + ("</cellStyleXfs><cellXfs count='" + values().length + "'>" + formats + "</cellXfs>")
        + "<cellStyles count='1'><cellStyle name='Normal' xfId='0' builtinId='0'/></cellStyles>"
        + "</styleSheet>";
  }

  private String font() {
    String weightAndSize =
        switch (this) {
          case GOOD_VERDICT, BAD_VERDICT -> "<b/><sz val='20'/>";
          case HEADER, NUMBER_HEADER, LABEL -> "<b/><sz val='11'/>";
          default -> "<sz val='11'/>";
        };
    return ("<font>" + weightAndSize + "<color rgb='FF" + ink + "'/>")
        + "<name val='Calibri'/><family val='2'/></font>";
  }

  private String format(int fill) {
    int numberFormat =
        switch (this) {
          case WHOLE -> 1;
          case TWO_DECIMALS -> 2;
          case THREE_DECIMALS -> 164;
          default -> 0;
        };
    String alignment =
        switch (this) {
          case LONG_NUMBER, NUMBER_HEADER -> " horizontal='right'";
          case TEXT, QUOTED, HEADER, LABEL -> " horizontal='left' indent='1'";
          case GOOD_VERDICT, BAD_VERDICT -> " horizontal='left' vertical='center' indent='1'";
          default -> "";
        };
    return ("<xf numFmtId='" + numberFormat + "' fontId='" + index() + "' fillId='" + fill + "'")
        + (" borderId='0' xfId='0'" + (this == QUOTED ? " quotePrefix='1'" : ""))
        + " applyNumberFormat='1' applyFont='1' applyFill='1' applyAlignment='1'>"
        + ("<alignment" + alignment + "/></xf>");
  }
}
