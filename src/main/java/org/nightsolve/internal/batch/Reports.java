package org.nightsolve.internal.batch;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.changes.Todo;
import org.nightsolve.internal.report.CsvWriter;
import org.nightsolve.internal.report.JunitReport;
import org.nightsolve.internal.report.MetricsReport;
import org.nightsolve.internal.report.Report;
import org.nightsolve.internal.report.RunSummary;
import org.nightsolve.internal.report.RunWriter;
import org.nightsolve.internal.report.Summary;
import org.nightsolve.internal.report.TableWriter;
import org.nightsolve.internal.report.Tables;
import org.nightsolve.internal.report.page.PageReport;
import org.nightsolve.internal.report.workbook.WorkbookReport;
import org.nightsolve.internal.row.Change;
import org.nightsolve.internal.row.Row;
import org.nightsolve.internal.row.Table;
import org.nightsolve.internal.row.Unchecked;
import org.nightsolve.internal.store.PastRun;
import org.nightsolve.internal.store.RunInfo;

/** All the files of one run. Each line's cells are made once, and go to every format. */
final class Reports implements Closeable {
  private final Path folder;
  private final Path scratch;
  private final BatchOptions options;
  private final IdentityHashMap<Table<?>, List<TableWriter>> writers = new IdentityHashMap<>();
  private final List<Report> reports = new ArrayList<>();
  private final List<Closeable> opened = new ArrayList<>();
  private @Nullable RunWriter stored;

  Reports(Path folder, Path scratch, BatchOptions options) {
    this.folder = folder;
    this.scratch = scratch;
    this.options = options;
  }

  /** Opens the files. {@link #close} closes those that were opened, even if this fails. */
  void open(RunInfo run, List<Table<?>> jobTables, List<PastRun> pastRuns) throws IOException {
    stored = new RunWriter(folder, run);
    opened.add(stored);
    List<Table<?>> tables = new ArrayList<>(jobTables);
    for (Table<?> common :
        List.of(Tables.FAILURES, Tables.CHANGES, Tables.RESULTS, Tables.FOLDERS, Unchecked.TABLE)) {
      if (jobTables.stream().noneMatch(table -> table.name().equals(common.name()))) {
        tables.add(common);
      }
    }
    for (Table<?> table : tables) {
      openCsv(table);
    }
    openCsv(Tables.SUMMARY);
    for (BatchOptions.ExtraReport extra : options.reports()) {
      Report report =
          switch (extra) {
            case XLSX -> openWorkbook(tables);
            case HTML -> new PageReport(folder.resolve("report.html"), pastRuns);
            case JUNIT -> new JunitReport(folder.resolve("junit.xml"), scratch);
            case METRICS -> new MetricsReport(folder.resolve("metrics.prom"));
          };
      reports.add(report);
      opened.add(report);
    }
  }

  void row(Row row) throws IOException {
    @Nullable Object[] cells = Tables.RESULTS.cells(row);
    stored().row(cells, row);
    writeCells(Tables.RESULTS, cells);
    if (row.outcome().status().failing()) {
      writeCells(Tables.FAILURES, cells);
    }
    for (Report report : reports) {
      report.row(row);
    }
  }

  void change(Change change) throws IOException {
    write(Tables.CHANGES, change);
    for (Report report : reports) {
      report.change(change);
    }
  }

  void failure(Todo todo) throws IOException {
    for (Report report : reports) {
      report.failure(todo);
    }
  }

  <R> void write(Table<R> table, R item) throws IOException {
    writeCells(table, table.cells(item));
  }

  void file(String name, String text) throws IOException {
    Path file = folder.resolve(name).normalize();
    if (!file.startsWith(folder.normalize())) {
      throw new IllegalArgumentException(name + " is outside the run's folder");
    }
    Files.createDirectories(file.getParent());
    Files.write(file, text.getBytes(UTF_8), StandardOpenOption.CREATE_NEW);
  }

  private RunWriter stored() {
    return Objects.requireNonNull(stored);
  }

  void finish(RunSummary summary) throws IOException {
    for (Summary problem : summary.summaries()) {
      write(Tables.SUMMARY, problem);
    }
    stored().finish(summary);
    for (Report report : reports) {
      report.finish(summary);
    }
  }

  @Override
  public void close() throws IOException {
    IOUtils.close(opened.toArray(Closeable[]::new));
  }

  private void openCsv(Table<?> table) throws IOException {
    List<TableWriter> formats = new ArrayList<>();
    writers.put(table, formats);
    if (table.place() != Table.Place.SHEET) {
      Path file = folder.resolve(table.name().toLowerCase(Locale.ROOT) + ".csv");
      CsvWriter csv = new CsvWriter(table.columns(), options.csv(), Files.newOutputStream(file));
      opened.add(csv);
      formats.add(csv);
    }
  }

  private Report openWorkbook(List<Table<?>> tables) throws IOException {
    WorkbookReport workbook = new WorkbookReport(folder.resolve("results.xlsx"), scratch);
    for (Table<?> table : tables) {
      if (table.place() != Table.Place.CSV) {
        writersOf(table).add(workbook.addSheet(table));
      }
    }
    return workbook;
  }

  private void writeCells(Table<?> table, @Nullable Object[] cells) throws IOException {
    for (TableWriter writer : writersOf(table)) {
      writer.write(cells);
    }
  }

  private List<TableWriter> writersOf(Table<?> table) {
    return Objects.requireNonNull(writers.get(table), table.name());
  }
}
