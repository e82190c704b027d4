package org.nightsolve.internal.job.verify;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.nightsolve.internal.base.Printable;
import org.nightsolve.internal.base.TextTable;
import org.nightsolve.internal.base.Words;
import org.nightsolve.internal.batch.JobOutput;
import org.nightsolve.internal.report.Section;
import org.nightsolve.internal.report.Section.Cell;
import org.nightsolve.internal.row.Status;
import org.nightsolve.internal.row.TestRun;

/**
 * Keeps what the page and the terminal show of the packages: failing ones first, and only so many.
 */
final class Overview {
  private static final int MAX_LISTED = 300;
  private static final int MAX_TABLES = 40;
  private static final int MAX_PRINTED = 20;

  private final List<List<Cell>> failingLines = new ArrayList<>();
  private final List<List<Cell>> passingLines = new ArrayList<>();
  private final List<Section.Grid> failingTables = new ArrayList<>();
  private final List<Section.Grid> passingTables = new ArrayList<>();
  private long packages;
  private long failing;
  private long runs;
  private long reused;

  void add(PackageReport report) {
    FoundPackage found = report.found();
    if (found.entry() == null) {
      return;
    }
    long failures = report.failingRows();
    packages++;
    failing += failures > 0 ? 1 : 0;
    runs += report.runs().size();
    reused += report.runs().stream().filter(TestRun::reused).count();
    Section.Grid table = report.table();
    String warnings =
        report.rows().stream()
            .flatMap(row -> row.warnings().stream())
            .collect(Collectors.joining(" "));
    keep(
        failures > 0 ? failingLines : passingLines,
        MAX_LISTED,
        List.of(
            Cell.of(found.path().isEmpty() ? found.name() : found.path()),
            failures > 0
                ? Cell.of(Words.count(failures, "failing row"), Status.MISMATCH.label())
                : Cell.of("pass", Status.PASS.label()),
            Cell.of(table == null ? "not read" : table.note(), "text"),
            Cell.of(warnings, "text")));
    if (table != null && !table.rows().isEmpty()) {
      keep(failures > 0 ? failingTables : passingTables, MAX_TABLES, table);
    }
  }

  private static <T> void keep(List<T> list, int max, T item) {
    if (list.size() < max) {
      list.add(item);
    }
  }

  void finish(JobOutput output, boolean incremental) {
    List<List<Cell>> lines =
        Stream.concat(failingLines.stream(), passingLines.stream()).limit(MAX_LISTED).toList();
    List<Section.Grid> tables =
        Stream.concat(failingTables.stream(), passingTables.stream()).limit(MAX_TABLES).toList();
    List<Section.Grid> grids =
        new ArrayList<>(
            List.of(
                new Section.Grid(
                    "", "", List.of("Package", "Result", "Holds", "Warnings"), lines)));
    grids.addAll(tables);
    String cap =
        packages > MAX_TABLES
            ? " At most "
                + MAX_LISTED
                + " are listed, and "
                + MAX_TABLES
                + " have a table; results.csv and verdicts.csv have all."
            : "";
    output.section(new Section("Packages", "Failing packages come first." + cap, grids, List.of()));
    if (packages == 1 && tables.size() == 1) {
      Section.Grid table = tables.get(0);
      output.print(table.title() + ": " + table.note());
      print(
          output,
          Stream.concat(
                  Stream.of(table.header().stream().map(Cell::of).toList()), table.rows().stream())
              .toList(),
          PackageTable.SUMMARY_COLUMNS,
          3);
    } else if (packages > 0 && packages <= MAX_PRINTED) {
      print(output, lines, 4, 4);
    }
    output.note(
        Words.grouped(packages - failing)
            + " of "
            + Words.count(packages, "package")
            + " passed."
            + (incremental
                ? " "
                    + Words.grouped(reused)
                    + " of "
                    + Words.count(runs, "verdict")
                    + " came from the previous run."
                : ""));
  }

  private static void print(
      JobOutput output, List<List<Cell>> rows, int columns, int firstRightAligned) {
    TextTable.lines(
            rows.stream()
                .map(
                    row ->
                        row.stream()
                            .limit(columns)
                            .map(cell -> Printable.escape(cell.text()))
                            .toList())
                .toList(),
            firstRightAligned)
        .forEach(output::print);
  }
}
