package org.nightsolve.internal.report.workbook;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.model.RunSummary;
import org.nightsolve.internal.model.Status;
import org.nightsolve.internal.model.Summary;
import org.nightsolve.internal.model.Table;
import org.nightsolve.internal.report.Wording;

/** Writes the first sheet: the verdict, the statistics by problem, and what was run. */
final class SummarySheet {
  private static final String NAME = "Summary";
  private static final String VIEW =
      "<sheetView showGridLines='0' tabSelected='1' workbookViewId='0'/>";
  private static final int LABEL_WIDTH = 14;

  private SummarySheet() {}

  static Tab write(Archive archive, RunSummary run) throws IOException {
    List<String> columns = Table.SUMMARY.columns();
    List<@Nullable Object[]> rows = new ArrayList<>();
    for (Summary summary : run.summaries()) {
      rows.add(Table.SUMMARY.cells().apply(summary));
    }
    int[] widths = ColumnWidths.fit(columns, rows);
    widths[0] = Math.max(widths[0], LABEL_WIDTH);

    Worksheet sheet = new Worksheet(archive.entry(Tab.part(NAME)), VIEW, widths);
    writeVerdict(sheet, run, columns.size());
    sheet.textRow(List.of(), Style.TEXT);
    writeHeader(sheet, columns);
    for (@Nullable Object[] cells : rows) {
      writeStatistics(sheet, columns, cells);
    }
    sheet.textRow(List.of(), Style.TEXT);
    for (Map.Entry<String, String> fact : Wording.facts(run).entrySet()) {
      sheet.startRow();
      sheet.cell(fact.getKey(), Style.LABEL);
      sheet.cell(fact.getValue(), null);
      sheet.endRow();
    }
    sheet.finish(null);
    return new Tab(NAME, null);
  }

  private static void writeVerdict(Worksheet sheet, RunSummary run, int width) throws IOException {
    Style colour = run.all().failures() == 0 ? Style.GOOD_VERDICT : Style.BAD_VERDICT;
    sheet.banner(Wording.verdict(run), colour, width);
    sheet.textRow(List.of(Wording.statuses(run)), Style.TEXT);
    sheet.textRow(List.of(Wording.changes(run)), Style.TEXT);
    if (run.info().program() != null) {
      String roles = "In every sheet, answer is the judged program's and expected is nightsolve's.";
      sheet.textRow(List.of(roles), Style.TEXT);
    }
  }

  /** All columns but the first and the last hold numbers. */
  private static void writeHeader(Worksheet sheet, List<String> columns) throws IOException {
    sheet.startRow();
    for (int i = 0; i < columns.size(); i++) {
      boolean numeric = i > 0 && i < columns.size() - 1;
      sheet.cell(columns.get(i), numeric ? Style.NUMBER_HEADER : Style.HEADER);
    }
    sheet.endRow();
  }

  private static void writeStatistics(
      Worksheet sheet, List<String> columns, @Nullable Object[] cells) throws IOException {
    sheet.startRow();
    sheet.cell(cells[0], Style.LABEL);
    for (int i = 1; i < cells.length; i++) {
      boolean countsRows = isStatus(columns.get(i)) && cells[i] instanceof Long rows && rows > 0;
      sheet.cell(cells[i], countsRows ? Style.ofLabel(columns.get(i)) : null);
    }
    sheet.endRow();
  }

  private static boolean isStatus(String column) {
    for (Status status : Status.values()) {
      if (status.label().equals(column)) {
        return true;
      }
    }
    return false;
  }
}
