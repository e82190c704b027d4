package org.nightsolve.internal.changes;

import java.io.IOException;
import java.util.Objects;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.function.IOConsumer;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.base.PathOrder;
import org.nightsolve.internal.row.Answer;
import org.nightsolve.internal.row.Change;
import org.nightsolve.internal.row.ErrorCode;
import org.nightsolve.internal.row.Status;
import org.nightsolve.internal.store.EarlierRows;
import org.nightsolve.internal.store.StoredRow;

/** Compares a run with an earlier one by merging their rows, which come in the same order. */
public final class Comparison {

  private final EarlierRows earlier;
  private final IOConsumer<StoredRow> removed;

  /** The earlier row for a whole file, which stands against each case that the file now has. */
  private @Nullable StoredRow wholeFile;

  public Comparison(EarlierRows earlier, IOConsumer<StoredRow> removed) {
    this.earlier = earlier;
    this.removed = removed;
  }

  /** Hands out every change but {@code same}, in order. */
  public static void between(EarlierRows earlier, EarlierRows later, IOConsumer<Change> changes)
      throws IOException {
    try (ChangeLog log = new ChangeLog(FileUtils.getTempDirectory().toPath())) {
      Comparison comparison = new Comparison(earlier, row -> log.add(removal(row), row));
      while (later.peek() != null) {
        StoredRow row = later.take();
        log.add(change(comparison.counterpart(row), row), row);
      }
      comparison.finish();
      log.finish(changes);
    }
  }

  /** The earlier run's row for the later run's next one. */
  public @Nullable StoredRow counterpart(StoredRow now) throws IOException {
    StoredRow pending = firstOf(now.path());
    if (pending == null) {
      return wholeFile != null && wholeFile.path().equals(now.path()) ? wholeFile : null;
    } else if (pending.isWholeFile()) {
      wholeFile = earlier.take();
      return wholeFile;
    } else if (!now.isWholeFile()) {
      return pending.caseNumber() == now.caseNumber() ? earlier.take() : null;
    }
    // The file lost its cases. If any of them was fine, that is a regression.
    StoredRow best = earlier.take();
    while (firstOf(now.path()) != null) {
      StoredRow other = earlier.take();
      best = best.status().failing() && !other.status().failing() ? other : best;
    }
    return best;
  }

  /**
   * The next earlier row, if it has this path. Those of paths before it are reported as removed.
   */
  public @Nullable StoredRow firstOf(String path) throws IOException {
    for (StoredRow row = earlier.peek(); row != null; row = earlier.peek()) {
      if (row.path().equals(path)) {
        return row;
      } else if (PathOrder.compare(row.path(), path) > 0) {
        break;
      }
      removed.accept(earlier.take());
    }
    return null;
  }

  /** Reports the earlier rows up to and including those of this path as removed. */
  public void removeThrough(String path) throws IOException {
    while (firstOf(path) != null) {
      removed.accept(earlier.take());
    }
  }

  /** Reports the earlier rows that are left as removed. */
  public void finish() throws IOException {
    while (earlier.peek() != null) {
      removed.accept(earlier.take());
    }
  }

  public static Change removal(StoredRow row) {
    return of(row, Change.Kind.REMOVED, null, row.state(), null);
  }

  public static Change change(@Nullable StoredRow before, StoredRow now) {
    if (before == null) {
      return of(now, Change.Kind.NEW, null, null, now.state());
    }
    Change.Cause cause = null;
    if (!Objects.equals(before.sha256(), now.sha256())) {
      cause = Change.Cause.INPUT;
    } else if (expectedChanged(before, now)) {
      cause = Change.Cause.EXPECTED;
    } else if (!before.cameOutLike(now)) {
      boolean otherTests =
          before.testsHash() != null
              && now.testsHash() != null
              && !before.testsHash().equals(now.testsHash());
      cause = otherTests ? Change.Cause.EXPECTED : Change.Cause.TOOL;
    }
    Change.Kind kind = cause == null ? Change.Kind.SAME : Change.Kind.CHANGED;
    if (before.status().failing() != now.status().failing()) {
      kind = now.status().failing() ? Change.Kind.REGRESSED : Change.Kind.FIXED;
    }
    return of(now, kind, cause, before.state(), now.state());
  }

  /** Asked only where the input's bytes are the same. */
  private static boolean expectedChanged(StoredRow before, StoredRow now) {
    if ((before.status() == Status.INVALID) == (now.status() == Status.INVALID)) {
      // A whole file that failed before it was compared has no expected answer.
      boolean uncompared =
          (before.isWholeFile() && before.expected() == null)
              || (now.isWholeFile() && now.expected() == null);
      return !uncompared && !Answer.same(before.expected(), now.expected());
    }
    StoredRow invalid = before.status() == Status.INVALID ? before : now;
    StoredRow valid = before.status() == Status.INVALID ? now : before;
    // Only its answer file can make a single case invalid, or give the same input another warning.
    return !invalid.isWholeFile()
        || before.hasAnswerFile() != now.hasAnswerFile()
        || invalid.hasCode(ErrorCode.BAD_ANSWER)
        || (valid.answer() != null && !valid.warnings().containsAll(invalid.warnings()));
  }

  private static Change of(
      StoredRow row,
      Change.Kind kind,
      Change.@Nullable Cause cause,
      Change.@Nullable State before,
      Change.@Nullable State after) {
    Integer caseNumber = row.isWholeFile() ? null : row.caseNumber();
    return new Change(row.path(), caseNumber, kind, cause, before, after, row.owner(), null, null);
  }
}
