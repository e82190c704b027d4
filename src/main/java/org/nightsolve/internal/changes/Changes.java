package org.nightsolve.internal.changes;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Executor;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.base.Content;
import org.nightsolve.internal.base.PathParts;
import org.nightsolve.internal.base.Sha256;
import org.nightsolve.internal.base.Words;
import org.nightsolve.internal.row.Change;
import org.nightsolve.internal.row.FileResult;
import org.nightsolve.internal.row.Outcome;
import org.nightsolve.internal.row.Row;
import org.nightsolve.internal.row.Status;
import org.nightsolve.internal.row.Subject;
import org.nightsolve.internal.row.Unchecked;
import org.nightsolve.internal.store.EarlierRows;
import org.nightsolve.internal.store.History;
import org.nightsolve.internal.store.Mark;
import org.nightsolve.internal.store.Memory;
import org.nightsolve.internal.store.RunIds;
import org.nightsolve.internal.store.RunInfo;
import org.nightsolve.internal.store.StoredRow;
import org.nightsolve.internal.store.StoredRun;

/**
 * Holds a run against the previous one of its job, as the rows stream past in their order. It says
 * what is new, and hands on what the next run must remember, so that each piece of news is told
 * once.
 */
public final class Changes implements Closeable {
  /** How long a failure or a notice that is gone may come back without being news. */
  private static final Duration MEMORY = Duration.ofDays(30);

  /** Takes what is found, for the reports. */
  public interface Listener {
    /** Every change but {@code same}, after the last row. */
    void change(Change change) throws IOException;

    void todo(Topic topic, Todo todo) throws IOException;

    void event(Event event) throws IOException;

    /** A loss or a finding: a failure that has no row. */
    void failure(Todo todo) throws IOException;

    void unchecked(Unchecked line) throws IOException;
  }

  private final RunInfo run;
  private final History history;
  private final Predicate<String> leftOut;
  private final Listener listener;
  private final Triage triage;
  private final Marks marks;
  private final SettingsFiles settings;
  private final UncheckedFiles unchecked;
  private final KnownFailures known;
  private final LostFiles lost;
  private final Agenda agenda = new Agenda();
  private final Copies copies = new Copies(this::tell);
  private final @Nullable Earlier earlier;

  private String lastPath = "";
  private String lastSetAside = "";

  /** What there is only if a previous run could be read. */
  private record Earlier(
      StoredRun run, EarlierRows rows, Comparison comparison, Losses losses, ChangeLog log) {}

  /** {@code leftOut} tells the paths that this run's filters do not look for. */
  public Changes(
      RunInfo run,
      History history,
      FailOn failOn,
      Predicate<String> leftOut,
      Path scratch,
      Executor pool,
      Listener listener)
      throws IOException {
    this.run = run;
    this.history = history;
    this.leftOut = leftOut;
    this.listener = listener;
    this.marks = new Marks(history);
    this.settings = new SettingsFiles(marks);
    this.unchecked = new UncheckedFiles(scratch);
    StoredRun previous = history.previous();
    this.known = new KnownFailures(run);
    this.triage = new Triage(run, previous, failOn, known, this::tell, scratch);
    this.lost = new LostFiles(this::tell, listener, triage);
    EarlierRows rows = previous == null ? null : previous.rows(pool);
    this.earlier =
        previous == null || rows == null
            ? null
            : new Earlier(
                previous,
                rows,
                new Comparison(rows, this::removed),
                new Losses(previous, run, scratch),
                new ChangeLog(scratch));
  }

  /** The first row that the job last had for a path that is about to be added. */
  public @Nullable StoredRow previous(String path) throws IOException {
    StoredRow row = earlier == null ? null : earlier.comparison.firstOf(path);
    return row == null || row.goneSince() != null ? null : row;
  }

