package org.nightsolve.internal.batch;

import java.io.IOException;
import java.util.List;
import java.util.function.Consumer;
import org.nightsolve.internal.row.Table;
import org.nightsolve.internal.store.JobInfo;

/**
 * What one batch command does. {@link BatchRun} has it plan its tasks, runs those on the pool, and
 * hands their results back in the order of planning to be recorded. Locking, comparing with the
 * previous run, the exit code, the common reports and publishing are not the job's concern.
 *
 * @param <T> the result of one task
 */
public interface Job<T> extends AutoCloseable {
  JobInfo info();

  /** The tables that it writes beside the common ones. Their sheets come first, in this order. */
  default List<Table<?>> tables() {
    return List.of();
  }

  /**
   * Adds the tasks, so that their rows are in {@code PathOrder}. It runs on a thread of its own
   * while earlier tasks are at work. If there is nothing to do it throws a {@code
   * CommandException}.
   */
  void plan(Plan<T> plan);

  /** Records one task's result. This and {@link #finish} are called from one thread. */
  void record(T result, JobOutput output) throws IOException;

  /** Records what is known only after the last task. */
  default void finish(JobOutput output) throws IOException {}

  /** The run is published, and still holds the output folder. */
  default void published() {}

  /** Lists what it would take up, as lines of cells, and runs and writes nothing. */
  void dryRun(Consumer<List<String>> lines);

  /** Whether its filters leave out this path, which is then no loss if the previous run had it. */
  boolean leavesOut(String path);

  @Override
  default void close() {}
}
