package org.nightsolve.internal.job;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.base.PathParts;
import org.nightsolve.internal.base.Printable;
import org.nightsolve.internal.base.TextTable;
import org.nightsolve.internal.base.Words;
import org.nightsolve.internal.report.Section;
import org.nightsolve.internal.report.Section.Cell;
import org.nightsolve.internal.row.Verdict;

/** Programs by tests, or by groups of tests, as the page and the terminal show them. */
public final class VerdictTable {
  public static final List<Verdict> FAILURES =
      List.of(Verdict.WA, Verdict.TLE, Verdict.MLE, Verdict.RTE, Verdict.OLE, Verdict.JE);

  /** A browser lays out so many cells in a second or two. */
  private static final int MAX_CELLS = 40_000;

  private static final int MAX_COLUMNS = 200;
  private static final int MAX_HEAD_CHARACTERS = 8;
  private static final int NAMES_PER_LINE = 10;
  private static final int MAX_LINES = 60;
  private static final int MAX_MARKS = 40;
  private static final int MAX_TEXT_CHARACTERS = 40;
  private static final Cell NOT_RUN = Cell.of("-", "zero");

  /** Shared, as a class may have a hundred thousand cells. */
  private static final Map<Verdict, Cell> PLAIN =
      Stream.of(Verdict.values())
          .collect(
              Collectors.toMap(
                  verdict -> verdict, verdict -> Cell.of(verdict.name(), verdict.name())));

  private final List<String> head;
  private final List<String> columns;
  private final List<List<Cell>> rows = new ArrayList<>();

  /** The head's columns say which program a row is of, and how it did as a whole. */
  public VerdictTable(List<String> head, List<String> columns) {
    this.head = head;
    this.columns = columns;
  }

  public static Cell cell(@Nullable Verdict verdict) {
    return PLAIN.getOrDefault(verdict, NOT_RUN);
  }

  /** Inserts a row. The style of each cell after the head's is its verdict. */
  public void add(int place, List<Cell> headCells, List<Cell> cells) {
    rows.add(place, Stream.concat(headCells.stream(), cells.stream()).toList());
  }

  public int size() {
    return rows.size();
  }

  public List<String> columns() {
    return columns;
  }

  /** How many programs got one of these verdicts in a column. */
  public int count(int column, List<Verdict> verdicts) {
    List<String> styles = verdicts.stream().map(Verdict::name).toList();
    return (int)
        rows.stream().filter(row -> styles.contains(row.get(head.size() + column).style())).count();
  }

  public List<Integer> mostFailedFirst() {
    int[] failed =
        IntStream.range(0, columns.size()).map(column -> count(column, FAILURES)).toArray();
    return IntStream.range(0, failed.length)
        .boxed()
        .sorted(Comparator.comparingInt(column -> -failed[column]))
        .toList();
  }

  /**
   * For the page: the table, and a key if the columns' names are too long to head them. Of too many
   * columns, those that most fail are kept.
   */
  public List<Section.Grid> grids(String title, String note) {
    List<Integer> shown =
        mostFailedFirst().stream()
            .limit(Math.min(MAX_COLUMNS, MAX_CELLS / Math.max(1, rows.size())))
            .sorted()
            .toList();
    List<String> names = shown.stream().map(column -> PathParts.stem(columns.get(column))).toList();
    boolean numbered =
        Set.copyOf(names).size() < names.size()
            || names.stream().anyMatch(name -> name.length() > MAX_HEAD_CHARACTERS);
    Section.Grid grid =
        new Section.Grid(
            title,
            shown.size() == columns.size()
                ? note
                : note
                    + "; only the "
                    + shown.size()
                    + " columns that most fail are here, and all are in the workbook",
            Stream.concat(
                    head.stream(),
                    numbered
                        ? shown.stream().map(column -> String.valueOf(column + 1))
                        : names.stream())
                .toList(),
            rows.stream()
                .map(
                    row ->
                        Stream.concat(
                                row.stream().limit(head.size()),
                                shown.stream().map(column -> row.get(head.size() + column)))
                            .toList())
                .toList());
    return numbered ? List.of(grid, key(shown)) : List.of(grid);
  }

  /**
   * For the terminal: a line a program. Where the columns are few enough, it ends with a mark for
   * each.
   */
  public List<String> lines(int firstRightAligned, String marksHead) {
    List<List<Cell>> shown = rows.subList(0, Math.min(MAX_LINES, rows.size()));
    List<String> lines =
        TextTable.lines(
            Stream.concat(
                    Stream.of(head),
                    shown.stream()
                        .map(
                            row ->
                                row.stream()
                                    .limit(head.size())
                                    .map(
                                        cell -> Printable.shorten(cell.text(), MAX_TEXT_CHARACTERS))
                                    .toList()))
                .toList(),
            firstRightAligned);
    List<Verdict> seen =
        Stream.of(Verdict.values())
            .filter(
                verdict ->
                    shown.stream()
                        .flatMap(row -> row.stream().skip(head.size()))
                        .anyMatch(cell -> cell.style().equals(verdict.name())))
            .toList();
    if (columns.size() <= MAX_MARKS && !seen.isEmpty()) {
      int width = TextTable.width(lines.get(0));
      for (int i = 0; i < lines.size(); i++) {
        String marks =
            i == 0
                ? marksHead
                : shown.get(i - 1).stream()
                    .skip(head.size())
                    .map(cell -> mark(cell.style()))
                    .collect(Collectors.joining());
        lines.set(
            i,
            (lines.get(i)
                    + " ".repeat(2 + Math.max(0, width - TextTable.width(lines.get(i))))
                    + marks)
                .stripTrailing());
      }
      lines.add(
          seen.stream()
              .map(verdict -> mark(verdict.name()) + " " + verdict.meaning())
              .collect(Collectors.joining(", ", "(", ")")));
    }
    if (shown.size() < rows.size()) {
      lines.add("... and " + Words.grouped(rows.size() - shown.size()) + " more in the reports");
    }
    return lines;
  }

  private static String mark(String style) {
    return style.equals(NOT_RUN.style())
        ? " "
        : style.equals(Verdict.AC.name()) ? "." : style.substring(0, 1);
  }

  /** Says what the numbered columns are, with a line for each few of them in one folder. */
  private Section.Grid key(List<Integer> shown) {
    List<List<Cell>> lines = new ArrayList<>();
    for (int from = 0, to; from < shown.size(); from = to) {
      String folder = PathParts.folder(columns.get(shown.get(from)));
      StringJoiner names = new StringJoiner(", ");
      for (to = from;
          to < Math.min(shown.size(), from + NAMES_PER_LINE)
              && PathParts.folder(columns.get(shown.get(to))).equals(folder);
          to++) {
        names.add((shown.get(to) + 1) + ":\u00a0" + PathParts.name(columns.get(shown.get(to))));
      }
      lines.add(
          List.of(Cell.of(folder.isEmpty() ? "./" : folder), Cell.of(names.toString(), "text")));
    }
    return new Section.Grid("The numbered columns", "", List.of("folder", "names"), lines);
  }
}