  /** Gives one of a file's outcomes its place among the changes. */
  public Row row(FileResult file, Outcome outcome) throws IOException {
    StoredRow now = StoredRow.of(file, outcome);
    StoredRow before = earlier == null ? null : earlier.comparison.counterpart(now);
    lastPath = file.path();
    // The change is from the previous run's results alone, as diff gives it.
    Change change =
        Comparison.change(before == null || before.absence() != null ? null : before, now);
    if (earlier != null) {
      earlier.log.add(change, now);
    }
    if (before != null && change.kind() == Change.Kind.FIXED) {
      noteFix(file, before, now, change);
    }
    boolean otherContent = before == null || !Objects.equals(before.sha256(), now.sha256());
    if (before != null && otherContent) {
      triage.departed(before);
      before = before.goneSince() == null ? before : null;
    }
    if (now.isFirstOfFile()) {
      noteFile(file, before, now, otherContent);
    }
    Row row =
        triage.row(
            new Row(file, outcome),
            earlier == null ? null : change.kind(),
            before,
            now,
            otherContent);
    if (run.id().equals(row.failingSince()) && !row.repeatsFailure()) {
      listener.event(new Event(Topic.NEW, change));
    }
    return row;
  }

  public void setAside(FileResult file, Subject.SetAside why) throws IOException {
    StoredRow before = previous(file.path());
    settings.add(file.folder());
    unchecked.add(
        new Unchecked(file.path(), why.reason(), file.folder().owner(), why.kind()),
        before != null);
    if (before != null && before.sha256() != null && !hasHash(why.input(), before.sha256())) {
      lost.add(
          Losses.todo(
              before,
              Losses.LABEL,
              "it was changed, and is now set aside: " + why.reason(),
              Losses.ADVICE),
          Change.Cause.INPUT);
    } else if (before != null) {
      tell(
          Topic.NOTICE,
          Losses.todo(before, "set aside", "it is no longer checked: " + why.reason(), ""));
    }
    if (earlier != null) {
      lastSetAside = file.path();
      earlier.comparison.removeThrough(file.path());
    }
  }

  public void skipped(Unchecked file) throws IOException {
    unchecked.add(file, false);
  }

  /** Tells of something once, and says whether that was tonight. */
  public boolean notice(Todo notice) throws IOException {
    boolean isNews = marks.isNews(notice.label() + " " + notice.location(), notice.location());
    if (isNews) {
      tell(Topic.NOTICE, notice);
    }
    return isNews;
  }

  /** A failure that has no row. It is new unless the previous run had one of this name. */
  public void finding(String name, String message, String advice) throws IOException {
    agenda.findings().add(name);
    Todo finding = new Todo(null, ".", "finding", name, message, null, advice);
    triage.finding(
        finding, history.totals() == null || !history.totals().findings().contains(name));
    listener.failure(finding);
  }

  /** Names the tests of a job whose rows are programs, after the last of those rows. */
  public void usesTests(List<FileResult> used, Predicate<String> leftOutTest) throws IOException {
    copies.finish();
    for (FileResult test : used) {
      String sha256 = Objects.requireNonNull(test.subject().sha256());
      agenda.tests().put(test.path(), sha256);
      Mark before =
          marks.add(
              new Mark(
                  Mark.Kind.TEST, test.path(), test.path(), test.folder().owner(), sha256, null));
      copies.add(test.path(), test.folder(), before == null ? null : before.sha256(), sha256);
      unchecked.checked(test.path(), test.test().answerPath());
      settings.add(test.folder());
    }
    if (earlier != null) {
      earlier.losses.usable(agenda.tests().keySet());
    }
    for (Mark test : marks.gone(Mark.Kind.TEST, mark -> leftOutTest.test(mark.path()))) {
      lost.add(
          new Todo(
              test.owner(),
              PathParts.parent(test.path()),
              Losses.LABEL,
              test.path(),
              "this test, or its answer file, is gone",
              null,
              Losses.ADVICE),
          null);
    }
  }

  public Agenda finish(Memory memory) throws IOException {
    String forgetBefore = RunIds.stamp(run.start().minus(MEMORY));
    if (earlier != null) {
      earlier.comparison.finish();
      earlier.losses.settle(lost, unchecked::isChecked, memory, forgetBefore);
      lost.finish();
      MovedFolders moves = new MovedFolders(unchecked::isChecked, this::moved);
      earlier.log.finish(
          change -> {
            listener.change(change);
            moves.add(change);
          });
      moves.finish();
    }
    triage.finish();
    agenda.notes().addAll(known.finish(leftOut, this::notice));
    copies.finish();
    unchecked.finish(this::notChecked, marks, this::tell);
    settings.finish(
        leftOut,
        path -> earlier != null && earlier.losses.isInFailingContainer(path, false),
        this::tell);
    memory.finish(marks.finish(leftOut, run.id(), forgetBefore));
    return agenda;
  }

