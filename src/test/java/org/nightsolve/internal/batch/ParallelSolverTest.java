package org.nightsolve.internal.batch;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.nightsolve.internal.io.Content;
import org.nightsolve.internal.model.FileResult;
import org.nightsolve.internal.model.TestFolder;
import org.nightsolve.internal.testset.TestCase;

@Timeout(60)
class ParallelSolverTest {
  private static final long MEGABYTE = 1 << 20;

  @ParameterizedTest
  @ValueSource(ints = {1, 3, 16})
  void resultsKeepTheirOrder(int threads) throws IOException {
    List<String> paths = new ArrayList<>();
    new ParallelSolver(
            file -> {
              LockSupport.parkNanos(new Random(file.path().hashCode()).nextInt(100_000));
              return result(file);
            },
            threads,
            7,
            64 * MEGABYTE)
        .run(files(2000, 100), result -> paths.add(result.path()));

    assertThat(paths).isEqualTo(IntStream.range(0, 2000).mapToObj(Integer::toString).toList());
  }

  @Test
  void aFileOverTheBudgetRunsAlone() throws IOException {
    AtomicInteger running = new AtomicInteger();
    AtomicInteger most = new AtomicInteger();
    new ParallelSolver(
            file -> {
              most.accumulateAndGet(running.incrementAndGet(), Math::max);
              LockSupport.parkNanos(5_000_000);
              running.decrementAndGet();
              return result(file);
            },
            8,
            64,
            16 * MEGABYTE)
        .run(files(16, 10 * MEGABYTE), result -> {});

    assertThat(most).hasValue(1);
  }

  @Test
  void laterFilesGoOnWhileTheFirstIsSlow() throws IOException {
    CompletableFuture<Void> lastIsDone = new CompletableFuture<>();
    AtomicInteger results = new AtomicInteger();
    new ParallelSolver(
            file -> {
              if (file.path().equals("0")) {
                lastIsDone.join();
              } else if (file.path().equals("2999")) {
                lastIsDone.complete(null);
              }
              return result(file);
            },
            2,
            64,
            64 * MEGABYTE)
        .run(files(3000, 1000), result -> results.incrementAndGet());

    assertThat(results).hasValue(3000);
  }

  @Test
  void aFailureAtEitherEndStopsTheRun() {
    assertThatThrownBy(
            () ->
                new ParallelSolver(ParallelSolverTest::result, 2, 1, MEGABYTE)
                    .run(
                        files(Integer.MAX_VALUE, 1),
                        result -> {
                          throw new IOException("disk full");
                        }))
        .hasMessage("disk full");
    assertThatThrownBy(
            () ->
                new ParallelSolver(ParallelSolverTest::result, 2, 1, MEGABYTE)
                    .run(
                        files -> {
                          throw new IllegalStateException("lost");
                        },
                        result -> {}))
        .hasRootCauseMessage("lost");
  }

  /** The command line answers this one with advice on the heap. */
  @Test
  void runningOutOfMemoryWhileListingStaysWhatItIs() {
    assertThatThrownBy(
            () ->
                new ParallelSolver(ParallelSolverTest::result, 2, 1, MEGABYTE)
                    .run(
                        files -> {
                          throw new OutOfMemoryError();
                        },
                        result -> {}))
        .isInstanceOf(OutOfMemoryError.class);
  }

  private static Consumer<Consumer<TestCase>> files(int count, long size) {
    return files ->
        IntStream.range(0, count)
            .forEach(
                i ->
                    files.accept(
                        new TestCase(
                            Integer.toString(i),
                            new Content.OnDisk(Path.of("unused"), size),
                            null,
                            List.of(),
                            TestFolder.ROOT,
                            null)));
  }

  private static FileResult result(TestCase file) {
    return new FileResult(
        Path.of("unused"), file.path(), "boss", List.of(), null, null, null, null, List.of());
  }
}
