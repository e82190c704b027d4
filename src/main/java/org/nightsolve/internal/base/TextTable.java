package org.nightsolve.internal.base;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.StringJoiner;

/** Lines up cells in columns, for a font of fixed width. */
public final class TextTable {
  private TextTable() {}

  /** A line for each row. Columns from {@code firstRightAligned} on are aligned to the right. */
  public static List<String> lines(List<List<String>> rows, int firstRightAligned) {
    int[] widths = new int[rows.get(0).size()];
    for (List<String> row : rows) {
      Arrays.setAll(widths, column -> Math.max(widths[column], width(row.get(column))));
    }
    List<String> lines = new ArrayList<>();
    for (List<String> row : rows) {
      StringJoiner line = new StringJoiner("  ");
      for (int column = 0; column < widths.length; column++) {
        String cell = row.get(column);
        String padding = " ".repeat(widths[column] - width(cell));
        line.add(column < firstRightAligned ? cell + padding : padding + cell);
      }
      lines.add(line.toString().stripTrailing());
    }
    return lines;
  }

  /** The columns that a text takes. Hangul, ideographs and full-width forms take two each. */
  public static int width(String text) {
    int width = text.codePointCount(0, text.length());
    for (int i = 0; i < text.length(); i++) {
      char unit = text.charAt(i);
      width += (unit >= 0x2E80 && unit <= 0xD7A3) || (unit >= 0xFF01 && unit <= 0xFF60) ? 1 : 0;
    }
    return width;
  }
}