  /** Known once the run is {@linkplain #finish finished}. */
  public int exitCode() {
    return triage.exitCode();
  }

  @Override
  public void close() throws IOException {
    if (earlier != null) {
      earlier.log.close();
      earlier.rows.close();
    }
  }

  private void noteFile(
      FileResult file, @Nullable StoredRow before, StoredRow now, boolean otherContent)
      throws IOException {
    settings.add(file.folder());
    unchecked.checked(file.path(), file.test().answerPath());
    if (!file.warnings().isEmpty()) {
      tell(
          Topic.WARNED,
          new Todo(
              now.owner(),
              file.home(),
              "warning",
              file.path(),
              String.join(", ", file.warnings()),
              null,
              ""));
    }
    if (earlier == null) {
      return;
    }
    earlier.losses.compare(before, now, otherContent, file.home());
    if (file.subject() instanceof Subject.Container container && now.status().failing()) {
      earlier.losses.containerFails(
          container.folder(), before == null || !Triage.failsAsBefore(before, now));
    } else if (file.subject() instanceof Subject.Test && now.sha256() != null) {
      copies.add(file.path(), file.folder(), before == null ? null : before.sha256(), now.sha256());
    }
  }

  private void removed(StoredRow row) throws IOException {
    Earlier from = Objects.requireNonNull(earlier);
    boolean setAside = row.path().equals(lastSetAside);
    boolean fileHasRows = row.path().equals(lastPath);
    boolean unsought =
        !fileHasRows
            && !setAside
            && (leftOut.test(row.path()) || from.run.isOutsideOf(row, run.job()));
    if (row.absence() == null) {
      from.log.add(Comparison.removal(row), unsought ? null : row);
    }
    // A file that was not looked for is still at its path, so no other can be its move.
    if (unsought) {
      known.leftOut(row);
    } else {
      triage.departed(row);
    }
    if (!fileHasRows && (unsought || setAside || !from.run.isOutdated(row, run.job()))) {
      from.losses.missing(row, unsought, setAside);
    }
  }

  /**
   * Reports a fix, unless the answer file vanished. A mended answer file is reported once, and not
   * for each case.
   */
  private void noteFix(FileResult file, StoredRow before, StoredRow now, Change change)
      throws IOException {
    if ((now.hasAnswerFile() || !before.hasAnswerFile())
        && (now.isFirstOfFile() || before.status() != Status.INVALID)) {
      tell(
          Topic.FIXED,
          new Todo(
              now.owner(),
              file.home(),
              "fixed",
              Words.withCase(now.path(), now.caseNumber()),
              "was " + before.status().label(),
              null,
              ""));
      listener.event(new Event(Topic.FIXED, change));
    }
  }

  private void moved(MovedFolders.Move move) throws IOException {
    tell(
        Topic.MOVED,
        new Todo(
            move.owner(),
            PathParts.parent(move.to()),
            "moved",
            move.to(),
            "from "
                + move.from()
                + (move.to().endsWith("/") ? ", with " + Words.count(move.files(), "file") : ""),
            null,
            "",
            move.files()));
    listener.event(Event.moved(move.from(), move.to(), move.owner()));
  }

  private void notChecked(Unchecked line, long files) throws IOException {
    listener.unchecked(line);
    tell(
        Topic.UNCHECKED,
        new Todo(
            line.owner(),
            PathParts.top(line.path()),
            "",
            line.path(),
            line.reason(),
            null,
            "",
            files));
  }

  private void tell(Topic topic, Todo todo) throws IOException {
    agenda.add(topic, todo);
    listener.todo(topic, todo);
  }

  private static boolean hasHash(Content file, String sha256) {
    try {
      return Sha256.of(file).equals(sha256);
    } catch (IOException e) {
      return false;
    }
  }
}
