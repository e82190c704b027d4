package org.nightsolve.internal.store;

import java.io.Closeable;
import java.io.IOException;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Executor;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.base.Ahead;
import org.nightsolve.internal.base.PathOrder;

/** A run's rows and those that it remembers, as one stream in their order. */
public final class EarlierRows implements Closeable {
  private static final int CHUNK_ROWS = 2048;

  private final Executor pool;
  private final StoredRows results;
  private final @Nullable StoredRows remembered;
  private Iterator<StoredRow> chunk = Collections.emptyIterator();
  private Ahead<List<StoredRow>> nextChunk;
  private @Nullable StoredRow nextResult;
  private @Nullable StoredRow nextRemembered;

  EarlierRows(Executor pool, StoredRows results, @Nullable StoredRows remembered)
      throws IOException {
    this.pool = pool;
    this.results = results;
    this.remembered = remembered;
    this.nextChunk = new Ahead<>(pool, () -> results.next(CHUNK_ROWS));
    this.nextResult = readResult();
    this.nextRemembered = remembered == null ? null : remembered.next();
  }

  /** The next row, which stays the next; null after the last. */
  public @Nullable StoredRow peek() {
    return isRememberedNext() ? nextRemembered : nextResult;
  }

  public StoredRow take() throws IOException {
    StoredRow row = Objects.requireNonNull(peek());
    if (remembered != null && isRememberedNext()) {
      nextRemembered = remembered.next();
    } else {
      nextResult = readResult();
    }
    return row;
  }

  private @Nullable StoredRow readResult() throws IOException {
    if (!chunk.hasNext()) {
      List<StoredRow> rows = nextChunk.get();
      chunk = rows.iterator();
      nextChunk =
          rows.size() < CHUNK_ROWS
              ? new Ahead<>(pool, List::of)
              : new Ahead<>(pool, () -> results.next(CHUNK_ROWS));
    }
    return chunk.hasNext() ? chunk.next() : null;
  }

  /** No path is in both files. */
  private boolean isRememberedNext() {
    return nextRemembered != null
        && (nextResult == null || PathOrder.compare(nextRemembered.path(), nextResult.path()) < 0);
  }

  @Override
  public void close() throws IOException {
    nextChunk.abandon();
    IOUtils.close(results, remembered);
  }
}
