package org.nightsolve.internal.batch;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.ForkJoinTask;
import java.util.concurrent.Future;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.apache.commons.io.function.IOConsumer;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.base.Ahead;
import org.nightsolve.internal.base.CommandException;
import org.nightsolve.internal.base.Parallel;

/**
 * Runs tasks on a ForkJoinPool, and hands their results on in the order in which the tasks came.
 *
 * <p>One thread takes tasks from the planner, groups quick ones into batches and admits each batch
 * by its estimated memory; the pool runs them; the caller's thread takes results from the head of
 * the window. A finished batch gives back all of its estimate but what its results hold, so many
 * light results can wait behind one slow task. Admission is in order, so the head can always
 * finish.
 *
 * @param <T> the result of one task
 */
final class Scheduler<T> {

  /** Enough quick tasks that handing a batch over costs little beside running it. */
  private static final int BATCH_TASKS = 64;

  private static final int BATCH_HEAP_BYTES = 5 << 20;
  private static final int MIN_WINDOW_BATCHES = 256;

  /**
   * More tasks and results in the window only give the garbage collector more to copy, unless they
   * keep the pool busy behind a slow task.
   */
  private static final int USUAL_TASKS_PER_THREAD = 1024;

  private static final int SLOW_MILLIS = 50;

  private static final int HANG_CHECK_MILLIS = 250;

  private final int threads;
  private final int budgetKilobytes;
  private final Semaphore budget;

  private final BlockingQueue<Batch> window;
  private final Queue<Runnable> urgent = new ConcurrentLinkedQueue<>();
  private volatile ForkJoinPool pool;
  private volatile boolean stopped;
  private List<Task<T>> gathered = new ArrayList<>();
  private long gatheredBytes;
  private int tasksInWindow;
  private boolean headIsSlow;

  /** Prepares for one {@link #run}. A task that needs more than the budget runs alone. */
  Scheduler(int threads, long budgetBytes) {
    this.threads = threads;
    this.budgetKilobytes = (int) Math.min(Integer.MAX_VALUE, budgetBytes >> 10);
    this.budget = new Semaphore(budgetKilobytes);

    this.window = new ArrayBlockingQueue<>(Math.max(MIN_WINDOW_BATCHES, 4 * threads));
    this.pool = Parallel.newPool(threads);
  }

  /**
   * Queues short work that the pool takes before its next batch. After the last task it is dropped,
   * so the caller must be able to do it itself, as {@link Ahead} does.
   */
  synchronized void runFirst(Runnable work) {
    if (!stopped) {
      // Drops finished work, whose results would otherwise stay in memory while the pool is busy.
      urgent.removeIf(old -> old instanceof Future<?> done && done.isDone());
      urgent.add(work);
      pool.execute(this::runUrgent);
    }
  }

  private void runUrgent() {
    for (Runnable work = urgent.poll(); work != null; work = urgent.poll()) {
      work.run();
    }
  }

  /** Runs every task that the planner passes to its argument. */
  void run(Consumer<Consumer<Task<T>>> planner, IOConsumer<T> sink) throws IOException {
    Thread feeder = new Thread(() -> feed(planner), "nightsolve-planner");
    feeder.setDaemon(true);
    feeder.start();
    try {
      while (recordNext(sink)) {
        // Each batch is let go before the wait for the next, which may need the whole heap.
      }
      pool.shutdown();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw CommandException.interrupted();
    } finally {
      stopped = true;
      feeder.interrupt();
      if (!pool.isShutdown()) {
        pool.shutdownNow();
      }
    }
  }

  private boolean recordNext(IOConsumer<T> sink) throws IOException, InterruptedException {
    Batch head = window.take();
    if (!head.done.await(SLOW_MILLIS, TimeUnit.MILLISECONDS)) {
      noteSlowHead();
      while (!head.done.await(HANG_CHECK_MILLIS, TimeUnit.MILLISECONDS)) {
        replaceHungThreads(head);
      }
    }
    if (head.failure != null) {
      throw Parallel.unchecked(head.failure);
    }
    for (T result : head.results) {
      sink.accept(result);
    }
    budget.release(head.kilobytes);
    leaveWindow(head.results.size());
    boolean more = !head.results.isEmpty();
    head.results.clear();
    return more;
  }

