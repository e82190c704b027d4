package org.nightsolve.internal.batch;

import java.util.Optional;

/**
 * A piece of a job that runs on the pool. It may spread further with {@link Parallel}. Bad input is
 * part of its result: an exception ends the whole run.
 *
 * @param <T> its result
 */
public interface Task<T> {
  T run();

  /** About how much of the heap it needs. It starts when that much of the budget is free. */
  default long heapBytes() {
    return 0;
  }

  /** How much of that its result holds until it is recorded. */
  default long heapBytesOf(T result) {
    return heapBytes();
  }

  /** Whether it takes about as long as reading its files, so that small ones are worth grouping. */
  default boolean isQuick() {
    return false;
  }

  /**
   * The result to record in its place, if it has been stuck for too long in a call that cannot be
   * cancelled. Another thread asks this now and then while it runs.
   */
  default Optional<T> resultIfHung() {
    return Optional.empty();
  }

  /**
   * Its cost beside the job's other tasks, for balancing shards. Shards skip a task of weight 0.
   */
  default long weight() {
    return 0;
  }

  /** One that only carries a result to its place in the order. */
  static <T> Task<T> done(T result) {
    return new Task<>() {
      @Override
      public T run() {
        return result;
      }

      @Override
      public boolean isQuick() {
        return true;
      }
    };
  }
}
