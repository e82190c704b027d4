package org.nightsolve.internal.report;

import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Takes the lines of one table in one format. Memory must not follow their number. */
public interface TableWriter {
  void write(@Nullable Object[] cells) throws IOException;
}
