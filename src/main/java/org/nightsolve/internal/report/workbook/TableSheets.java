package org.nightsolve.internal.report.workbook;

import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Streams one table into a sheet, and into further ones when that is full. */
final class TableSheets {
  /** Widths come before the rows in a sheet, so this many rows are held back to fit them. */
  private static final int SAMPLE_ROWS = 1000;

  private static final Set<String> COLOURED_COLUMNS = Set.of("status", "previous_status", "change");
  private static final String FROZEN_HEADER =
      "<sheetView workbookViewId='0'><pane ySplit='1' topLeftCell='A2' activePane='bottomLeft'"
          + " state='frozen'/><selection pane='bottomLeft'/></sheetView>";

  /** Where sheets are written. */
  interface Parts {
    OutputStream open(String part) throws IOException;
  }

  private final String name;
  private final List<String> columns;
  private final boolean[] coloured;
  private final int rowLimit;
  private final Parts parts;
  private final List<@Nullable Object[]> sample = new ArrayList<>();
  private final List<Tab> finished = new ArrayList<>();
  private int[] widths = {};
  private @Nullable Worksheet sheet;

  TableSheets(String name, List<String> columns, int rowLimit, Parts parts) {
    this.name = name;
    this.columns = columns;
    this.rowLimit = rowLimit;
    this.parts = parts;
    coloured = new boolean[columns.size()];
    for (int i = 0; i < coloured.length; i++) {
      coloured[i] = COLOURED_COLUMNS.contains(columns.get(i));
    }
  }

  void add(@Nullable Object[] cells) throws IOException {
    if (sheet != null) {
      sheet = write(sheet, cells);
      return;
    }
    sample.add(cells);
    if (sample.size() == SAMPLE_ROWS) {
      sheet = writeSample();
    }
  }

  /** Ends the last sheet, and lists them all. */
  List<Tab> finish() throws IOException {
    end(sheet == null ? writeSample() : sheet);
    return finished;
  }

  private Worksheet writeSample() throws IOException {
    widths = ColumnWidths.fit(columns, sample);
    Worksheet current = start();
    for (@Nullable Object[] cells : sample) {
      current = write(current, cells);
    }
    sample.clear();
    return current;
  }

  /** Returns the sheet that took the row. */
  private Worksheet write(Worksheet current, @Nullable Object[] cells) throws IOException {
    if (current.rows() == rowLimit) {
      end(current);
      current = start();
    }
    current.startRow();
    for (int i = 0; i < cells.length; i++) {
      Object cell = cells[i];
      current.cell(cell, coloured[i] && cell instanceof String label ? Style.ofLabel(label) : null);
    }
    current.endRow();
    return current;
  }

  private Worksheet start() throws IOException {
    Worksheet started = new Worksheet(parts.open(Tab.part(currentName())), FROZEN_HEADER, widths);
    started.textRow(columns, Style.HEADER);
    return started;
  }

  private void end(Worksheet current) throws IOException {
    // No table has more columns than there are letters.
    String filter = "$A$1:$" + (char) ('A' + columns.size() - 1) + "$" + current.rows();
    current.finish(filter);
    finished.add(new Tab(currentName(), filter));
  }

  private String currentName() {
    return finished.isEmpty() ? name : name + " " + (finished.size() + 1);
  }
}
