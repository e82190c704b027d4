package org.nightsolve.internal.report.workbook;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.LocalDate;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.base.TextTable;
import org.nightsolve.internal.changes.Topic;
import org.nightsolve.internal.row.Table;

/**
 * How a sheet shows a column, judged by its name and its first cells.
 *
 * @param format of its numbers or dates; null leaves them as they are
 * @param wraps whether it is a cause that is too long for one line
 */
record Column(String name, int width, boolean numeric, @Nullable String format, boolean wraps) {
  private static final int MAX_WIDTH = 60;
  private static final int MIN_WIDTH = 9;

  /** Numbers that name a place or a person, and count nothing. */
  private static final Set<String> UNGROUPED = Set.of("case", "line", "column", "id");

  static Column of(String name, List<Object> cells) {
    boolean numeric =
        cells.isEmpty()
            ? UNGROUPED.contains(name) || format(name, cells) != null
            : cells.stream().allMatch(cell -> cell instanceof Number || cell instanceof LocalDate);
    String format = numeric ? format(name, cells) : null;
    int widest = Math.max(MIN_WIDTH, TextTable.width(name) + 4);
    for (Object cell : cells) {
      Object shown =
          format != null && cell instanceof BigDecimal number
              ? number.setScale(3, RoundingMode.UP)
              : cell instanceof Topic topic ? topic.label() : cell;
      widest = Math.max(widest, TextTable.width(Table.text(shown)) + 3);
    }
    return new Column(
        name,
        Math.min(MAX_WIDTH, widest + widest / 12),
        numeric,
        format,
        widest > MAX_WIDTH && name.equals("cause"));
  }

  /** The number format, if any. Answers get none, so that every digit shows. */
  private static @Nullable String format(String name, List<Object> cells) {
    if (name.equals("failing_since") || cells.stream().anyMatch(LocalDate.class::isInstance)) {
      return "yyyy-mm-dd";
    }
    if (name.contains("_ms")) {
      return "#,##0.000";
    }
    if (name.equals("score")) {
      return "0.00#######";
    }
    if (name.startsWith("answer_")) {
      return "#,##0.00";
    }
    boolean counts =
        !cells.isEmpty()
            && !UNGROUPED.contains(name)
            && cells.stream().allMatch(cell -> cell instanceof Long || cell instanceof Integer);
    return counts ? Cells.COUNT : null;
  }
}
