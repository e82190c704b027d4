package org.nightsolve.internal.changes;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.Closeable;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.base.Content;
import org.nightsolve.internal.base.PathParts;
import org.nightsolve.internal.base.Sha256;
import org.nightsolve.internal.row.Change;
import org.nightsolve.internal.row.FileResult;
import org.nightsolve.internal.row.Outcome;
import org.nightsolve.internal.row.Row;
import org.nightsolve.internal.row.Subject;
import org.nightsolve.internal.row.TestFolder;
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
    void change(Change change) throws IOException;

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
  private final UncheckedFiles unchecked;
  private final TodoList notices = new TodoList();
  private final Copies copies = new Copies(notices::add);
  private final List<String> findings = new ArrayList<>();
  private final Map<String, String> tests = new LinkedHashMap<>();
  private final @Nullable Earlier earlier;

  private List<TestFolder.SettingsFile> lastSettings = List.of();
  private String lastPath = "";
  private String lastSetAside = "";
  private long lost;

  /** What there is only if a previous run could be read. */
  private record Earlier(StoredRun run, EarlierRows rows, Comparison comparison, Losses losses) {}

  /** {@code leftOut} tells the paths that this run's filters do not look for. */
  public Changes(
      RunInfo run,
      History history,
      FailOn failOn,
      Predicate<String> leftOut,
      Path scratch,
      Listener listener)
      throws IOException {
    this.run = run;
    this.history = history;
    this.leftOut = leftOut;
    this.listener = listener;
    this.marks = new Marks(history);
    this.unchecked = new UncheckedFiles(scratch);
    StoredRun previous = history.previous();
    this.triage = new Triage(run, previous, failOn, scratch);
    EarlierRows rows = previous == null ? null : previous.rows();
    this.earlier =
        previous == null || rows == null
            ? null
            : new Earlier(
                previous,
                rows,
                new Comparison(rows, this::removed),
                new Losses(previous, run, scratch));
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
    Change.Kind kind = null;
    if (earlier != null) {
      // The change is from the previous run's results alone, as diff gives it.
      Change change =
          Comparison.change(before == null || before.absence() != null ? null : before, now);
      listener.change(change);
      kind = change.kind();
    }
    boolean otherContent = before == null || !Objects.equals(before.sha256(), now.sha256());
    if (before != null && otherContent) {
      triage.departed(before);
      before = before.goneSince() == null ? before : null;
    }
    if (now.isFirstOfFile()) {
      noteFile(file, before, now, otherContent);
    }
    return triage.row(new Row(file, outcome), kind, before, now, otherContent);
  }

  public void setAside(FileResult file, Subject.SetAside why) throws IOException {
    StoredRow before = previous(file.path());
    noteSettings(file.folder());
    unchecked.add(
        new Unchecked(file.path(), why.reason(), file.folder().owner(), why.kind()),
        before != null);
    if (before != null && before.sha256() != null && !hasHash(why.input(), before.sha256())) {
      addLoss(
          Losses.todo(
              before,
              Losses.LABEL,
              "it was changed, and is now set aside: " + why.reason(),
              Losses.ADVICE));
    } else if (before != null) {
      notices.add(Losses.todo(before, "set aside", "it is no longer checked: " + why.reason(), ""));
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
  public boolean notice(Todo notice) {
    boolean isNews = marks.isNews(notice.label() + " " + notice.location(), notice.location());
    if (isNews) {
      notices.add(notice);
    }
    return isNews;
  }

  /** A failure that has no row. It is new unless the previous run had one of this name. */
  public void finding(String name, String message, String advice) throws IOException {
    findings.add(name);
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
      tests.put(test.path(), sha256);
      Mark before =
          marks.add(
              new Mark(
                  Mark.Kind.TEST, test.path(), test.path(), test.folder().owner(), sha256, null));
      copies.add(test.path(), test.folder(), before == null ? null : before.sha256(), sha256);
      unchecked.checked(test.path(), test.test().answerPath());
      noteSettings(test.folder());
    }
    if (earlier != null) {
      earlier.losses.usable(tests.keySet());
    }
    for (Mark test : marks.gone(Mark.Kind.TEST, mark -> leftOutTest.test(mark.path()))) {
      addLoss(
          new Todo(
              test.owner(),
              PathParts.parent(test.path()),
              Losses.LABEL,
              test.path(),
              "this test, or its answer file, is gone",
              null,
              Losses.ADVICE));
    }
  }

  public Agenda finish(Memory memory) throws IOException {
    String forgetBefore = RunIds.stamp(run.start().minus(MEMORY));
    if (earlier != null) {
      earlier.comparison.finish();
      earlier.losses.settle(this::addLoss, memory, forgetBefore);
    }
    copies.finish();
    unchecked.finish(listener::unchecked, marks, notices::add);
    for (Mark file : marks.gone(Mark.Kind.SETTINGS, this::isUnseen)) {
      notices.add(
          new Todo(
              file.owner(),
              PathParts.top(file.path()),
              "settings",
              file.path(),
              "it is gone, and with it all that it said of its folder",
              null,
              Losses.ADVICE));
    }
    memory.finish(marks.finish(leftOut, run.id(), forgetBefore));
    return new Agenda(
        triage.fresh, notices, triage.old, triage.known, lost, findings, tests, triage.finish());
  }

  /** Known once the run is {@linkplain #finish finished}. */
  public int exitCode() {
    return triage.exitCode();
  }

  @Override
  public void close() throws IOException {
    if (earlier != null) {
      earlier.rows.close();
    }
  }

  private void noteFile(
      FileResult file, @Nullable StoredRow before, StoredRow now, boolean otherContent)
      throws IOException {
    noteSettings(file.folder());
    unchecked.checked(file.path(), file.test().answerPath());
    if (earlier == null) {
      return;
    }
    earlier.losses.compare(before, now, otherContent, file.folder().path());
    if (file.subject() instanceof Subject.Container container && now.status().failing()) {
      earlier.losses.containerFails(
          container.folder(), before == null || !Triage.failsAsBefore(before, now));
    } else if (file.subject() instanceof Subject.Test && now.sha256() != null) {
      copies.add(file.path(), file.folder(), before == null ? null : before.sha256(), now.sha256());
    }
  }

  private void noteSettings(TestFolder folder) {
    if (!folder.describedBy().equals(lastSettings)) {
      lastSettings = folder.describedBy();
      for (TestFolder.SettingsFile file : lastSettings) {
        marks.add(
            new Mark(
                Mark.Kind.SETTINGS,
                file.location(),
                file.path(),
                folder.owner(),
                Sha256.of(file.text().getBytes(UTF_8)),
                null));
      }
    }
  }

  /** Whether a {@code testset.toml} may be there, though no row of this run lies below it. */
  private boolean isUnseen(Mark file) {
    File nearest = new File(file.key());
    while (!nearest.exists() && nearest.getParentFile() != null) {
      nearest = nearest.getParentFile();
    }
    // In an archive it cannot be looked for, and may only have been left out.
    return nearest.getPath().equals(file.key())
        || (nearest.isFile() && leftOut.test(file.path()))
        || (earlier != null && earlier.losses.isInFailingContainer(file.path(), false));
  }

  private void removed(StoredRow row) throws IOException {
    Earlier from = Objects.requireNonNull(earlier);
    if (row.absence() == null) {
      listener.change(Comparison.removal(row));
    }
    triage.departed(row);
    boolean setAside = row.path().equals(lastSetAside);
    if (!row.path().equals(lastPath)) {
      boolean unsought =
          !setAside && (leftOut.test(row.path()) || from.run.isOutsideOf(row, run.job()));
      if (unsought || setAside || !from.run.isOutdated(row, run.job())) {
        from.losses.missing(row, unsought, setAside);
      }
    }
  }

  private void addLoss(Todo loss) throws IOException {
    lost++;
    triage.loss(loss);
    listener.failure(loss);
  }

  private static boolean hasHash(Content file, String sha256) {
    try {
      return Sha256.of(file).equals(sha256);
    } catch (IOException e) {
      return false;
    }
  }
}
