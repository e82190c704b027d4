package org.nightsolve.internal.batch;

import java.util.List;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.ForkJoinTask;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.function.Function;
import java.util.stream.IntStream;

/** Spreads the parts of a {@link Task} over the pool's idle threads. */
public final class Parallel {
  private Parallel() {}

  /**
   * The function's results, in the order of the items, which are also started in that order. The
   * caller works on them too, and only waits for those that other threads have begun, so calls may
   * be nested and the pool never grows. After a failure no further item starts, and the failure is
   * thrown.
   */
  public static <A, R> List<R> map(List<A> items, Function<A, R> function) {
    AtomicReferenceArray<R> results = new AtomicReferenceArray<>(items.size());
    AtomicInteger next = new AtomicInteger();
    AtomicReference<Throwable> failure = new AtomicReference<>();
    Semaphore done = new Semaphore(0);
    Runnable work =
        () -> {
          for (int i = next.getAndIncrement(); i < items.size(); i = next.getAndIncrement()) {
            try {
              if (failure.get() == null) {
                results.set(i, function.apply(items.get(i)));
              }
            } catch (RuntimeException | Error e) {
              failure.compareAndSet(null, e);
            }
            done.release();
          }
        };
    ForkJoinPool pool = ForkJoinTask.getPool();
    for (int i = 1; pool != null && i < Math.min(items.size(), pool.getParallelism()); i++) {
      pool.execute(work);
    }
    work.run();
    done.acquireUninterruptibly(items.size());
    if (failure.get() != null) {
      throw unchecked(failure.get());
    }
    return IntStream.range(0, items.size()).mapToObj(results::get).toList();
  }

  /** Another thread's failure, to be thrown again as it is. */
  static RuntimeException unchecked(Throwable failure) {
    if (failure instanceof Error error) {
      throw error;
    }
    return (RuntimeException) failure;
  }
}
