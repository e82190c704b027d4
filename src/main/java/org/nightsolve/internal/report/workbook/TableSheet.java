package org.nightsolve.internal.report.workbook;

import java.io.IOException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.dhatim.fastexcel.Worksheet;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.base.TextTable;
import org.nightsolve.internal.report.Dates;
import org.nightsolve.internal.report.TableWriter;

/** Streams one table into a sheet, and into further ones when that is full. */
final class TableSheet implements TableWriter {
  /** Rows are written in chunks of this many. The first chunk decides how the columns look. */
  private static final int CHUNK_ROWS = 1000;

  private static final int EXCEL_COLUMNS = 16_384;

  /** A page is scaled to the sheet's width, and more characters than this could not be read. */
  private static final int PRINTED_WIDTH = 220;

  /** A heading stands above its filter's button. */
  private static final int HEADER_HEIGHT = 32;

  private static final int MAX_FITTED_ROWS = 20_000;
  private static final int MAX_LINES = 6;

  private final Book book;
  private final String name;
  private final List<String> header;
  private final int since;
  private final List<@Nullable Object[]> pending = new ArrayList<>();

  /** The columns that have a value in the rows that are not yet styled. */
  private final BitSet filled = new BitSet();

  private List<Column> columns = List.of();
  private Worksheet sheet;
  private int sheets = 1;
  private int rows;
  private int styled;

  TableSheet(Book book, String name, List<String> header) {
    this.book = book;
    this.name = name;
    this.header = header.subList(0, Math.min(EXCEL_COLUMNS, header.size()));
    this.since = header.indexOf("failing_since");
    this.sheet = book.newSheet(name);
  }

  String name() {
    return name;
  }

  @Override
  public void write(@Nullable Object[] cells) throws IOException {
    @Nullable Object[] shown = cells;
    if (since >= 0 && cells[since] instanceof String runId) {
      shown = cells.clone();
      shown[since] = Dates.ofRun(runId);
    }
    pending.add(shown);
    if (pending.size() == CHUNK_ROWS) {
      writePending();
      sheet.flush();
    }
  }

  void finish() throws IOException {
    writePending();
    endSheet();
  }

  private void writePending() throws IOException {
    if (rows == 0) {
      startSheet();
    }
    for (@Nullable Object[] cells : pending) {
      if (rows == book.maxRows()) {
        styleRows();
        endSheet();
        sheet = book.newSheet(name + " " + ++sheets);
        startSheet();
      }
      for (int column = 0; column < header.size(); column++) {
        if (cells[column] != null) {
          Cells.put(sheet, rows, column, cells[column]);
          fitHeight(columns.get(column), cells[column]);
          filled.set(column);
        }
      }
      rows++;
    }
    styleRows();
    pending.clear();
  }

  /** A range at a time, which costs far less than a cell at a time. */
  private void styleRows() {
    for (int i = filled.nextSetBit(0); i >= 0; i = filled.nextSetBit(i + 1)) {
      Column column = columns.get(i);
      // Each _) adds a little space between a number and the next column.
      if (column.format() != null) {
        sheet
            .range(styled, i, rows - 1, i)
            .style()
            .format(column.format().replaceAll(";|$", "_)_)$0"))
            .set();
      } else if (column.numeric()) {
        sheet.range(styled, i, rows - 1, i).style().horizontalAlignment("right").indent(1).set();
      } else if (column.wraps()) {
        sheet.range(styled, i, rows - 1, i).style().wrapText(true).set();
      }
    }
    filled.clear();
    styled = rows;
  }

  /**
   * LibreOffice does not fit a row to its wrapped text. The heights stay in memory, so only the
   * first rows get one.
   */
  private void fitHeight(Column column, Object cell) {
    if (column.wraps()
        && cell instanceof String text
        && rows < MAX_FITTED_ROWS
        && TextTable.width(text) > column.width() + column.width() / 8) {
      sheet.rowHeight(
          rows, 2 + 13 * Math.min(MAX_LINES, 1 + TextTable.width(text) / column.width()));
    }
  }

  private void startSheet() {
    columns =
        IntStream.range(0, header.size())
            .mapToObj(
                i ->
                    Column.of(
                        header.get(i),
                        pending.stream().map(cells -> cells[i]).filter(Objects::nonNull).toList()))
            .toList();
    for (int i = 0; i < columns.size(); i++) {
      Column column = columns.get(i);
      sheet.width(i, column.width());
      Cells.put(sheet, 0, i, column.name());

      Style.HEADER
          .on(sheet.style(0, i))
          .bold()
          .verticalAlignment("top")
          .horizontalAlignment(column.numeric() ? "right" : "left")
          .set();
    }
    sheet.rowHeight(0, HEADER_HEIGHT);
    Cells.fitToPage(sheet, "landscape");
    sheet.repeatRows(0);
    sheet.freezePane(header.get(0).equals("owner") && header.get(1).equals("path") ? 2 : 1, 1);
    rows = 1;
    styled = 1;
  }

  private void endSheet() throws IOException {
    sheet.setAutoFilter(0, 0, rows - 1, header.size() - 1);
    int printed = 0;
    for (int width = 0; printed < columns.size() && width < PRINTED_WIDTH; printed++) {
      width += columns.get(printed).width();
    }
    sheet.addNamedRange(sheet.range(0, 0, rows - 1, printed - 1), "_xlnm.Print_Area");
    book.finish(sheet, rows, header.size());
  }
}
