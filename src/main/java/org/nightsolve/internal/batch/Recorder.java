package org.nightsolve.internal.batch;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Executor;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.base.PathOrder;
import org.nightsolve.internal.base.PathParts;
import org.nightsolve.internal.changes.Agenda;
import org.nightsolve.internal.changes.Changes;
import org.nightsolve.internal.changes.Event;
import org.nightsolve.internal.changes.FailOn;
import org.nightsolve.internal.changes.Todo;
import org.nightsolve.internal.changes.Topic;
import org.nightsolve.internal.history.RunEvents;
import org.nightsolve.internal.report.FolderTally;
import org.nightsolve.internal.report.RunSummary;
import org.nightsolve.internal.report.Section;
import org.nightsolve.internal.report.Tables;
import org.nightsolve.internal.report.Tally;
import org.nightsolve.internal.row.Change;
import org.nightsolve.internal.row.FileResult;
import org.nightsolve.internal.row.Outcome;
import org.nightsolve.internal.row.Subject;
import org.nightsolve.internal.row.Table;
import org.nightsolve.internal.row.Unchecked;
import org.nightsolve.internal.store.History;
import org.nightsolve.internal.store.Memory;
import org.nightsolve.internal.store.RunInfo;
import org.nightsolve.internal.store.StoredRow;
import org.nightsolve.internal.store.StoredRun;

/** Takes a job's results into the comparison, the statistics and the reports. */
final class Recorder implements JobOutput, Changes.Listener, Closeable {
  private final RunInfo run;
  private final Reports reports;
  private final @Nullable StoredRun previous;
  private final RunLog log;
  private final Tally tally;

  /** By the folders of {@code folders.csv}. */
  private final FolderTally folders;

  /** By where the tests lie. */
  private final FolderTally homes;

  private final RunEvents events;
  private final Changes changes;
  private final Map<Change.Kind, Long> kinds = new EnumMap<>(Change.Kind.class);
  private final RunSummary.Extras extras =
      new RunSummary.Extras(
          new ArrayList<>(), new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
  private final List<Todo> hints = new ArrayList<>();
  private String lastPath = "";
  private long filesSkipped;

  Recorder(
      RunInfo run,
      Reports reports,
      History history,
      RunLog log,
      Path scratch,
      FailOn failOn,
      Predicate<String> leftOut,
      Executor pool)
      throws IOException {
    this.run = run;
    this.reports = reports;
    this.previous = history.previous();
    this.log = log;
    this.tally = new Tally(run.job().problems(), scratch);
    this.folders = new FolderTally(scratch);
    this.homes = new FolderTally(scratch);
    this.events = new RunEvents(run);
    this.changes = new Changes(run, history, failOn, leftOut, scratch, pool, this);
  }

  @Override
  public void add(FileResult file) throws IOException {
    folders.add(file, file.folder().path());
    homes.add(file, file.home());
    if (file.subject() instanceof Subject.SetAside why) {
      changes.setAside(file, why);
      return;
    }
    assert PathOrder.compare(lastPath, file.path()) < 0 : file.path() + " after " + lastPath;
    lastPath = file.path();
    tally.add(file);
    for (Outcome outcome : file.outcomes()) {
      reports.row(changes.row(file, outcome));
    }
  }

  void skipped(Unchecked file) throws IOException {
    filesSkipped++;
    changes.skipped(file);
    if (log.hasRoomFor("skipped files")) {
      log.info("skipped " + file.path() + ": " + file.reason());
    }
  }

  @Override
  public @Nullable StoredRow previous(String path) throws IOException {
    return changes.previous(path);
  }

  @Override
  public <R> void write(Table<R> table, R item) throws IOException {
    reports.write(table, item);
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
  public void warn(String message) {
    log.warn(message);
  }

  @Override
  public void hint(String path, String text) {
    hints.add(new Todo(null, PathParts.top(path), "hint", path, text, null, ""));
  }

  @Override
  public void finding(String name, String message, String advice) throws IOException {
    changes.finding(name, message, advice);
  }

  @Override
  public void usesTests(List<FileResult> tests, Predicate<String> leftOut) throws IOException {
    changes.usesTests(tests, leftOut);
  }

  @Override
  public void change(Change change) throws IOException {
    if (!change.isMove()) {
      kinds.merge(change.kind(), 1L, Long::sum);
    }
    reports.change(change);
    if (change.movesScore()) {
      extras.movedScores().add(change);
    }
  }

  @Override
  public void todo(Topic topic, Todo todo) throws IOException {
    reports.todo(topic, todo);
  }

  @Override
  public void event(Event event) {
    events.add(event);
  }

  @Override
  public void failure(Todo todo) throws IOException {
    reports.failure(todo);
  }

  @Override
  public void unchecked(Unchecked line) throws IOException {
    reports.write(Unchecked.TABLE, line);
  }

  RunSummary finish(Memory memory, Path staged, RunSummary.Past past) throws IOException {
    for (Todo hint : hints) {
      if (!changes.notice(hint)) {
        note("Hint: " + hint.location() + ": " + hint.message() + ".");
      }
    }
    Agenda agenda = changes.finish(memory);
    events.saveIn(staged);
    folders.inOrder(folder -> reports.write(Tables.FOLDERS, folder));
    return new RunSummary(
        run,
        Duration.between(run.start(), Instant.now()),
        filesSkipped,
        changes.exitCode(),
        tally.summaries(),
        homes.worstFirst(reports::folder),
        previous == null ? null : previous.id(),
        kinds,
        agenda,
        extras,
        past);
  }

  @Override
  public void close() throws IOException {
    changes.close();
  }
}
