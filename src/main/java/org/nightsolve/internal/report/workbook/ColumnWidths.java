package org.nightsolve.internal.report.workbook;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.model.Table;

/** Estimates how wide columns must be, in characters. */
final class ColumnWidths {
  private static final int WIDEST = 90;
  private static final int PADDING = 3;
  private static final int FILTER_BUTTON = 2;

  /** From here on most scripts, Korean among them, take two places a character. */
  private static final char FIRST_WIDE_CHARACTER = 0x1100;

  private ColumnWidths() {}

  static int[] fit(List<String> header, List<@Nullable Object[]> rows) {
    int[] widths = new int[header.size()];
    for (int column = 0; column < widths.length; column++) {
      int widest = width(header.get(column)) + FILTER_BUTTON;
      for (@Nullable Object[] row : rows) {
        Object cell = row[column];
        widest = Math.max(widest, cell == null ? 0 : width(Table.text(cell)));
      }
      widths[column] = Math.min(WIDEST, widest + PADDING);
    }
    return widths;
  }

  private static int width(String text) {
    int width = 0;
    for (int i = 0; i < text.length() && width < WIDEST; i++) {
      width += text.charAt(i) < FIRST_WIDE_CHARACTER ? 1 : 2;
    }
    return width;
  }
}
