package org.nightsolve.internal.report.page;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.model.RunSummary;
import org.nightsolve.internal.model.Summary;
import org.nightsolve.internal.model.Table;
import org.nightsolve.internal.text.Words;

/** Splits the summary's twenty columns into three tables that fit a screen. */
final class StatisticsTables {
  private static final List<String> COLUMNS = Table.SUMMARY.columns();
  private static final int MAX_DECIMALS = 3;

  private StatisticsTables() {}

  static List<Object> of(RunSummary run) {
    int answers = COLUMNS.indexOf("answer_min");
    int times = COLUMNS.indexOf("solve_ms_total");
    List<Object> tables = new ArrayList<>();
    add(tables, "Outcomes", run, 1, answers);
    add(
        tables,
        run.info().program() == null ? "Answers" : "The program's answers",
        run,
        answers,
        times);
    add(tables, "Solve time in milliseconds", run, times, COLUMNS.size());
    return tables;
  }

  /** Adds the table of the columns {@code from} up to {@code to}, unless they are all empty. */
  private static void add(List<Object> tables, String title, RunSummary run, int from, int to) {
    List<Object> rows = new ArrayList<>();
    for (Summary summary : run.summaries()) {
      @Nullable Object[] values = Table.SUMMARY.cells().apply(summary);
      if (values[from] == null) {
        continue;
      }
      List<Object> cells = new ArrayList<>();
      for (int i = from; i < to; i++) {
        cells.add(cell(COLUMNS.get(i), values[i]));
      }
      rows.add(Map.of("problem", summary.problem(), "cells", cells));
    }
    List<Object> headings = new ArrayList<>();
    for (String column : COLUMNS.subList(from, to)) {
      String heading = column.replace("answer_", "").replace("solve_ms_", "").replace('_', ' ');
      headings.add(Map.of("text", heading, "style", column));
    }
    if (!rows.isEmpty()) {
      tables.add(Map.of("title", title, "headings", headings, "rows", rows));
    }
  }

  /** A cell is styled by its column's name, which is how a status's count gets its colour. */
  private static Map<String, String> cell(String column, @Nullable Object value) {
    if (value instanceof Long count) {
      return Map.of("text", Words.grouped(count), "style", count == 0 ? "zero" : column);
    }
    String text =
        value instanceof BigDecimal number ? rounded(number) : Shown.path(String.valueOf(value));
    return Map.of("text", text, "style", column);
  }

  private static String rounded(BigDecimal number) {
    return Shown.number(
        number.setScale(Math.min(MAX_DECIMALS, number.scale()), RoundingMode.HALF_UP));
  }
}
