package org.nightsolve.internal.report.workbook;

import java.io.Closeable;
import java.io.IOException;
import java.io.Serializable;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.ArrayUtils;
import org.dhatim.fastexcel.Worksheet;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.base.Sha256;
import org.nightsolve.internal.base.Spool;
import org.nightsolve.internal.changes.LongMultiset;
import org.nightsolve.internal.changes.Todo;
import org.nightsolve.internal.changes.Topic;
import org.nightsolve.internal.report.Day;
import org.nightsolve.internal.report.FolderSummary;
import org.nightsolve.internal.report.Report;
import org.nightsolve.internal.report.RunSummary;
import org.nightsolve.internal.report.TableWriter;
import org.nightsolve.internal.report.Tables;
import org.nightsolve.internal.row.Change;
import org.nightsolve.internal.row.Row;
import org.nightsolve.internal.row.Table;

/**
 * Writes the workbook: a summary, what to do, and then the tables. A zip takes one sheet at a time,
 * so the results go straight into it, and the other sheets wait in spools.
 */
public final class WorkbookReport implements Report {
  private static final int EXCEL_ROWS = 1 << 20;

  /** A few megabytes for each waiting sheet, which spares most runs the scratch file. */
  private static final int ROWS_IN_MEMORY = 5000;

  /** The results' columns, with owner, path and message first. */
  private static final List<String> FAILURE_COLUMNS =
      Stream.concat(
              Stream.of("owner", "path", "message", "failing_since", "status", "change"),
              Tables.RESULTS.columns().stream())
          .distinct()
          .toList();

  private static final int[] FAILURE_CELLS =
      FAILURE_COLUMNS.stream().mapToInt(Tables.RESULTS.columns()::indexOf).toArray();

  /** What a sheet gets, once the run is known. */
  private interface Lines {
    void writeTo(TableWriter sheet, RunSummary run) throws IOException;
  }

  /**
   * {@code doubtful} is the location of a failure that is at a new path and may only have moved
   * there.
   */
  private record Failure(@Nullable Object[] cells, @Nullable String doubtful)
      implements Serializable {}

  private final Path file;
  private final Path scratch;
  private final Book book;
  private final Worksheet summary;
  private final TableSheet results;
  private final Map<TableSheet, Lines> waiting = new LinkedHashMap<>();
  private final List<String> names = new ArrayList<>();
  private final List<Closeable> spools = new ArrayList<>();
  private final Map<Table<?>, TableWriter> writers = new HashMap<>();
  private final Map<Topic, Spool<Todo>> todos = new EnumMap<>(Topic.class);
  private final LongMultiset newFailures = new LongMultiset();
  private final Spool<Failure> failures;
  private final TableWriter folders;
  private final TableWriter changes;

  public WorkbookReport(Path file, Path scratch, List<Table<?>> jobTables) throws IOException {
    this(file, scratch, jobTables, EXCEL_ROWS);
  }

  /** A workbook whose sheets have at most {@code maxRows} rows, the header included. */
  WorkbookReport(Path file, Path scratch, List<Table<?>> jobTables, int maxRows)
      throws IOException {
    this.file = file;
    this.scratch = scratch;
    book = new Book(scratch, maxRows);
    summary = book.newSheet("Summary");
    failures = new Spool<>(scratch, Failure.class, ROWS_IN_MEMORY);
    spools.add(failures);
    for (Topic topic : Topic.values()) {
      todos.put(topic, new Spool<>(scratch, Todo.class, ROWS_IN_MEMORY));
    }
    spools.addAll(todos.values());
    for (Table<?> table : jobTables) {
      if (table.place() != Table.Place.CSV && !table.equals(Tables.VERDICTS)) {
        writers.put(table, spooled(table.name(), table.columns()));
      }
    }
    add(
        StorySheets.TO_DO,
        StorySheets.TO_DO_COLUMNS,
        (sheet, run) -> StorySheets.toDo(sheet, run, todos));
    add(StorySheets.OWNERS, StorySheets.OWNER_COLUMNS, StorySheets::owners);
    folders =
        spooled(
            "Folders",
            Stream.concat(Tables.FOLDERS.columns().stream(), Stream.of("failing")).toList());
    for (Topic topic : StorySheets.APART) {
      add(
          StorySheets.nameOf(topic),
          StorySheets.APART_COLUMNS,
          (sheet, run) -> StorySheets.apart(sheet, topic, run, todos));
    }
    add(
        "Failures",
        FAILURE_COLUMNS,
        (sheet, run) -> failures.forEach(failure -> sheet.write(settled(failure))));
    changes = spooled(Tables.CHANGES.name(), Tables.CHANGES.columns());
    results = new TableSheet(book, Tables.RESULTS.name(), Tables.RESULTS.columns());
    names.add(results.name());

    if (jobTables.contains(Tables.VERDICTS)) {
      writers.put(Tables.VERDICTS, spooled(Tables.VERDICTS.name(), Tables.VERDICTS.columns()));
    }
    writers.put(Tables.SUMMARY, spooled("Statistics", Tables.SUMMARY.columns()));
  }

  /**
   * It shares nothing with the other sheets until {@link #finish}, so another thread may write it.
   */
  public TableWriter results() {
    return results;
  }

  /** The other tables that it takes line by line, as their CSV files do. */
  public Map<Table<?>, TableWriter> writers() {
    return writers;
  }

  @Override
  public void row(Row row) throws IOException {
    if (row.outcome().status().failing() && !row.repeatsFailure()) {
      @Nullable Object[] cells = Tables.RESULTS.cells(row);
      failures.add(
          new Failure(
              IntStream.of(FAILURE_CELLS).mapToObj(i -> cells[i]).toArray(),
              row.change() == Change.Kind.NEW && row.known() == null ? row.location() : null));
    }
  }

  @Override
  public void change(Change change) throws IOException {
    if (!change.isMove()) {
      changes.write(Tables.CHANGES.cells(change));
    }
  }

  @Override
  public void todo(Topic topic, Todo todo) throws IOException {
    Objects.requireNonNull(todos.get(topic)).add(todo);
    if (topic == Topic.NEW) {
      newFailures.add(Sha256.shortOf(todo.location()));
    }
  }

  @Override
  public void folder(FolderSummary folder) throws IOException {
    folders.write(ArrayUtils.add(Tables.FOLDERS.cells(folder), folder.failures()));
  }

  @Override
  public void finish(RunSummary run) throws IOException {
    results.finish();
    for (Map.Entry<TableSheet, Lines> sheet : waiting.entrySet()) {
      sheet.getValue().writeTo(sheet.getKey(), run);
      sheet.getKey().finish();
    }
    book.finish(summary, new SummarySheet(summary, run).write(names), Day.SHOWN);
    book.saveAs(file);
  }

  @Override
  public void close() throws IOException {
    try (book) {
      for (Closeable spool : spools) {
        spool.close();
      }
    }
  }

  private @Nullable Object[] settled(Failure failure) {
    if (failure.doubtful != null && !newFailures.contains(Sha256.shortOf(failure.doubtful))) {
      failure.cells[FAILURE_COLUMNS.indexOf("change")] = Topic.OLD;
    }
    return failure.cells;
  }

  private void add(String name, List<String> columns, Lines lines) {
    names.add(name);
    waiting.put(new TableSheet(book, name, columns), lines);
  }

  private TableWriter spooled(String name, List<String> columns) {
    Spool<Object[]> spool = new Spool<>(scratch, Object[].class, ROWS_IN_MEMORY);
    spools.add(spool);
    add(name, columns, (sheet, run) -> spool.forEach(sheet::write));
    return spool::add;
  }
}
