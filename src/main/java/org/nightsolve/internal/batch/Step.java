package org.nightsolve.internal.batch;

import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.row.Unchecked;

/**
 * What the recorder gets next: a task's result, or a file that was skipped. Both go through the
 * scheduler, which keeps them in order and their number bounded.
 *
 * @param <T> the result of a task
 */
record Step<T>(@Nullable T result, @Nullable Unchecked skipped) {
  static <T> Task<Step<T>> of(Task<T> task) {
    return new Task<>() {
      @Override
      public Step<T> run() {
        return new Step<>(task.run(), null);
      }

      @Override
      public long heapBytes() {
        return task.heapBytes();
      }

      @Override
      public long heapBytesOf(Step<T> step) {
        return task.heapBytesOf(Objects.requireNonNull(step.result));
      }

      @Override
      public boolean isQuick() {
        return task.isQuick();
      }

      @Override
      public Optional<Step<T>> resultIfHung() {
        return task.resultIfHung().map(result -> new Step<>(result, null));
      }
    };
  }
}
