package org.nightsolve.internal.report;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.nightsolve.internal.model.Change;
import org.nightsolve.internal.model.Row;
import org.nightsolve.internal.model.RunSummary;
import org.nightsolve.internal.model.Summary;
import org.nightsolve.internal.model.Table;

/** Writes {@code results.csv}, {@code changes.csv} and {@code summary.csv}. */
public final class CsvReport implements Report {
  private final CsvTable<Row> results;
  private final CsvTable<Change> changes;
  private final CsvTable<Summary> summaries;

  public CsvReport(Path folder, CsvTable.Dialect dialect) throws IOException {
    results =
        new CsvTable<>(
            Table.RESULTS, dialect, Files.newOutputStream(folder.resolve("results.csv")));
    changes =
        new CsvTable<>(
            Table.CHANGES, dialect, Files.newOutputStream(folder.resolve("changes.csv")));
    summaries =
        new CsvTable<>(
            Table.SUMMARY, dialect, Files.newOutputStream(folder.resolve("summary.csv")));
  }

  @Override
  public void row(Row row) throws IOException {
    results.write(row);
  }

  @Override
  public void change(Change change) throws IOException {
    changes.write(change);
  }

  @Override
  public void finish(RunSummary run) throws IOException {
    for (Summary summary : run.summaries()) {
      summaries.write(summary);
    }
    results.flush();
    changes.flush();
    summaries.flush();
  }

  @Override
  public void close() throws IOException {
    try (results;
        changes) {
      summaries.close();
    }
  }
}
