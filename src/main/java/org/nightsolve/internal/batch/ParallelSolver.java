package org.nightsolve.internal.batch;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.concurrent.Semaphore;
import java.util.function.Consumer;
import java.util.function.Function;
import org.nightsolve.internal.error.CommandException;
import org.nightsolve.internal.model.FileResult;
import org.nightsolve.internal.parse.FileBytes;
import org.nightsolve.internal.testset.TestCase;

/**
 * Solves files on a ForkJoinPool, and hands the results on in the order in which the files came.
 *
 * <p>One thread takes files from the source, groups small ones into batches and admits each batch
 * by its estimated memory; the pool solves; the caller's thread takes results from the head of the
 * window. A finished batch gives back all of its estimate but the weight of its rows, so many light
 * results can wait behind one slow file. Admission is in order, so the head can always finish.
 */
public final class ParallelSolver {
  /** Takes the results, on the caller's thread. */
  public interface Sink {
    void accept(FileResult result) throws IOException;
  }

  /** Enough small files that handing a batch over costs little beside solving it. */
  public static final int BATCH_FILES = 64;

  private static final int BATCH_BYTES = 256 << 10;
  private static final int WINDOW_FILES = 16_384;

  /** The worst case is a file of tiny cases, each ten bytes long and a row of its own. */
  private static final int HEAP_BYTES_PER_FILE_BYTE = 20;

  private static final int HEAP_BYTES_PER_FILE = 1024;
  private static final int HEAP_BYTES_PER_ROW = 160;

  /** Results, and the kilobytes of the budget that they still hold. */
  private record Solved(List<FileResult> results, int kilobytes) {}

  private static final Solved END = new Solved(List.of(), 0);

  private final Function<TestCase, FileResult> solver;
  private final int batchFiles;
  private final int budgetKilobytes;
  private final Semaphore budget;
  private final ForkJoinPool pool;
  private final BlockingQueue<Future<Solved>> window;
  private List<TestCase> batch = new ArrayList<>();
  private long batchBytes;

  /**
   * Prepares for one {@link #run}.
   *
   * @param budgetBytes the memory for files in progress; one that needs more runs alone
   */
  public ParallelSolver(
      Function<TestCase, FileResult> solver, int threads, int batchFiles, long budgetBytes) {
    this.solver = solver;
    this.batchFiles = batchFiles;
    this.budgetKilobytes = (int) Math.min(Integer.MAX_VALUE, budgetBytes >> 10);
    this.budget = new Semaphore(budgetKilobytes);
    this.pool =
        new ForkJoinPool(threads, ForkJoinPool.defaultForkJoinWorkerThreadFactory, null, true);
    this.window = new ArrayBlockingQueue<>(Math.max(WINDOW_FILES / batchFiles, 4 * threads));
  }

  /** Solves every file that the source passes to its argument. */
  public void run(Consumer<Consumer<TestCase>> source, Sink sink) throws IOException {
    Thread feeder = new Thread(() -> feed(source), "nightsolve-feeder");
    feeder.setDaemon(true);
    feeder.start();
    try {
      for (Solved solved = next(); !solved.results.isEmpty(); solved = next()) {
        for (FileResult result : solved.results) {
          sink.accept(result);
        }
        budget.release(solved.kilobytes);
        // Lets go of the rows before waiting for a file that may need the whole heap.
        solved.results.clear();
      }
    } finally {
      feeder.interrupt();
      pool.shutdownNow();
    }
  }

  private Solved next() {
    try {
      return window.take().get();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw CommandException.interrupted();
    } catch (ExecutionException e) {
      if (e.getCause() instanceof OutOfMemoryError outOfMemory) {
        throw outOfMemory;
      }
      throw e.getCause() instanceof CommandException failure
          ? failure
          : new IllegalStateException(e.getCause());
    }
  }

  private void feed(Consumer<Consumer<TestCase>> source) {
    FutureTask<Solved> end =
        new FutureTask<>(
            () -> {
              source.accept(this::add);
              submitBatch();
              return END;
            });
    end.run();
    try {
      window.put(end);
    } catch (InterruptedException e) {
      // The caller has given up, and takes nothing more.
    }
  }

  private void add(TestCase found) {
    long bytes =
        bytesToRead(found.input().size())
            + (found.answer() == null ? 0 : bytesToRead(found.answer().content().size()));
    if (batch.size() == batchFiles || batchBytes + bytes > BATCH_BYTES) {
      submitBatch();
    }
    batch.add(found);
    batchBytes += bytes;
  }

  private void submitBatch() {
    if (batch.isEmpty()) {
      return;
    }
    List<TestCase> files = batch;
    int admitted =
        Math.min(budgetKilobytes, kilobytes(batchBytes * HEAP_BYTES_PER_FILE_BYTE, files.size()));
    batch = new ArrayList<>();
    batchBytes = 0;
    FutureTask<Solved> task = new FutureTask<>(() -> solve(files, admitted));
    try {
      budget.acquire(admitted);
      window.put(task);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw CommandException.interrupted();
    }
    pool.execute(task);
  }

  private Solved solve(List<TestCase> files, int admitted) {
    List<FileResult> results = new ArrayList<>(files.size());
    long rows = 0;
    for (TestCase file : files) {
      FileResult result = solver.apply(file);
      results.add(result);
      rows += result.outcomes().size();
    }
    int kept = Math.min(admitted, kilobytes(rows * HEAP_BYTES_PER_ROW, files.size()));
    budget.release(admitted - kept);
    return new Solved(results, kept);
  }

  private static long bytesToRead(long size) {
    return size > FileBytes.LIMIT ? 0 : size;
  }

  private static int kilobytes(long bytes, int files) {
    return (int) ((bytes + (long) files * HEAP_BYTES_PER_FILE) >> 10);
  }
}
