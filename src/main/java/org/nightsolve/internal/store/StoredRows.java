package org.nightsolve.internal.store;

import java.io.Closeable;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Streams the rows of a {@code results.json}. */
public interface StoredRows extends Closeable {
  /** The next row, or null after the last. */
  @Nullable StoredRow next() throws IOException;
}
