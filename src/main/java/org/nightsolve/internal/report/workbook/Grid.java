package org.nightsolve.internal.report.workbook;

import org.dhatim.fastexcel.BorderSide;
import org.dhatim.fastexcel.BorderStyle;
import org.dhatim.fastexcel.HyperLink;
import org.dhatim.fastexcel.StyleSetter;
import org.dhatim.fastexcel.Worksheet;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.base.Printable;
import org.nightsolve.internal.base.TextTable;
import org.nightsolve.internal.report.Day;

/**
 * Fills a sheet of narrow, equal columns from the top down. Cells are merged to the width that they
 * need.
 */
final class Grid {
  static final int COLUMNS = Day.SHOWN;
  static final String MUTED = "5B6675";

  private static final double COLUMN_WIDTH = 4.7;
  private static final int LINE_HEIGHT = 13;
  private static final int MAX_CHARACTERS = 300;

  private final Worksheet sheet;
  private int row;
  private int column;
  private int lines = 1;

  Grid(Worksheet sheet) {
    this.sheet = sheet;
    for (int i = 0; i < COLUMNS; i++) {
      sheet.width(i, COLUMN_WIDTH);
    }
  }

  int rows() {
    return row;
  }

  /** The next cell of this row. Its style is still to be {@code set}. */
  StyleSetter cell(int span, @Nullable Object value) {
    Object shown = value instanceof String text ? Printable.shorten(text, MAX_CHARACTERS) : value;
    if (shown instanceof String text) {
      Cells.putText(sheet, row, column, text);
      lines = Math.max(lines, 1 + (int) (TextTable.width(text) / (span * COLUMN_WIDTH * 1.05)));
    } else {
      Cells.put(sheet, row, column, shown);
    }
    // The fill hides the page breaks that LibreOffice draws.
    StyleSetter style =
        sheet
            .range(row, column, row, column + span - 1)
            .style()
            .verticalAlignment("center")
            .fillColor("FFFFFF");
    column += span;
    return span > 1 ? style.merge() : style;
  }

  /** A cell that leads to another sheet. */
  StyleSetter link(int span, String text, String target) {
    sheet.hyperlink(row, column, HyperLink.internal("'" + target + "'!A1", text));
    return cell(span, text);
  }

  /** A table's cell: text to the left, a count to the right. */
  StyleSetter entry(int span, @Nullable Object value) {
    StyleSetter style =
        cell(span, value)
            .borderStyle(BorderSide.BOTTOM, BorderStyle.THIN)
            .borderColor(BorderSide.BOTTOM, "E0E4EA")
            .indent(1);
    return value instanceof Number
        ? style.horizontalAlignment("right").format(Cells.COUNT)
        : style.horizontalAlignment("left").wrapText(true);
  }

  void header(int span, String text, boolean numeric) {
    Style.QUIET
        .on(cell(span, text))
        .bold()
        .horizontalAlignment(numeric ? "right" : "left")
        .indent(1)
        .set();
    lines = 1;
  }

  void heading(String text) {
    endRow(10);
    cell(COLUMNS, text).bold().fontSize(13).fontColor("1C232D").set();
    endRow(24);
  }

  void sentence(String text) {
    cell(COLUMNS, text).wrapText(true).horizontalAlignment("left").indent(1).set();
    endRow();
  }

  /** Ends a row, high enough for its text: no spreadsheet fits a row to a merged cell. */
  void endRow() {
    endRow(5 + lines * LINE_HEIGHT);
  }

  void endRow(int height) {
    if (column < COLUMNS) {
      cell(COLUMNS - column, null).set();
    }
    sheet.rowHeight(row++, height);
    column = 0;
    lines = 1;
  }
}
