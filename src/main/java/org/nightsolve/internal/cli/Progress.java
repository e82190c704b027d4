package org.nightsolve.internal.cli;

import java.text.DecimalFormat;
import java.util.concurrent.atomic.AtomicLong;
import me.tongfei.progressbar.DelegatingProgressBarConsumer;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarStyle;
import org.nightsolve.internal.discover.Walk;

/** A bar with files, rate and time left. The total comes from a second walk, so no work waits. */
final class Progress implements AutoCloseable {
  private static final int WIDTH = 78;
  private static final int REDRAW_MILLIS = 200;

  private final Terminal terminal;
  private final ProgressBar bar;
  private boolean closed;

  Progress(Terminal terminal, Walk walk) {
    this.terminal = terminal;
    this.bar =
        new ProgressBarBuilder()
            .setInitialMax(-1)
            .setStyle(ProgressBarStyle.ASCII)
            .setUnit(" files", 1)
            .showSpeed(new DecimalFormat("0"))
            .setUpdateIntervalMillis(REDRAW_MILLIS)
            .continuousUpdate()
            .setConsumer(new DelegatingProgressBarConsumer(this::draw, WIDTH))
            .build();
    Thread counter = new Thread(() -> count(walk), "nightsolve-counter");
    counter.setDaemon(true);
    counter.start();
  }

  void fileDone() {
    bar.step();
  }

  @Override
  public void close() {
    bar.close();
    synchronized (this) {
      closed = true;
      terminal.redraw("");
    }
  }

  private synchronized void draw(String line) {
    if (!closed) {
      terminal.redraw(line);
    }
  }

  private void count(Walk walk) {
    AtomicLong files = new AtomicLong();
    walk.run(file -> files.incrementAndGet());
    bar.maxHint(files.get());
  }
}
