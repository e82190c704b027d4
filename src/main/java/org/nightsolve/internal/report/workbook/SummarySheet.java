package org.nightsolve.internal.report.workbook;

import java.util.List;
import org.dhatim.fastexcel.Worksheet;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.changes.Agenda;
import org.nightsolve.internal.report.RunSummary;
import org.nightsolve.internal.report.Summary;
import org.nightsolve.internal.report.Tables;
import org.nightsolve.internal.report.TodoText;
import org.nightsolve.internal.report.Wording;

/** Writes the first sheet: how the night went, what is new, the statistics, and what was run. */
final class SummarySheet {
  private final Worksheet sheet;
  private int row;

  SummarySheet(Worksheet sheet) {
    this.sheet = sheet;
  }

  void write(RunSummary run) {
    sheet.hideGridLines();
    Cells.fitToPage(sheet);
    Style banner = Wording.needsAttention(run) ? Style.BAD_BANNER : Style.GOOD_BANNER;
    banner
        .on(sheet.range(0, 0, 0, Tables.SUMMARY.columns().size() - 1).style())
        .bold()
        .fontSize(20)
        .verticalAlignment("center")
        .set();
    sheet.rowHeight(0, 42);
    line(Wording.headline(run));
    line(Wording.statuses(run));
    line(Wording.changes(run));
    Wording.notes(run).forEach(this::line);
    writeAgenda(run);
    row++;
    writeStatistics(run.summaries());
    row++;
    Wording.facts(run)
        .forEach(
            (label, value) -> {
              Cells.put(sheet, row, 1, value);
              heading(label);
            });
    row++;
    line(
        "In every sheet, answer is "
            + run.vocabulary().answerOwner()
            + " and expected is "
            + run.vocabulary().expectedOwner()
            + ".");
  }

  private void writeAgenda(RunSummary run) {
    Agenda agenda = run.agenda();
    if (agenda.fresh().total() > 0) {
      row++;
      boldLine(Wording.fresh(run));
      TodoText.lines(agenda.fresh()).forEach(this::line);
      boldLine("What to do");
      TodoText.advice(List.of(agenda.fresh())).forEach(advice -> line("  " + advice));
    }
    if (agenda.notices().total() > 0) {
      boldLine(Wording.notices(run));
      TodoText.lines(agenda.notices()).forEach(this::line);
    }
    if (agenda.old().total() > 0) {
      boldLine(Wording.old(run));
    }
    if (agenda.known().total() > 0) {
      boldLine(Wording.known(run));
    }
  }

  private void writeStatistics(List<Summary> summaries) {
    List<String> columns = Tables.SUMMARY.columns();
    List<@Nullable Object[]> lines = summaries.stream().map(Tables.SUMMARY::cells).toList();
    Cells.fitWidths(sheet, columns, lines);
    Cells.putHeader(sheet, row, columns);
    sheet.range(row, 1, row++, columns.size() - 2).style().horizontalAlignment("right").set();
    for (@Nullable Object[] cells : lines) {
      for (int column = 1; column < cells.length; column++) {
        Cells.put(sheet, row, column, cells[column]);
        Style style = Style.ofLabel(columns.get(column));
        if (style != null && cells[column] instanceof Long rows && rows > 0) {
          style.on(sheet.style(row, column)).set();
        }
      }
      heading(String.valueOf(cells[0]));
    }
  }

  /** Ends a row with its label. */
  private void heading(String label) {
    Style.LABEL.on(sheet.style(row, 0)).bold().set();
    line(label);
  }

  private void boldLine(String text) {
    sheet.style(row, 0).bold().set();
    line(text);
  }

  private void line(String text) {
    Cells.put(sheet, row++, 0, text);
  }
}
