package org.nightsolve.internal.report;

import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.Map;
import java.util.StringJoiner;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.base.Printable;
import org.nightsolve.internal.changes.Topic;
import org.nightsolve.internal.row.Change;
import org.nightsolve.internal.row.Row;
import org.nightsolve.internal.row.Status;

/**
 * Writes a run's totals in Prometheus's text format, for node_exporter's textfile collector. No
 * label holds a file's name: the series grow only with the problems.
 */
public final class MetricsReport implements Report {
  private final Path file;
  private final StringBuilder text = new StringBuilder();

  /** Counted here, as the summary leaves out the rows that moved. */
  private final Map<Change.Kind, Long> changes = new EnumMap<>(Change.Kind.class);

  private long knownRows;
  private String gauge = "";
  private @Nullable String jobName;

  public MetricsReport(Path file) {
    this.file = file;
  }

  @Override
  public void row(Row row) {
    knownRows += row.known() == null ? 0 : 1;
    if (row.change() == Change.Kind.SAME) {
      changes.merge(Change.Kind.SAME, 1L, Long::sum);
    }
  }

  @Override
  public void change(Change change) {
    changes.merge(change.kind(), 1L, Long::sum);
  }

  @Override
  public void finish(RunSummary run) throws IOException {
    jobName = run.info().name();
    gauge(
        "run_timestamp_seconds",
        "When the run started, as a Unix time.",
        run.info().start().getEpochSecond());
    gauge(
        "run_duration_seconds",
        "How long the run took.",
        BigDecimal.valueOf(run.duration().toMillis(), 3));
    gauge("exit_code", "What the run exited with.", run.exitCode());
    gauge("failing_rows", "Rows with a failing status.", run.all().failures());
    gauge("rows", "Rows of the results, by problem and status.");
    for (Summary problem : run.problems(Integer.MAX_VALUE)) {
      for (Status status : Status.values()) {
        sample(
            problem.count(status),
            label("problem", problem.problem()),
            label("status", status.label()));
      }
    }
    gauge("files", "Files that have rows in the results.", run.all().files());
    gauge(
        "files_with_warnings",
        "Files that were read with a warning.",
        run.all().filesWithWarnings());
    gauge("files_skipped", "Files that are neither a test nor an answer.", run.filesSkipped());
    gauge("changes", "Rows by how they compare with the previous run.");
    for (Change.Kind kind : Change.Kind.values()) {
      sample(changes.getOrDefault(kind, 0L), label("kind", kind.label()));
    }
    gauge("known_failing_rows", "Failing rows that a testset.toml accepts.", knownRows);
    gauge("files_set_aside", "Files of other problems.", run.folders().filesSetAside());
    gauge(
        "files_lost",
        "Tests and answer files of the previous run that are gone.",
        run.agenda().count(Topic.LOST));
    Files.writeString(file, text);
  }

  private void gauge(String name, String help, Number value) {
    gauge(name, help);
    sample(value);
  }

  private void gauge(String name, String help) {
    gauge = "nightsolve_" + name;
    text.append("# HELP " + gauge + " " + help + "\n# TYPE " + gauge + " gauge\n");
  }

  private void sample(Number value, String... labels) {
    StringJoiner all = new StringJoiner(",", "{", "}").setEmptyValue("");
    if (jobName != null) {
      all.add(label("name", jobName));
    }
    Stream.of(labels).forEach(all::add);
    text.append(gauge + all + " " + value + "\n");
  }

  private static String label(String name, String value) {
    return name
        + "=\""
        + Printable.escape(value).replace("\\", "\\\\").replace("\"", "\\\"")
        + "\"";
  }
}
