package org.nightsolve.internal.batch;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.nightsolve.internal.model.Change;
import org.nightsolve.internal.model.PastRun;
import org.nightsolve.internal.model.Row;
import org.nightsolve.internal.model.RunInfo;
import org.nightsolve.internal.model.RunSummary;
import org.nightsolve.internal.report.CsvReport;
import org.nightsolve.internal.report.JsonReport;
import org.nightsolve.internal.report.JunitReport;
import org.nightsolve.internal.report.MetricsReport;
import org.nightsolve.internal.report.Report;
import org.nightsolve.internal.report.page.PageReport;
import org.nightsolve.internal.report.workbook.WorkbookReport;

/** All the reports of one run, as one. */
final class Reports implements Report {

  private final List<Report> reports = new ArrayList<>();

  static Reports open(Path folder, RunOptions options, RunInfo run, List<PastRun> earlierNights)
      throws IOException {
    Reports all = new Reports();
    try {
      all.reports.add(new CsvReport(folder, options.csv()));
      all.reports.add(new JsonReport(folder, run));
      for (RunOptions.ExtraReport extra : options.reports()) {
        all.reports.add(
            switch (extra) {
              case XLSX -> new WorkbookReport(folder.resolve("results.xlsx"));
              case HTML ->
                  new PageReport(folder.resolve("report.html"), earlierNights, Pictures::of);
              case JUNIT -> new JunitReport(folder.resolve("junit.xml"));
              case METRICS -> new MetricsReport(folder.resolve("metrics.prom"));
            });
      }
      return all;
    } catch (IOException e) {
      all.close();
      throw e;
    }
  }

  @Override
  public void row(Row row) throws IOException {
    for (Report report : reports) {
      report.row(row);
    }
  }

  @Override
  public void change(Change change) throws IOException {
    for (Report report : reports) {
      report.change(change);
    }
  }

  @Override
  public void finish(RunSummary summary) throws IOException {
    for (Report report : reports) {
      report.finish(summary);
    }
  }

  @Override
  public void close() throws IOException {
    IOException first = null;
    for (Report report : reports) {
      try {
        report.close();
      } catch (IOException e) {
        first = first == null ? e : first;
      }
    }
    if (first != null) {
      throw first;
    }
  }
}
