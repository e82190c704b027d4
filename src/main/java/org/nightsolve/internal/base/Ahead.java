package org.nightsolve.internal.base;

import java.io.IOException;
import java.util.Objects;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Executor;
import java.util.concurrent.FutureTask;
import org.apache.commons.io.function.IOSupplier;

/**
 * Work that a pool does ahead of the thread that needs its result. If the pool has not begun by
 * then, that thread does it, and so never waits behind a slow task.
 *
 * @param <T> the result
 */
public final class Ahead<T> {
  private final FutureTask<T> work;

  public Ahead(Executor pool, IOSupplier<T> work) {
    this.work = new FutureTask<>(work::get);
    pool.execute(this.work);
  }

  public boolean isDone() {
    return work.isDone();
  }

  public T get() throws IOException {
    work.run();
    try {
      return work.get();
    } catch (ExecutionException e) {
      if (e.getCause() instanceof IOException failure) {
        throw failure;
      }
      throw Parallel.unchecked(Objects.requireNonNull(e.getCause()));
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw CommandException.interrupted();
    }
  }

  /** Finishes the work and ignores its result, so that its files may be closed. */
  public void abandon() {
    try {
      get();
    } catch (IOException | RuntimeException | Error e) {
      // Nobody needs the result any more.
    }
  }
}
