package org.nightsolve.internal.base;

import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.ForkJoinTask;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Spreads work over the idle threads of the ForkJoinPool that the caller runs in. */
public final class Parallel {
  /** The work queues of the {@link #map} calls that enclose this one, the innermost last. */
  private static final ThreadLocal<List<BlockingQueue<Runnable>>> CALLERS =
      ThreadLocal.withInitial(List::of);

  private Parallel() {}

  /**
   * A pool that never grows past its threads, as a JDK may otherwise add one for each that waits.
   */
  public static ForkJoinPool newPool(int threads) {
    return new ForkJoinPool(
        threads,
        ForkJoinPool.defaultForkJoinWorkerThreadFactory,
        null,
        true,
        threads,
        threads,
        1,
        full -> true,
        1,
        TimeUnit.MINUTES);
  }

  /** Does work that is outside any run in a pool of its own, so that it can {@link #map}. */
  public static <R> R inPool(int threads, Supplier<R> work) {
    ForkJoinPool pool = newPool(threads);
    try {
      return CompletableFuture.supplyAsync(work, pool).join();
    } catch (CompletionException e) {
      throw unchecked(Objects.requireNonNull(e.getCause()));
    } finally {
      pool.shutdown();
    }
  }

  /**
   * The function's results, in the order of the items, which are also started in that order. The
   * caller works on them too, and then helps with the calls nested in those that other threads have
   * begun. After a failure no further item starts, and the failure is thrown.
   */
  public static <A, R> List<R> map(List<A> items, Function<A, R> function) {
    AtomicReferenceArray<R> results = new AtomicReferenceArray<>(items.size());
    AtomicInteger next = new AtomicInteger();
    AtomicInteger left = new AtomicInteger(items.size());
    AtomicReference<Throwable> failure = new AtomicReference<>();
    BlockingQueue<Runnable> inbox = new LinkedBlockingQueue<>();
    List<BlockingQueue<Runnable>> outer = CALLERS.get();
    List<BlockingQueue<Runnable>> callers =
        Stream.concat(outer.stream(), Stream.of(inbox)).toList();
    Runnable work =
        () -> {
          List<BlockingQueue<Runnable>> before = CALLERS.get();
          CALLERS.set(callers);
          for (int i = next.getAndIncrement(); i < items.size(); i = next.getAndIncrement()) {
            try {
              if (failure.get() == null) {
                results.set(i, function.apply(items.get(i)));
              }
            } catch (RuntimeException | Error e) {
              failure.compareAndSet(null, e);
            }
            if (left.decrementAndGet() == 0) {
              inbox.add(() -> {});
            }
          }
          CALLERS.set(before);
        };
    ForkJoinPool pool = ForkJoinTask.getPool();
    for (int i = 1; pool != null && i < Math.min(items.size(), pool.getParallelism()); i++) {
      pool.execute(work);
    }
    outer.forEach(caller -> caller.add(work));
    work.run();
    try {
      while (left.get() > 0) {
        inbox.take().run();
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw CommandException.interrupted();
    }
    outer.forEach(caller -> caller.remove(work));
    if (failure.get() != null) {
      throw unchecked(failure.get());
    }
    return IntStream.range(0, items.size()).mapToObj(results::get).toList();
  }

  /** As {@link #map}, by the items, which must be distinct. */
  public static <A, R> Map<A, R> toMap(List<A> items, Function<A, R> function) {
    Iterator<R> results = map(items, function).iterator();
    Map<A, R> byItem = new LinkedHashMap<>();
    items.forEach(item -> byItem.put(item, results.next()));
    return byItem;
  }

  /** Another thread's failure, to be thrown again as it is. */
  public static RuntimeException unchecked(Throwable failure) {
    if (failure instanceof Error error) {
      throw error;
    }
    return (RuntimeException) failure;
  }

  /** Whether the caller runs in a pool of several threads. */
  public static boolean hasCompany() {
    return ForkJoinTask.inForkJoinPool() && ForkJoinTask.getPool().getParallelism() > 1;
  }
}
