package org.nightsolve.internal.report.page;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.base.Words;
import org.nightsolve.internal.changes.Topic;
import org.nightsolve.internal.report.RunSummary;
import org.nightsolve.internal.report.Section;
import org.nightsolve.internal.report.Summary;
import org.nightsolve.internal.report.Tables;
import org.nightsolve.internal.report.Wording;

/**
 * The page's tables of counts: by owner, by folder, and the summary's twenty columns as three
 * tables.
 */
final class Statistics {
  private static final int MAX_OWNERS = 200;
  private static final int MAX_PROBLEMS = 50;
  private static final int MAX_DECIMALS = 3;

  private Statistics() {}

  /** None where nothing has an owner. */
  static Optional<Section> byOwner(RunSummary run) {
    List<RunSummary.Owner> owners = run.owners();
    List<String> columns =
        Stream.concat(
                Stream.of("owner", run.vocabulary().row() + "s"),
                Wording.BY_OWNER.stream().map(Topic::label))
            .toList();
    List<@Nullable Object[]> lines =
        owners.stream().limit(MAX_OWNERS).<@Nullable Object[]>map(Wording::cells).toList();
    String note =
        owners.size() > MAX_OWNERS
            ? "The first " + MAX_OWNERS + " of " + Words.grouped(owners.size()) + "."
            : "";
    return owners.stream().allMatch(owner -> owner.name().isEmpty())
        ? Optional.empty()
        : Optional.of(
            new Section(
                "By owner",
                note,
                List.of(grid("", "", columns, lines, 1, columns.size())),
                List.of()));
  }

  static Section byFolder(RunSummary run) {
    RunSummary.Folders folders = run.folders();
    List<@Nullable Object[]> lines = folders.worst().stream().map(Tables.FOLDERS::cells).toList();
    String note =
        Words.count(folders.count(), "folder")
            + ", the worst first"
            + (folders.count() > lines.size()
                ? "; the workbook has those after the first " + lines.size() + "."
                : ".");
    List<String> columns = Tables.FOLDERS.columns();
    return new Section(
        "By folder", note, List.of(grid("", "", columns, lines, 1, columns.size())), List.of());
  }

  static Section byProblem(RunSummary run) {
    List<Summary> summaries = new ArrayList<>(run.problems(MAX_PROBLEMS));
    String note =
        summaries.size() + 1 < run.summaries().size() ? "summary.csv has the other problems" : "";
    summaries.add(run.all());
    List<@Nullable Object[]> lines = summaries.stream().map(Tables.SUMMARY::cells).toList();
    List<String> columns = Tables.SUMMARY.columns();
    int answers = columns.indexOf("answer_min");
    int times = columns.indexOf("solve_ms_total");
    String owner = run.vocabulary().answerOwner();
    Stream<Section.Grid> grids =
        Stream.of(
            grid("Outcomes", note, columns, lines, 1, answers),
            grid("Answers", owner, columns, withCell(lines, answers), answers, times),
            grid(
                "Time in milliseconds",
                "measured once, on a shared machine: no trend",
                columns,
                withCell(lines, times),
                times,
                columns.size()));
    return new Section(
        "By problem", "", grids.filter(grid -> !grid.rows().isEmpty()).toList(), List.of());
  }

  private static List<@Nullable Object[]> withCell(List<@Nullable Object[]> lines, int column) {
    return lines.stream().filter(cells -> cells[column] != null).toList();
  }

  /** The first column, and those from {@code from} up to {@code to}. */
  private static Section.Grid grid(
      String title,
      String note,
      List<String> columns,
      List<@Nullable Object[]> lines,
      int from,
      int to) {
    List<Integer> shown =
        IntStream.concat(IntStream.of(0), IntStream.range(from, to)).boxed().toList();
    return new Section.Grid(
        title,
        note,
        shown.stream()
            .map(i -> columns.get(i).replaceFirst("answer_|solve_ms_", "").replace('_', ' '))
            .toList(),
        lines.stream()
            .map(cells -> shown.stream().map(i -> cell(columns.get(i), cells[i])).toList())
            .toList());
  }

  /** A count is styled by its column's name, which is how a status's count gets its colour. */
  private static Section.Cell cell(String column, @Nullable Object value) {
    if (value instanceof Long count) {
      return Section.Cell.of(
          Words.grouped(count), count == 0 ? "zero" : column.replace(' ', '-') + "-count");
    } else if (value instanceof BigDecimal number) {
      int decimals = Math.min(MAX_DECIMALS, number.scale());
      return Section.Cell.of(number.setScale(decimals, RoundingMode.HALF_UP).toPlainString());
    }
    return Section.Cell.of(
        value == null ? "" : value.toString(),
        column.equals("owner") || column.equals("slowest_path") ? "text" : "");
  }
}
