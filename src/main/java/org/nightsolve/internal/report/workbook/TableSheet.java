package org.nightsolve.internal.report.workbook;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.dhatim.fastexcel.Workbook;
import org.dhatim.fastexcel.Worksheet;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.report.TableWriter;
import org.nightsolve.internal.row.Table;

/** Streams one table into a sheet, and into further ones when that is full. */
final class TableSheet implements TableWriter {
  /** Rows are written in chunks of this many. The first chunk decides the columns' widths. */
  private static final int CHUNK_ROWS = 1000;

  private static final int EXCEL_COLUMNS = 16_384;

  private final Workbook workbook;
  private final String name;
  private final List<String> columns;
  private final int maxRows;
  private final List<@Nullable Object[]> pending = new ArrayList<>();
  private Worksheet sheet;
  private int sheets = 1;
  private int rows;

  TableSheet(Workbook workbook, Table<?> table, int maxRows) {
    this.workbook = workbook;
    this.name = table.name();
    this.columns = table.columns().subList(0, Math.min(EXCEL_COLUMNS, table.columns().size()));
    this.maxRows = maxRows;
    this.sheet = workbook.newWorksheet(name);
  }

  @Override
  public void write(@Nullable Object[] cells) throws IOException {
    pending.add(cells);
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
      if (rows == maxRows) {
        endSheet();
        sheet = workbook.newWorksheet(name + " " + ++sheets);
        startSheet();
      }
      for (int column = 0; column < columns.size(); column++) {
        Cells.put(sheet, rows, column, cells[column]);
      }
      rows++;
    }
    pending.clear();
  }

  private void startSheet() {
    Cells.fitWidths(sheet, columns, pending);
    Cells.putHeader(sheet, 0, columns);
    Cells.fitToPage(sheet);
    sheet.freezePane(1, 1);
    rows = 1;
  }

  private void endSheet() throws IOException {
    sheet.setAutoFilter(0, 0, rows - 1, columns.size() - 1);

    sheet.finish();
  }
}
