package org.nightsolve.internal.changes;

import java.io.Closeable;
import java.io.IOException;
import java.io.Serializable;
import java.nio.file.Path;
import org.apache.commons.io.function.IOConsumer;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.base.Spool;
import org.nightsolve.internal.row.Change;
import org.nightsolve.internal.store.StoredRow;

/**
 * The changes between two runs. Which files moved is known only after the last row, so all wait in
 * a spool until then.
 */
final class ChangeLog implements Closeable {
  private static final int STAYED = -1;

  /**
   * {@code file} is an index among those that left for a removed row, and else among those that
   * came.
   */
  private record Entry(Change change, int file) implements Serializable {}

  private final Spool<Entry> entries;
  private final MovedFiles left = new MovedFiles();
  private final MovedFiles came = new MovedFiles();
  private final PathList leftPaths;
  private final PathList camePaths;
  private String lastPath = "";
  private int lastFile = STAYED;

  ChangeLog(Path scratch) throws IOException {
    entries = new Spool<>(scratch, Entry.class, 1000);
    leftPaths = new PathList(scratch);
    camePaths = new PathList(scratch);
  }

  /**
   * The row is the later run's, or the earlier one's if it is removed; null if it cannot have
   * moved.
   */
  void add(Change change, @Nullable StoredRow row) throws IOException {
    if (change.kind() == Change.Kind.SAME) {
      return;
    }
    boolean removed = change.kind() == Change.Kind.REMOVED;
    if (row != null
        && row.isFirstOfFile()
        && (removed || change.kind() == Change.Kind.NEW || change.cause() == Change.Cause.INPUT)) {
      int file = (removed ? left : came).add(MovedFiles.content(row), row);
      (removed ? leftPaths : camePaths).add(row.path());
      // A file that was overwritten may be where another went, but its rows are not new.
      lastFile = change.cause() == null ? file : STAYED;
      lastPath = row.path();
    }
    entries.add(new Entry(change, change.path().equals(lastPath) ? lastFile : STAYED));
  }

  void finish(IOConsumer<Change> changes) throws IOException {
    left.pairWith(came);
    entries.forEach(
        entry -> {
          boolean removed = entry.change.kind() == Change.Kind.REMOVED;
          MovedFiles own = removed ? left : came;
          changes.accept(
              entry.file != STAYED && own.isPaired(entry.file)
                  ? entry.change.moved(
                      (removed ? camePaths : leftPaths).get(own.partner(entry.file)))
                  : entry.change);
        });
  }

  @Override
  public void close() throws IOException {
    try (leftPaths;
        camePaths) {
      entries.close();
    }
  }
}
