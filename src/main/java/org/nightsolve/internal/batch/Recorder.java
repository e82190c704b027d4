package org.nightsolve.internal.batch;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.base.PathOrder;
import org.nightsolve.internal.changes.Agenda;
import org.nightsolve.internal.changes.Comparison;
import org.nightsolve.internal.changes.FailOn;
import org.nightsolve.internal.changes.Triage;
import org.nightsolve.internal.report.FolderTally;
import org.nightsolve.internal.report.RunSummary;
import org.nightsolve.internal.report.Section;
import org.nightsolve.internal.report.Tables;
import org.nightsolve.internal.report.Tally;
import org.nightsolve.internal.row.Change;
import org.nightsolve.internal.row.FileResult;
import org.nightsolve.internal.row.Judgement;
import org.nightsolve.internal.row.Outcome;
import org.nightsolve.internal.row.Row;
import org.nightsolve.internal.row.Table;
import org.nightsolve.internal.store.History;
import org.nightsolve.internal.store.RunInfo;
import org.nightsolve.internal.store.StoredRow;
import org.nightsolve.internal.store.StoredRows;

/** Takes a job's results into the comparison, the statistics, the to-do list and the reports. */
final class Recorder implements JobOutput, Closeable {
  private final RunInfo run;
  private final Reports reports;
  private final History history;
  private final RunLog log;
  private final Tally tally;
  private final FolderTally folders;
  private final Triage triage;
  private final Map<Change.Kind, Long> changes = new EnumMap<>(Change.Kind.class);
  private final RunSummary.Extras extras =
      new RunSummary.Extras(
          new ArrayList<>(), new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
  private final @Nullable StoredRows previousRows;
  private final @Nullable Comparison comparison;
  private final Predicate<String> leftOutByFilters;
  private String lastPath = "";
  private String lastSetAside = "";

  Recorder(
      RunInfo run,
      Reports reports,
      History history,
      RunLog log,
      Path scratch,
      FailOn failOn,
      Predicate<String> leftOutByFilters)
      throws IOException {
    this.run = run;
    this.reports = reports;
    this.history = history;
    this.log = log;
    this.leftOutByFilters = leftOutByFilters;
    this.tally = new Tally(run.job().problems(), scratch);
    this.folders = new FolderTally(scratch);
    this.triage = new Triage(run, history, failOn, scratch);
    this.previousRows = history.previous() == null ? null : history.previous().rows();
    this.comparison = previousRows == null ? null : new Comparison(previousRows, this::removed);
  }

  @Override
  public void add(FileResult file) throws IOException {
    folders.add(file);
    if (file.isSetAside()) {
      lastSetAside = file.path();
      if (comparison != null) {
        comparison.removeThrough(file.path());
      }
      return;
    }
    assert PathOrder.compare(lastPath, file.path()) < 0 : file.path() + " after " + lastPath;
    lastPath = file.path();
    tally.add(file);
    for (Outcome outcome : file.outcomes()) {
      StoredRow now = StoredRow.of(file, outcome);
      StoredRow before = comparison == null ? null : comparison.counterpart(now);
      Change.Kind change = comparison == null ? null : changed(Comparison.change(before, now));
      reports.row(triage.row(new Row(file, outcome, change, null, null), before, now));
    }
  }

  @Override
  public <R> void write(Table<R> table, R item) throws IOException {
    reports.write(table, item);
  }

  @Override
  public void remember(String path, Map<String, Judgement> byKey) throws IOException {
    reports.stored().judgements(path, byKey);
  }

  @Override
  public void file(String name, String text) throws IOException {
    reports.file(name, text);
  }

  @Override
  public void section(Section section) {
    extras.sections().add(section);
  }

  @Override
  public void print(String line) {
    extras.lines().add(line);
  }

  @Override
  public void note(String sentence) {
    extras.notes().add(sentence);
  }

  @Override
  public void finding(String name, String message, String advice) {
    triage.finding(name, message, advice);
  }

  @Override
  public void usesTests(
      Map<String, String> sha256ByPath, @Nullable String owner, Predicate<String> leftOut) {
    triage.usesTests(sha256ByPath, owner, leftOut);
  }

  @Override
  public void warn(String message) {
    log.warn(message);
  }

  RunSummary finish(long filesSkipped) throws IOException {
    if (comparison != null) {
      comparison.finish();
    }
    Agenda agenda = triage.finish();
    return new RunSummary(
        run,
        Duration.between(run.start(), Instant.now()),
        filesSkipped,
        triage.exitCode(),
        tally.summaries(),
        folders.finish(folder -> reports.write(Tables.FOLDERS, folder)),
        history.previous() == null ? null : history.previous().id(),
        new EnumMap<>(changes),
        agenda,
        extras);
  }

  @Override
  public void close() throws IOException {
    if (previousRows != null) {
      previousRows.close();
    }
  }

  private void removed(StoredRow row) throws IOException {
    changed(Comparison.removal(row));
    boolean leftOut =
        row.path().equals(lastSetAside)
            || leftOutByFilters.test(row.path())
            || Objects.requireNonNull(history.previous()).isStillOnDisk(row, run.job());
    triage.removed(row, leftOut);
  }

  private Change.Kind changed(Change change) throws IOException {
    changes.merge(change.kind(), 1L, Long::sum);
    if (change.kind() != Change.Kind.SAME) {
      reports.change(change);
    }
    if (change.movesScore()) {
      extras.movedScores().add(change);
    }
    return change.kind();
  }
}
