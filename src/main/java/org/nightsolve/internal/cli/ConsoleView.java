package org.nightsolve.internal.cli;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.base.Printable;
import org.nightsolve.internal.batch.BatchOptions;
import org.nightsolve.internal.batch.RunListener;
import org.nightsolve.internal.changes.FailOn;
import org.nightsolve.internal.report.RunSummary;
import org.nightsolve.internal.report.terminal.ConsoleSummary;
import org.nightsolve.internal.report.terminal.Progress;
import org.nightsolve.internal.report.terminal.Terminal;
import org.nightsolve.internal.store.Vocabulary;

/** Shows a run on the terminal: progress while it lasts, warnings as they come, and a summary. */
final class ConsoleView implements RunListener, AutoCloseable {
  private final Terminal terminal;
  private final BatchOptions options;
  private final boolean quiet;
  private volatile @Nullable Progress progress;

  ConsoleView(Terminal terminal, BatchOptions options, boolean quiet) {
    this.terminal = terminal;
    this.options = options;
    this.quiet = quiet;
  }

  @Override
  public void started(Vocabulary vocabulary, long estimatedTasks) {
    if (terminal.isLive() && !quiet) {
      progress = new Progress(terminal, vocabulary.task(), estimatedTasks);
    }
  }

  @Override
  public void planned(long tasks) {
    withProgress(bar -> bar.setTotal(tasks));
  }

  @Override
  public void taskDone() {
    withProgress(Progress::taskDone);
  }

  @Override
  public void warning(String message) {
    terminal.redraw("");
    terminal.error("warning: " + message);
  }

  @Override
  public void finished(RunSummary run) {
    close();
    if (!quiet || run.exitCode() != 0 || run.agenda().hasNews()) {
      new ConsoleSummary(terminal, run).print(quiet, options.failOn() == FailOn.ANY);
      terminal.println(
          options.preview()
              ? "This was a preview: nothing was written."
              : "Reports: "
                  + Printable.escape(
                      options.output().toAbsolutePath().normalize().resolve("latest").toString()));
      terminal.flush();
    }
  }

  @Override
  public void close() {
    withProgress(Progress::close);
    progress = null;
  }

  private void withProgress(Consumer<Progress> action) {
    Progress bar = progress;
    if (bar != null) {
      action.accept(bar);
    }
  }
}
