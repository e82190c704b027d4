package org.nightsolve.internal.batch;

import org.nightsolve.internal.row.Unchecked;

/**
 * What a job plans with. Tasks may call {@link #warn} and {@link #fault} too, from any thread.
 *
 * @param <T> the result of one task
 */
public interface Plan<T> {
  /** Queues a task, and waits while too many results or too much memory are outstanding. */
  void add(Task<T> task);

  /** Lists a file that the job has no use for. Files of one folder come together. */
  default void skipped(Unchecked file) {}

  /** Tells the user of something that went wrong beside the rows, even under {@code --quiet}. */
  void warn(String message);

  /** Logs something that needs nobody's attention. */
  default void log(String message) {}

  /** Logs the trace of a fault of nightsolve's own. The job gives the path a failing row. */
  default void fault(String path, Throwable fault) {
    warn("nightsolve itself failed on " + path + ": " + fault);
  }
}
