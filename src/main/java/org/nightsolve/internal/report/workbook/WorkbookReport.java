package org.nightsolve.internal.report.workbook;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.model.Change;
import org.nightsolve.internal.model.Row;
import org.nightsolve.internal.model.RunSummary;
import org.nightsolve.internal.model.Table;
import org.nightsolve.internal.report.Report;

/**
 * Writes the sheets Summary, Failures, Changes and Results.
 *
 * <p>No library is used, as three of the sheets grow at the same time and none may be held in
 * memory. Results, the largest, goes straight into the zip; the other two wait in spool files.
 */
public final class WorkbookReport implements Report {
  private static final int EXCEL_ROWS = 1 << 20;

  private final Archive archive;
  private final TableSheets failures;
  private final TableSheets changes;
  private final TableSheets results;

  public WorkbookReport(Path file) throws IOException {
    this(file, EXCEL_ROWS);
  }

  /** A workbook whose sheets have at most {@code rowLimit} rows, the header included. */
  WorkbookReport(Path file, int rowLimit) throws IOException {
    archive = new Archive(file);
    failures = new TableSheets("Failures", Table.RESULTS.columns(), rowLimit, archive::spool);
    changes = new TableSheets("Changes", Table.CHANGES.columns(), rowLimit, archive::spool);
    results = new TableSheets("Results", Table.RESULTS.columns(), rowLimit, archive::entry);
  }

  @Override
  public void row(Row row) throws IOException {
    @Nullable Object[] cells = Table.RESULTS.cells().apply(row);
    results.add(cells);
    if (row.outcome().status().failing()) {
      failures.add(cells);
    }
  }

  @Override
  public void change(Change change) throws IOException {
    changes.add(Table.CHANGES.cells().apply(change));
  }

  @Override
  public void finish(RunSummary summary) throws IOException {
    List<Tab> tabs = new ArrayList<>(failures.finish());
    tabs.addAll(changes.finish());
    tabs.addAll(results.finish());
    tabs.add(0, SummarySheet.write(archive, summary));
    Contents.write(archive, tabs);
    archive.finish();
  }

  @Override
  public void close() throws IOException {
    archive.close();
  }
}
