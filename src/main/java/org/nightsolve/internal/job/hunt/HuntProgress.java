package org.nightsolve.internal.job.hunt;

import java.time.Duration;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.base.Words;
import org.nightsolve.internal.report.terminal.Terminal;

/** Tells how a hunt is going: on one redrawn line, or a line every few seconds into a file. */
final class HuntProgress implements AutoCloseable {
  private final Terminal terminal;
  private final long intervalNanos;
  private long lastShown = System.nanoTime();

  HuntProgress(Terminal terminal) {
    this.terminal = terminal;
    this.intervalNanos = Duration.ofMillis(terminal.isLive() ? 100 : 5000).toNanos();
  }

  /** {@code valid} is null where all are. */
  void searching(long tried, @Nullable Long valid) {
    show(
        "Searching: "
            + Words.count(tried, "instance")
            + " tried"
            + (valid == null ? "" : ", " + Words.grouped(valid) + " valid"));
  }

  void shrinking(long size) {
    show("Shrinking: down to size " + size);
  }

  @Override
  public void close() {
    terminal.redraw("");
  }

  private void show(String line) {
    if (System.nanoTime() - lastShown < intervalNanos) {
      return;
    }
    lastShown = System.nanoTime();
    if (terminal.isLive()) {
      terminal.redraw(line);
    } else {
      terminal.note(line);
    }
  }
}
