package org.nightsolve.internal.report;

import java.io.Closeable;
import java.io.IOException;
import org.nightsolve.internal.changes.Todo;
import org.nightsolve.internal.changes.Topic;
import org.nightsolve.internal.row.Change;
import org.nightsolve.internal.row.Row;

/**
 * Writes one format while a run's rows stream past, in their final order. Calls come from one
 * thread at a time. Memory must not follow the number of rows, and a failed write must throw.
 */
public interface Report extends Closeable {
  default void row(Row row) throws IOException {}

  /** Hears of every change but {@code same}, removed rows included. */
  default void change(Change change) throws IOException {}

  /** Hears of each failure that has no row: a loss or a finding. */
  default void failure(Todo todo) throws IOException {}

  /** Hears of every line of the night's story. */
  default void todo(Topic topic, Todo todo) throws IOException {}

  /** Hears of every folder that holds tests, the worst first. */
  default void folder(FolderSummary folder) throws IOException {}

  /** Completes the files. {@link #close} follows, and comes alone when the run is given up. */
  void finish(RunSummary summary) throws IOException;

  @Override
  default void close() throws IOException {}
}