  private synchronized void enterWindow(int tasks) throws InterruptedException {
    while (tasksInWindow >= USUAL_TASKS_PER_THREAD * threads && !headIsSlow) {
      wait();
    }
    tasksInWindow += tasks;
  }

  private synchronized void leaveWindow(int tasks) {
    tasksInWindow -= tasks;
    headIsSlow = false;
    notifyAll();
  }

  private synchronized void noteSlowHead() {
    headIsSlow = true;
    notifyAll();
  }

  /** A hung thread cannot be taken from its pool, so the waiting work moves to a new pool. */
  private synchronized void replaceHungThreads(Batch head) {
    List<Batch> open = new ArrayList<>(window);
    open.add(0, head);
    boolean hung = false;
    for (Batch batch : open) {
      hung |= batch.giveUpIfHung();
    }
    if (hung) {
      pool.shutdown();
      pool = Parallel.newPool(threads);
      open.forEach(pool::execute);
    }
  }

  private void feed(Consumer<Consumer<Task<T>>> planner) {
    Batch end = new Batch(List.of(), 0);
    try {
      planner.accept(this::add);
      submitGathered();
    } catch (RuntimeException | Error e) {
      end.failure = e;
    }
    end.done.countDown();
    try {
      if (!stopped) {
        window.put(end);
      }
    } catch (InterruptedException e) {
      // The caller has given up, and takes nothing more.
    }
  }

  private void add(Task<T> task) {
    long bytes = task.heapBytes();
    if (!task.isQuick() || gatheredBytes + bytes > BATCH_HEAP_BYTES) {
      submitGathered();
    }
    gathered.add(task);
    gatheredBytes += bytes;
    if (!task.isQuick() || gathered.size() == BATCH_TASKS) {
      submitGathered();
    }
  }

  private void submitGathered() {
    if (gathered.isEmpty()) {
      return;
    }
    Batch batch = new Batch(gathered, (int) Math.min(budgetKilobytes, gatheredBytes >> 10));
    gathered = new ArrayList<>();
    gatheredBytes = 0;
    try {
      enterWindow(batch.waiting.size());
      budget.acquire(batch.kilobytes);
      window.put(batch);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw CommandException.interrupted();
    }
    synchronized (this) {
      pool.execute(batch);
    }
  }

  /** Tasks that one thread runs in turn. It may be given to a pool more than once. */
  private final class Batch implements Runnable {
    final CountDownLatch done = new CountDownLatch(1);
    final List<T> results = new ArrayList<>();
    @Nullable Throwable failure;
    int kilobytes;

    private final Queue<Task<T>> waiting;
    private @Nullable Thread runner;
    private long resultBytes;

    Batch(List<Task<T>> tasks, int kilobytes) {
      this.waiting = new ArrayDeque<>(tasks);
      this.kilobytes = kilobytes;
    }

    @Override
    public void run() {
      runUrgent();
      try {
        for (Task<T> task = claim(); task != null && !stopped; ) {
          task = finish(task.run());
        }
      } catch (RuntimeException | Error e) {
        fail(e);
      }
    }

    synchronized boolean giveUpIfHung() {
      Optional<T> substitute = runner == null ? Optional.empty() : waiting.element().resultIfHung();
      if (substitute.isPresent()) {
        runner = null;
        add(substitute.get());
      }
      return substitute.isPresent();
    }

    /** The first task, unless the batch is taken or done, or this thread's pool was replaced. */
    private synchronized @Nullable Task<T> claim() {
      if (runner != null || waiting.isEmpty() || !pool.equals(ForkJoinTask.getPool())) {
        return null;
      }
      runner = Thread.currentThread();
      return waiting.peek();
    }

    /** Takes the running task's result and returns the next task, unless it was given up. */
    private synchronized @Nullable Task<T> finish(T result) {
      if (!Thread.currentThread().equals(runner)) {
        return null;
      }
      add(result);
      return waiting.peek();
    }

    private synchronized void fail(Throwable cause) {
      if (Thread.currentThread().equals(runner)) {
        failure = cause;
        done.countDown();
      }
    }

    private void add(T result) {
      resultBytes += waiting.remove().heapBytesOf(result);
      results.add(result);
      if (waiting.isEmpty()) {
        runner = null;
        int held = (int) Math.min(kilobytes, resultBytes >> 10);
        budget.release(kilobytes - held);
        kilobytes = held;

        done.countDown();
      }
    }
  }
}
