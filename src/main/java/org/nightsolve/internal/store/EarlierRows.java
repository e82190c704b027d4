package org.nightsolve.internal.store;

import java.io.Closeable;
import java.io.IOException;
import java.util.Objects;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.base.PathOrder;

/** A run's rows and those that it remembers, as one stream in their order. */
public final class EarlierRows implements Closeable {
  private final StoredRows results;
  private final @Nullable StoredRows remembered;
  private @Nullable StoredRow nextResult;
  private @Nullable StoredRow nextRemembered;

  EarlierRows(StoredRows results, @Nullable StoredRows remembered) throws IOException {
    this.results = results;
    this.remembered = remembered;
    this.nextResult = results.next();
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
      nextResult = results.next();
    }
    return row;
  }

  /** No path is in both files. */
  private boolean isRememberedNext() {
    return nextRemembered != null
        && (nextResult == null || PathOrder.compare(nextRemembered.path(), nextResult.path()) < 0);
  }

  @Override
  public void close() throws IOException {
    IOUtils.close(results, remembered);
  }
}
