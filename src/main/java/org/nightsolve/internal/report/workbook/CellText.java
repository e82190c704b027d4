package org.nightsolve.internal.report.workbook;

import java.util.HexFormat;

/** Fits any text into a cell, in such a way that a spreadsheet reads the same text back. */
final class CellText {
  private static final int EXCEL_CHARACTERS = 32_767;

  private CellText() {}

  /** The text cut to Excel's limit, with what XML cannot carry spelled {@code _xHHHH_}. */
  static String encode(String text) {
    String fitting = text.length() > EXCEL_CHARACTERS ? cut(text) : text;
    for (int i = 0; i < fitting.length(); i++) {
      if (needsEscape(fitting, i)) {
        return escape(fitting);
      }
    }
    return fitting;
  }

  private static String cut(String text) {
    int end = EXCEL_CHARACTERS - 1;
    return text.substring(0, Character.isLowSurrogate(text.charAt(end)) ? end - 1 : end) + "…";
  }

  private static String escape(String text) {
    StringBuilder escaped = new StringBuilder();
    for (int i = 0; i < text.length(); i++) {
      if (needsEscape(text, i)) {
        escaped.append("_x").append(HexFormat.of().withUpperCase().toHexDigits(text.charAt(i)));
        escaped.append('_');
      } else {
        escaped.append(text.charAt(i));
      }
    }
    return escaped.toString();
  }

  private static boolean needsEscape(String text, int at) {
    char character = text.charAt(at);
    return character < ' ' || character >= 0xFFFE || (character == '_' && opensEscape(text, at));
  }

  /** The closing underscore is not asked for, as the next character's own escape may supply it. */
  private static boolean opensEscape(String text, int at) {
    boolean opens = at + 6 < text.length() && text.charAt(at + 1) == 'x';
    for (int i = at + 2; opens && i < at + 6; i++) {
      opens = HexFormat.isHexDigit(text.charAt(i));
    }
    return opens;
  }
}
