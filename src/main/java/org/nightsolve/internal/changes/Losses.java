package org.nightsolve.internal.changes;

import java.io.IOException;
import java.io.Serializable;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.base.PathParts;
import org.nightsolve.internal.base.Spool;
import org.nightsolve.internal.row.Change;
import org.nightsolve.internal.row.ErrorCode;
import org.nightsolve.internal.store.Memory;
import org.nightsolve.internal.store.RunInfo;
import org.nightsolve.internal.store.StoredRow;
import org.nightsolve.internal.store.StoredRun;

/**
 * Decides what became of each earlier row that this run lacks: it moved, it is lost, or it was only
 * left out. That is known only after the last row, so they wait in a spool, and a few bytes of each
 * stay in memory.
 */
final class Losses {
  static final String LABEL = "lost";
  static final String ADVICE =
      "Restore what is gone, or check that it was meant to go; it is reported only once.";

  private static final int MAX_FAILING_CONTAINERS = 100_000;
  private static final int NOT_DEPARTED = -1;

  /** A row that is missing. {@code index} is among the departed files, if it may be lost. */
  private record Missing(StoredRow row, boolean leftOut, int index) implements Serializable {}

  /** A test that is still at its path, without its answer file. */
  private record Unanswered(int index, Todo todo) implements Serializable {}

  private final StoredRun previous;
  private final RunInfo run;
  private final Spool<Missing> missing;
  private final Spool<Unanswered> unanswered;
  private final MovedFiles arrived = new MovedFiles();
  private final MovedFiles departed = new MovedFiles();

  /** The folders of the containers that fail tonight, and whether that failure is new. */
  private final Map<String, Boolean> failingContainers = new HashMap<>();

  /** The tests that are usable again, and so have no row any more. */
  private final Set<String> mended = new HashSet<>();

  /** Whether the current file was only left out or hidden, and so must be remembered. */
  private boolean awaited;

  Losses(StoredRun previous, RunInfo run, Path scratch) {
    this.previous = previous;
    this.run = run;
    this.missing = new Spool<>(scratch, Missing.class, 1000);
    this.unanswered = new Spool<>(scratch, Unanswered.class, 1000);
  }

  static Todo todo(StoredRow row, String label, String message, String advice) {
    return new Todo(
        row.owner(), PathParts.parent(row.path()), label, row.path(), message, null, advice);
  }

  /** Notes what has come to a file's path, and whether its answer file has left. */
  void compare(@Nullable StoredRow before, StoredRow now, boolean otherContent, String folder)
      throws IOException {
    if (otherContent) {
      arrived.add(MovedFiles.content(now), now);
    }
    // A test that cannot be opened has a failing row of its own, and may not name its answer file.
    if (before != null && before.hasAnswerFile() && !now.hasAnswerFile() && now.sha256() != null) {
      unanswered.add(
          new Unanswered(
              departed.add(MovedFiles.content(before), before),
              new Todo(
                  now.owner(),
                  folder,
                  LABEL,
                  now.path(),
                  "its answer file is gone",
                  null,
                  ADVICE)));
    }
  }

  /**
   * Notes a row whose file has none tonight. {@code told} means that it is already reported as set
   * aside.
   */
  void missing(StoredRow row, boolean leftOut, boolean told) throws IOException {
    // Deleting a stray answer file or a bad testset.toml is how those rows are mended.
    boolean mayBeLost =
        row.isFirstOfFile()
            && !leftOut
            && !told
            && row.goneSince() == null
            && !row.hasCode(ErrorCode.ORPHAN_ANSWER, ErrorCode.BAD_TESTSET);
    missing.add(
        new Missing(
            row, leftOut, mayBeLost ? departed.add(MovedFiles.content(row), row) : NOT_DEPARTED));
  }

  void containerFails(String folder, boolean afresh) {
    if (failingContainers.size() < MAX_FAILING_CONTAINERS) {
      failingContainers.put(folder.isEmpty() ? "." : folder, afresh);
    }
  }

  void usable(Set<String> tests) {
    mended.addAll(tests);
  }

  /**
   * Hands out the losses, and has the next run remember the rows that were not looked for, and for
   * a while the failures that are gone, which keep their dates if they come back.
   *
   * @param holdsTests whether a folder has a checked test tonight
   */
  void settle(LostFiles lost, Predicate<String> holdsTests, Memory memory, String forgetBefore)
      throws IOException {
    departed.pairWith(arrived);
    unanswered.forEach(
        test -> {
          if (isLost(test.index)) {
            lost.add(test.todo, Change.Cause.EXPECTED);
          }
        });
    FolderSet survivors = new FolderSet();
    missing.forEach(
        file -> {
          if (file.leftOut || (file.index != NOT_DEPARTED && departed.isPaired(file.index))) {
            survivors.addAbove(file.row.path());
          }
        });
    missing.forEach(
        file -> {
          StoredRow row = file.row;
          if (row.isFirstOfFile()) {
            awaited = row.goneSince() == null && (file.leftOut || isHidden(file));
          }
          if (!awaited
              && file.index != NOT_DEPARTED
              && isLost(file.index)
              && !mended.contains(row.path())) {
            tell(file, lost, holdsTests.or(survivors::contains));
          }
          remember(row, memory, forgetBefore);
        });
  }

  private void tell(Missing file, LostFiles lost, Predicate<String> remains) throws IOException {
    if (departed.isPaired(file.index)) {
      lost.add(
          todo(file.row, LABEL, "it moved, and its answer file is gone", ADVICE),
          Change.Cause.EXPECTED);
      return;
    }
    Todo loss = todo(file.row, LABEL, "it is gone", ADVICE);
    String folder = FolderSet.outermost(file.row.path(), remains.negate());
    if (folder == null) {
      lost.add(loss, null);
    } else {
      lost.addWithFolder(loss, folder);
    }
  }

  private void remember(StoredRow row, Memory memory, String forgetBefore) throws IOException {
    String goneSince = awaited ? null : Objects.requireNonNullElse(row.goneSince(), run.id());
    if (goneSince == null
        || (row.status().failing()
            && !mended.contains(row.path())
            && goneSince.compareTo(forgetBefore) >= 0)) {
      memory.add(
          row.remembered(
              row.status().failing() ? previous.since(row) : row.failingSince(),
              new StoredRow.Absence(previous.rootOf(row, run.job()), goneSince)));
    }
  }

  /** Whether a container above the path fails, so that what is in it cannot be seen. */
  boolean isInFailingContainer(String path, boolean onlyAfresh) {
    Boolean afresh = failingContainers.get(path);
    return (afresh != null && (afresh || !onlyAfresh))
        || (!path.equals(".") && isInFailingContainer(PathParts.parent(path), onlyAfresh));
  }

  /**
   * Whether the row is missing only because its container fails. A row that the previous run
   * reported is hidden only by a new failure.
   */
  private boolean isHidden(Missing file) {
    return (file.index == NOT_DEPARTED || !departed.isPaired(file.index))
        && isInFailingContainer(file.row.path(), file.row.absence() == null);
  }

  private boolean isLost(int index) {
    return !departed.isPaired(index) || departed.lostItsAnswer(index);
  }
}
