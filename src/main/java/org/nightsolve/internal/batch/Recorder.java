package org.nightsolve.internal.batch;

import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.catalog.Catalog;
import org.nightsolve.internal.model.Change;
import org.nightsolve.internal.model.FileResult;
import org.nightsolve.internal.model.Outcome;
import org.nightsolve.internal.model.Row;
import org.nightsolve.internal.model.RunInfo;
import org.nightsolve.internal.model.RunSummary;
import org.nightsolve.internal.model.Tally;
import org.nightsolve.internal.report.Report;
import org.nightsolve.internal.store.Comparison;
import org.nightsolve.internal.store.History;

/** Takes each file's result into the comparison, the statistics, the exit code and the reports. */
final class Recorder {
  private final Report reports;
  private final RunOptions.FailOn failOn;
  private final History.@Nullable Previous previous;
  private final @Nullable Comparison comparison;
  private final Tally tally = new Tally(Catalog.ids());
  private final Map<Change.Kind, Long> changes = new EnumMap<>(Change.Kind.class);
  private final List<Digest.Failing> alarming = new ArrayList<>();
  private final List<Digest.Failing> tolerated = new ArrayList<>();
  private int exitCode;

  Recorder(Report reports, RunOptions.FailOn failOn, History.@Nullable Previous previous)
      throws IOException {
    this.reports = reports;
    this.failOn = failOn;
    this.previous = previous;
    this.comparison =
        previous == null
            ? null
            : new Comparison(
                previous.rows(),
                change -> {
                  changes.merge(change.kind(), 1L, Long::sum);
                  reports.change(change);
                });
  }

  void add(FileResult file) throws IOException {
    tally.add(file);
    for (Outcome outcome : file.outcomes()) {
      Change change = comparison == null ? null : comparison.compare(file, outcome);
      Row row = new Row(file, outcome, change == null ? null : change.kind());
      if (row.change() == Change.Kind.SAME) {
        changes.merge(Change.Kind.SAME, 1L, Long::sum);
      }
      if (outcome.status().failing()) {
        noteFailure(
            row,
            change != null && change.previousStatus() != null && change.previousStatus().failing());
      }
      reports.row(row);
    }
  }

  RunSummary finish(RunInfo run, long filesSkipped) throws IOException {
    if (comparison != null) {
      comparison.finish();
    }

    return new RunSummary(
        run,
        Duration.between(run.start(), Instant.now()),
        filesSkipped,
        exitCode,
        tally.summaries(),
        previous == null ? null : previous.id(),
        changes);
  }

  List<Digest.Failing> firstFailures() {
    return Stream.concat(alarming.stream(), tolerated.stream()).limit(Digest.MAX_LISTED).toList();
  }

  private void noteFailure(Row row, boolean failedBefore) {
    boolean counts =
        failOn == RunOptions.FailOn.ANY || (failOn == RunOptions.FailOn.NEW && !failedBefore);
    if (counts) {
      exitCode = Math.max(exitCode, row.outcome().status().exitCode());
    }
    List<Digest.Failing> list = counts ? alarming : tolerated;
    if (list.size() < Digest.MAX_LISTED) {
      list.add(Digest.Failing.of(row));
    }
  }
}
