package org.nightsolve.internal.base;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.concurrent.BrokenBarrierException;
import java.util.concurrent.CyclicBarrier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

class ParallelTest {
  /** The inner items can end only if both threads run them at once. */
  @Test
  @Timeout(60)
  void aCallerThatHasRunOutOfItemsHelpsWithNestedOnes() {
    CyclicBarrier outer = new CyclicBarrier(2);
    CyclicBarrier inner = new CyclicBarrier(2);

    List<Integer> sizes =
        Parallel.inPool(
            2,
            () -> {
              Thread caller = Thread.currentThread();
              return Parallel.map(
                  List.of(1, 2),
                  item -> {
                    meet(outer);
                    return Thread.currentThread() == caller
                        ? 0
                        : Parallel.map(List.of(1, 2), nested -> meet(inner)).size();
                  });
            });

    assertThat(sizes).containsExactlyInAnyOrder(0, 2);
  }

  private static int meet(CyclicBarrier barrier) {
    try {
      return barrier.await();
    } catch (InterruptedException | BrokenBarrierException e) {
      throw new IllegalStateException(e);
    }
  }
}
