package org.nightsolve.internal.batch;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.Executor;
import java.util.stream.Stream;
import org.apache.commons.io.IOExceptionList;
import org.apache.commons.io.IOUtils;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.changes.Todo;
import org.nightsolve.internal.changes.Topic;
import org.nightsolve.internal.report.CsvWriter;
import org.nightsolve.internal.report.FolderSummary;
import org.nightsolve.internal.report.JunitReport;
import org.nightsolve.internal.report.MetricsReport;
import org.nightsolve.internal.report.Report;
import org.nightsolve.internal.report.RunSummary;
import org.nightsolve.internal.report.RunWriter;
import org.nightsolve.internal.report.Summary;
import org.nightsolve.internal.report.TableWriter;
import org.nightsolve.internal.report.Tables;
import org.nightsolve.internal.report.page.PageReport;
import org.nightsolve.internal.report.terminal.OwnerFiles;
import org.nightsolve.internal.report.workbook.WorkbookReport;
import org.nightsolve.internal.row.Change;
import org.nightsolve.internal.row.Row;
import org.nightsolve.internal.row.Table;
import org.nightsolve.internal.row.Unchecked;
import org.nightsolve.internal.store.RunInfo;

/** All the files of one run. */
final class Reports implements Closeable {
  private final Path folder;
  private final Path scratch;
  private final BatchOptions options;
  private final Map<Table<?>, List<TableWriter>> writers = new HashMap<>();
  private final List<Report> reports = new ArrayList<>();
  private final List<Closeable> opened = new ArrayList<>();
  private @Nullable RunWriter stored;
  private @Nullable RowFiles rows;

  Reports(Path folder, Path scratch, BatchOptions options) {
    this.folder = folder;
    this.scratch = scratch;
    this.options = options;
  }

  /** Opens the files. {@link #close} closes those that were opened, even if this fails. */
  void open(RunInfo run, List<Table<?>> jobTables, Executor pool) throws IOException {
    stored = new RunWriter(folder, run);
    opened.add(stored);
    for (Table<?> table :
        Stream.concat(
                jobTables.stream(),
                Stream.of(Tables.CHANGES, Tables.FOLDERS, Unchecked.TABLE, Tables.SUMMARY))
            .distinct()
            .toList()) {
      writers.put(table, new ArrayList<>());
      if (table.place() != Table.Place.SHEET) {
        writersOf(table).add(openCsv(table));
      }
    }
    CsvWriter results = openCsv(Tables.RESULTS);
    TableWriter sheet = null;
    // The page comes after the workbook, to which it links if that is there.
    for (BatchOptions.ExtraReport extra : options.reports().stream().sorted().toList()) {
      Report report =
          switch (extra) {
            case XLSX -> openWorkbook(jobTables);
            case HTML -> new PageReport(folder.resolve("report.html"));
            case JUNIT -> new JunitReport(folder.resolve("junit.xml"), scratch);
            case METRICS -> new MetricsReport(folder.resolve("metrics.prom"));
            case OWNERS -> new OwnerFiles(folder.resolve("owners"));
          };
      reports.add(report);
      opened.add(report);
      if (report instanceof WorkbookReport workbook) {
        sheet = workbook.results();
      }
    }
    rows = new RowFiles(pool, options.threads(), stored, results, sheet);
    opened.add(0, rows);
  }

  void row(Row row) throws IOException {
    Objects.requireNonNull(rows).add(row);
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

  void todo(Topic topic, Todo todo) throws IOException {
    for (Report report : reports) {
      report.todo(topic, todo);
    }
  }

  void folder(FolderSummary counts) throws IOException {
    for (Report report : reports) {
      report.folder(counts);
    }
  }

  <R> void write(Table<R> table, R item) throws IOException {
    @Nullable Object[] cells = table.cells(item);
    for (TableWriter writer : writersOf(table)) {
      writer.write(cells);
    }
  }

  void file(String name, String text) throws IOException {
    Path file = folder.resolve(name).normalize();
    if (!file.startsWith(folder.normalize())) {
      throw new IllegalArgumentException(name + " is outside the run's folder");
    }
    Files.createDirectories(file.getParent());
    Files.write(file, text.getBytes(UTF_8), StandardOpenOption.CREATE_NEW);
  }

  void finish(RunSummary summary) throws IOException {
    Objects.requireNonNull(rows).finish();
    for (Summary problem : summary.summaries()) {
      write(Tables.SUMMARY, problem);
    }
    Objects.requireNonNull(stored).finish(summary);
    for (Report report : reports) {
      report.finish(summary);
    }
  }

  @Override
  public void close() throws IOException {
    try {
      IOUtils.close(opened.toArray(Closeable[]::new));
    } catch (IOExceptionList failures) {
      // Its own message is a list of class names, and not the cause.
      throw new IOException(ExceptionUtils.getRootCause(failures).getMessage(), failures);
    }
  }

  private CsvWriter openCsv(Table<?> table) throws IOException {
    Path file = folder.resolve(table.name().toLowerCase(Locale.ROOT) + ".csv");
    CsvWriter csv = new CsvWriter(table.columns(), options.csv(), Files.newOutputStream(file));
    opened.add(csv);
    return csv;
  }

  private WorkbookReport openWorkbook(List<Table<?>> jobTables) throws IOException {
    WorkbookReport workbook =
        new WorkbookReport(folder.resolve("results.xlsx"), scratch, jobTables);
    workbook.writers().forEach((table, sheet) -> writersOf(table).add(sheet));
    return workbook;
  }

  private List<TableWriter> writersOf(Table<?> table) {
    return Objects.requireNonNull(writers.get(table), table.name());
  }
}
