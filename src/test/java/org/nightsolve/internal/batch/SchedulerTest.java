package org.nightsolve.internal.batch;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.nightsolve.internal.base.Parallel;

@Timeout(120)
class SchedulerTest {
  private static final long MEGABYTE = 1 << 20;

  /** A quick task whose result is its number. */
  private record Numbered(int number, long heapBytes, IntConsumer work) implements Task<Integer> {
    @Override
    public Integer run() {
      work.accept(number);
      return number;
    }

    @Override
    public boolean isQuick() {
      return true;
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 3, 16})
  void resultsKeepTheirOrder(int threads) throws IOException {
    assertThat(
            run(
                threads,
                tasks(2000, MEGABYTE, i -> LockSupport.parkNanos(new Random(i).nextInt(100_000)))))
        .isEqualTo(numbers(2000));
  }

  @Test
  void aTaskOverTheBudgetRunsAlone() throws IOException {
    Gauge running = new Gauge();
    run(8, tasks(16, 200 * MEGABYTE, i -> running.hold()));
    assertThat(running.max).hasValue(1);
  }

  @Test
  void laterTasksGoOnWhileTheFirstIsSlow() throws IOException {
    Semaphore lastIsDone = new Semaphore(0);
    IntConsumer work =
        i -> {
          if (i == 0) {
            lastIsDone.acquireUninterruptibly();
          } else if (i == 2999) {
            lastIsDone.release();
          }
        };
    assertThat(run(2, tasks(3000, 20_000, work))).hasSize(3000);
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2})
  void hungTasksAreGivenUpEvenIfTheyHoldEveryThread(int threads) throws IOException {
    Semaphore never = new Semaphore(0);
    Consumer<Consumer<Task<Integer>>> planner =
        add ->
            IntStream.range(0, 300)
                .forEach(
                    i ->
                        add.accept(
                            i % 70 == 3 ? hanging(i, never) : new Numbered(i, 0, unused -> {})));
    try {
      assertThat(run(threads, planner))
          .isEqualTo(numbers(300).stream().map(i -> i % 70 == 3 ? -i : i).toList());
    } finally {
      never.release(300);
    }
  }

  @Test
  void nestedPartsShareThePoolAndNeverOutnumberItsThreads() throws IOException {
    Gauge running = new Gauge();
    CyclicBarrier allThreads = new CyclicBarrier(3);
    IntConsumer nested =
        task -> {
          Parallel.map(numbers(3), part -> assertDoesNotThrow(() -> allThreads.await()));
          assertThat(
                  Parallel.map(
                          numbers(6),
                          i -> Parallel.map(numbers(5), j -> running.hold() + i * 5 + j))
                      .stream()
                      .flatMap(List::stream))
              .isEqualTo(numbers(30));
        };

    run(3, tasks(1, 0, nested));
    assertThat(running.max.get()).isBetween(1, 3);
  }

  @Test
  void aFailureAnywhereStopsTheRunAndStaysWhatItIs() {
    assertThatThrownBy(
            () ->
                new Scheduler<Integer>(2, MEGABYTE)
                    .run(
                        tasks(Integer.MAX_VALUE, 1, i -> {}),
                        result -> {
                          throw new IOException("disk full");
                        }))
        .hasMessage("disk full");
    assertThatThrownBy(
            () ->
                run(
                    2,
                    add -> {
                      throw new OutOfMemoryError();
                    }))
        .isInstanceOf(OutOfMemoryError.class);
    assertThatThrownBy(
            () -> run(2, tasks(5, 1, task -> Parallel.map(numbers(9), i -> 1 / (i - 4)))))
        .isInstanceOf(ArithmeticException.class);
  }

  private static Task<Integer> hanging(int number, Semaphore never) {
    AtomicBoolean stuck = new AtomicBoolean();
    return new Task<>() {
      @Override
      public Integer run() {
        stuck.set(true);
        never.acquireUninterruptibly();
        return number;
      }

      @Override
      public boolean isQuick() {
        return true;
      }

      @Override
      public Optional<Integer> resultIfHung() {
        return Optional.of(-number).filter(result -> stuck.get());
      }
    };
  }

  private static List<Integer> run(int threads, Consumer<Consumer<Task<Integer>>> planner)
      throws IOException {
    List<Integer> results = new ArrayList<>();
    new Scheduler<Integer>(threads, 64 * MEGABYTE).run(planner, results::add);
    return results;
  }

  private static Consumer<Consumer<Task<Integer>>> tasks(
      int count, long heapBytes, IntConsumer work) {
    return add ->
        IntStream.range(0, count).forEach(i -> add.accept(new Numbered(i, heapBytes, work)));
  }

  private static List<Integer> numbers(int count) {
    return IntStream.range(0, count).boxed().toList();
  }

  /** The most threads that were in {@link #hold} at once. */
  private static final class Gauge {
    final AtomicInteger now = new AtomicInteger();
    final AtomicInteger max = new AtomicInteger();

    int hold() {
      max.accumulateAndGet(now.incrementAndGet(), Math::max);
      LockSupport.parkNanos(5_000_000);
      now.decrementAndGet();
      return 0;
    }
  }
}
