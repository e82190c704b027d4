package org.nightsolve.internal.report.terminal;

import java.time.Duration;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import org.nightsolve.internal.base.Words;

/** A bar with count, rate and time left. Until all is planned, the total is the previous run's. */
public final class Progress implements AutoCloseable {
  private static final int BAR_WIDTH = 20;
  private static final int REDRAW_MILLIS = 200;

  private final Terminal terminal;
  private final String noun;
  private final long start = System.nanoTime();
  private final AtomicLong done = new AtomicLong();
  private final ScheduledExecutorService threads = Executors.newSingleThreadScheduledExecutor();
  private volatile long total;
  private boolean closed;

  // A bar that fails is not worth failing the run for.
  @SuppressWarnings("FutureReturnValueIgnored")
  public Progress(Terminal terminal, String noun, long estimatedTotal) {
    this.terminal = terminal;
    this.noun = noun;
    this.total = estimatedTotal;
    threads.scheduleWithFixedDelay(this::draw, REDRAW_MILLIS, REDRAW_MILLIS, TimeUnit.MILLISECONDS);
  }

  /** The line to show; the total is 0 until it is known. */
  static String line(String noun, long done, long total, Duration elapsed) {
    long millis = Math.max(1, elapsed.toMillis());
    long perMinute = done * 60_000 / millis;
    String rate = perMinute < 600 ? perMinute + "/min" : Words.grouped(perMinute / 60) + "/s";
    if (total < Math.max(1, done)) {
      return Words.count(done, noun) + ", " + rate;
    }
    int filled = (int) (BAR_WIDTH * done / total);
    String left =
        done == 0
            ? ""
            : ", " + Words.duration(Duration.ofMillis(millis * (total - done) / done)) + " left";
    return "["
        + "#".repeat(filled)
        + ".".repeat(BAR_WIDTH - filled)
        + "] "
        + Words.grouped(done)
        + " of "
        + Words.count(total, noun)
        + ", "
        + rate
        + left;
  }

  public void setTotal(long tasks) {
    total = tasks;
  }

  public void taskDone() {
    done.incrementAndGet();
  }

  @Override
  public synchronized void close() {
    closed = true;
    threads.shutdownNow();
    terminal.redraw("");
  }

  private synchronized void draw() {
    if (!closed) {
      terminal.redraw(line(noun, done.get(), total, Duration.ofNanos(System.nanoTime() - start)));
    }
  }
}
