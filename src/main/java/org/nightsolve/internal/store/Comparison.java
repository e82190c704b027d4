package org.nightsolve.internal.store;

import java.io.IOException;
import java.math.BigDecimal;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.model.Change;
import org.nightsolve.internal.model.FileResult;
import org.nightsolve.internal.model.Outcome;
import org.nightsolve.internal.model.PathOrder;
import org.nightsolve.internal.model.Status;

/** Compares a run with an earlier one by merging their rows, which come in the same order. */
public final class Comparison {
  /** Takes every change but {@code same}, in order. */
  public interface Sink {
    void accept(Change change) throws IOException;
  }

  private final StoredRows earlier;
  private final Sink sink;
  private @Nullable StoredRow pending;

  /** The earlier row for a whole file, which stands against each case that the file now has. */
  private @Nullable StoredRow wholeFile;

  public Comparison(StoredRows earlier, Sink sink) throws IOException {
    this.earlier = earlier;
    this.sink = sink;
    this.pending = earlier.next();
  }

  public static void between(StoredRows earlier, StoredRows later, Sink sink) throws IOException {
    Comparison comparison = new Comparison(earlier, sink);
    for (StoredRow row = later.next(); row != null; row = later.next()) {
      comparison.compare(row);
    }
    comparison.finish();
  }

  /** Compares the later run's next row. */
  public Change compare(FileResult file, Outcome outcome) throws IOException {
    return compare(StoredRow.of(file, outcome));
  }

  /** Reports the earlier rows that are left as removed. */
  public void finish() throws IOException {
    while (pending != null) {
      removed(take());
    }
  }

  private Change compare(StoredRow now) throws IOException {
    while (pending != null && precedes(pending, now)) {
      removed(take());
    }
    StoredRow before = counterpart(now);
    Change change =
        before == null
            ? new Change(
                now.path(),
                now.caseOrNull(),
                Change.Kind.NEW,
                null,
                null,
                now.status(),
                null,
                now.answer())
            : change(before, now);
    if (change.kind() != Change.Kind.SAME) {
      sink.accept(change);
    }
    return change;
  }

  private @Nullable StoredRow counterpart(StoredRow now) throws IOException {
    if (pending == null || !pending.path().equals(now.path())) {
      return wholeFile != null && wholeFile.path().equals(now.path()) ? wholeFile : null;
    } else if (pending.isWholeFile()) {
      wholeFile = take();
      return wholeFile;
    } else if (!now.isWholeFile()) {
      return pending.caseNumber() == now.caseNumber() ? take() : null;
    }
    // The file lost its cases. If any of them was fine, that is a regression.
    StoredRow best = take();
    while (pending != null && pending.path().equals(now.path())) {
      StoredRow other = take();
      best = best.status().failing() && !other.status().failing() ? other : best;
    }
    return best;
  }

  private static boolean precedes(StoredRow before, StoredRow now) {
    if (!before.path().equals(now.path())) {
      return PathOrder.compare(before.path(), now.path()) < 0;
    }
    return !before.isWholeFile() && before.caseNumber() < now.caseNumber();
  }

  private static Change change(StoredRow before, StoredRow now) {
    Change.Cause cause = null;
    if (!Objects.equals(before.sha256(), now.sha256())) {
      cause = Change.Cause.INPUT;
    } else if (answerFileChanged(before, now)) {
      cause = Change.Cause.EXPECTED;
    } else if (before.status() != now.status() || differ(before.answer(), now.answer())) {
      cause = Change.Cause.TOOL;
    }
    Change.Kind kind = cause == null ? Change.Kind.SAME : Change.Kind.CHANGED;
    if (before.status().failing() != now.status().failing()) {
      kind = now.status().failing() ? Change.Kind.REGRESSED : Change.Kind.FIXED;
    }
    return new Change(
        now.path(),
        now.caseOrNull(),
        kind,
        cause,
        before.status(),
        now.status(),
        before.answer(),
        now.answer());
  }

  private static boolean answerFileChanged(StoredRow before, StoredRow now) {
    boolean validityChanged =
        (before.status() == Status.INVALID) != (now.status() == Status.INVALID);
    if (before.isWholeFile() || now.isWholeFile()) {
      return validityChanged && before.hasAnswerFile() != now.hasAnswerFile();
    }
    // Only its answer file can make a single case invalid.
    return validityChanged || differ(before.expected(), now.expected());
  }

  private static boolean differ(@Nullable BigDecimal a, @Nullable BigDecimal b) {
    return (a == null || b == null) ? (a == null) != (b == null) : a.compareTo(b) != 0;
  }

  private void removed(StoredRow row) throws IOException {
    sink.accept(
        new Change(
            row.path(),
            row.caseOrNull(),
            Change.Kind.REMOVED,
            null,
            row.status(),
            null,
            row.answer(),
            null));
  }

  private StoredRow take() throws IOException {
    StoredRow row = Objects.requireNonNull(pending);
    pending = earlier.next();
    return row;
  }
}
