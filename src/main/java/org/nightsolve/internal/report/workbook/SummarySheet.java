package org.nightsolve.internal.report.workbook;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.report.Wording;
import org.nightsolve.internal.result.RunSummary;
import org.nightsolve.internal.result.Status;
import org.nightsolve.internal.result.Summary;
import org.nightsolve.internal.result.Table;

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
    sheet.textRow(List.of(), Style.PLAIN);
    sheet.textRow(columns, Style.HEADER);
    for (@Nullable Object[] cells : rows) {
      writeStatistics(sheet, columns, cells);
    }
    sheet.textRow(List.of(), Style.PLAIN);
    for (Map.Entry<String, String> fact : Wording.facts(run).entrySet()) {
      sheet.startRow();
      sheet.text(fact.getKey(), Style.LABEL);
      sheet.cell(fact.getValue());
      sheet.endRow();
    }
    sheet.finish(null);
    return new Tab(NAME, null);
  }

  private static void writeVerdict(Worksheet sheet, RunSummary run, int width) throws IOException {
    List<String> banner = new ArrayList<>(Collections.nCopies(width, ""));
    banner.set(0, Wording.verdict(run));
    sheet.textRow(banner, run.all().failures() == 0 ? Style.GOOD_VERDICT : Style.BAD_VERDICT);
    sheet.textRow(List.of(Wording.statuses(run)), Style.PLAIN);
    sheet.textRow(List.of(Wording.changes(run)), Style.PLAIN);
    if (run.info().program() != null) {
      String roles = "In every sheet, answer is the judged program's and expected is nightsolve's.";
      sheet.textRow(List.of(roles), Style.PLAIN);
    }
  }

  private static void writeStatistics(
      Worksheet sheet, List<String> columns, @Nullable Object[] cells) throws IOException {
    sheet.startRow();
    sheet.text(String.valueOf(cells[0]), Style.LABEL);
    for (int i = 1; i < cells.length; i++) {
      if (isStatus(columns.get(i)) && cells[i] instanceof Long rows && rows > 0) {
        sheet.count(rows, Style.ofLabel(columns.get(i)));
      } else {
        sheet.cell(cells[i]);
      }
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
