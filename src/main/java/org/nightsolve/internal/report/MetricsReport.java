package org.nightsolve.internal.report;

import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.nightsolve.internal.model.Change;
import org.nightsolve.internal.model.Row;
import org.nightsolve.internal.model.RunSummary;
import org.nightsolve.internal.model.Status;
import org.nightsolve.internal.model.Summary;

/**
 * Writes a run's totals in Prometheus's text format, for node_exporter's textfile collector. Labels
 * hold only nightsolve's own words, never a file name, so the set of series stays small.
 */
public final class MetricsReport implements Report {
  private static final String PREFIX = "nightsolve_";

  private final Path file;

  public MetricsReport(Path file) {
    this.file = file;
  }

  @Override
  public void row(Row row) {}

  @Override
  public void finish(RunSummary run) throws IOException {
    StringBuilder text = new StringBuilder();
    gauge(text, "run_timestamp_seconds", "When the run started, as a Unix time.")
        .sample("", run.info().start().getEpochSecond());
    gauge(text, "run_duration_seconds", "How long the run took.")
        .sample("", BigDecimal.valueOf(run.duration().toMillis(), 3));
    gauge(text, "exit_code", "What the run exited with.").sample("", run.exitCode());
    gauge(text, "failing_rows", "Rows with a failing status.").sample("", run.all().failures());

    List<Summary> problems = run.summaries().subList(0, run.summaries().size() - 1);
    Gauge rows = gauge(text, "rows", "Rows of the results, by problem and status.");
    for (Summary problem : problems) {
      for (Status status : Status.values()) {
        rows.sample(
            "{problem=\"" + problem.problem() + "\",status=\"" + status.label() + "\"}",
            problem.count(status));
      }
    }
    gauge(text, "files", "Files that have rows in the results.").sample("", run.all().files());
    gauge(text, "files_with_warnings", "Files that were read with a warning.")
        .sample("", run.all().filesWithWarnings());
    gauge(text, "files_skipped", "Files that are neither an instance nor an answer.")
        .sample("", run.filesSkipped());

    Gauge changes = gauge(text, "changes", "Rows by how they compare with the previous run.");
    for (Change.Kind kind : Change.Kind.values()) {
      changes.sample("{kind=\"" + kind.label() + "\"}", run.changes().getOrDefault(kind, 0L));
    }
    Files.writeString(file, text);
  }

  @Override
  public void close() {}

  private static Gauge gauge(StringBuilder text, String name, String help) {
    text.append("# HELP " + PREFIX + name + " " + help + "\n");
    text.append("# TYPE " + PREFIX + name + " gauge\n");
    return new Gauge(text, PREFIX + name);
  }

  private record Gauge(StringBuilder text, String name) {
    void sample(String labels, Number value) {
      text.append(name).append(labels).append(' ').append(value).append('\n');
    }
  }
}
