package org.nightsolve.internal.batch;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.base.CommandException;
import org.nightsolve.internal.base.ExitCode;
import org.nightsolve.internal.base.Folders;
import org.nightsolve.internal.base.Heap;
import org.nightsolve.internal.base.Installation;
import org.nightsolve.internal.base.Printable;
import org.nightsolve.internal.base.Words;
import org.nightsolve.internal.history.Chronicle;
import org.nightsolve.internal.report.RunSummary;
import org.nightsolve.internal.report.Wording;
import org.nightsolve.internal.store.History;
import org.nightsolve.internal.store.JobInfo;
import org.nightsolve.internal.store.KeptRun;
import org.nightsolve.internal.store.Memory;
import org.nightsolve.internal.store.OutputFolder;
import org.nightsolve.internal.store.RunInfo;

/**
 * The one sequence of every batch command: lock, make room, run the job, report, publish, prune.
 */
public final class BatchRun {
  private final BatchOptions options;
  private final RunListener listener;
  private final OutputFolder output;
  private final RunLog log;
  private final RunInfo info;
  private volatile int exitCode;
  private volatile boolean signalled;

  private BatchRun(BatchOptions options, RunListener listener, OutputFolder output, RunInfo info) {
    this.options = options;
    this.listener = listener;
    this.output = output;
    this.info = info;
    this.log = new RunLog(output.logs(), listener::warning);
  }

  /**
   * Returns the exit code of a run that was published or previewed, and throws a {@link
   * CommandException} if there is none.
   */
  public static int execute(Job<?> job, BatchOptions options, RunListener listener) {
    try {
      if (!options.preview()) {
        return execute(job, options, listener, options.output());
      }
      Path scratch = Files.createTempDirectory("nightsolve-preview-");
      try {
        return execute(job, options, listener, scratch);
      } finally {
        Folders.delete(scratch);
      }
    } catch (IOException e) {
      throw cannotWrite(options, e);
    }
  }

  private static int execute(Job<?> job, BatchOptions options, RunListener listener, Path folder)
      throws IOException {
    Instant start = Instant.now().truncatedTo(ChronoUnit.MILLIS);
    JobInfo described = job.info();
    try (OutputFolder output = OutputFolder.open(folder, start)) {
      RunInfo info =
          new RunInfo(
              output.runId(),
              start,
              Installation.version(),
              System.getProperty("java.version"),
              options.name(),
              described,
              options.stored());
      return new BatchRun(options, listener, output, info).runAndLog(job);
    }
  }

  private int run(Job<?> job) throws IOException {
    log.info(
        "run "
            + info.id()
            + " started: nightsolve "
            + info.version()
            + " "
            + info.job().command()
            + ", "
            + Words.count(options.threads(), "thread")
            + ", inputs "
            + info.job().inputs());
    List<KeptRun> kept =
        options.preview() ? OutputFolder.keptRuns(options.output()) : output.keptRuns();
    History history = History.of(info, kept, log::warn);
    Chronicle chronicle = new Chronicle(options.output(), kept, log::warn);
    if (!options.preview()) {
      chronicle.save();
    }
    // Pruning first lets a lower --keep make room on a full disk.
    prune(
        Math.max(1, options.keep() - 1),
        history.previous() == null ? null : history.previous().id());
    RunSummary summary = work(job, history, chronicle.pastOf(info, history.otherJobs()));
    listener.finished(summary);
    exitCode = summary.exitCode();
    if (options.preview()) {
      return exitCode;
    }
    output.publish(info);
    log.info(
        "run "
            + info.id()
            + " published after "
            + Words.duration(summary.duration())
            + " with exit code "
            + exitCode
            + ": "
            + Wording.statuses(summary)
            + " "
            + Wording.changes(summary));
    chronicle.add(output.keptRuns().get(0));
    job.published();
    prune(options.keep(), null);
    if (options.name() == null && output.unnamedJobs() > options.keep()) {
      log.warn(
          options.output()
              + " holds the runs of "
              + output.unnamedJobs()
              + " jobs without a name, and --keep counts each one's apart; if they are one job"
              + " whose inputs vary, name it with --job");
    }
    try {
      output.writeJournal();
    } catch (IOException e) {
      log.warn(
          "the run is published, but the list of runs cannot be written: " + Printable.reason(e));
    }
    return exitCode;
  }

  /** Runs the job's tasks, and writes the reports. */
  private <T> RunSummary work(Job<T> job, History history, RunSummary.Past past)
      throws IOException {
    Path staged = output.stage();
    Scheduler<Step<T>> scheduler = new Scheduler<>(options.threads(), Heap.forAllFiles());
    try (Reports reports = new Reports(staged, output.scratch(), options);
        Memory memory = new Memory(staged, info.id());
        Recorder recorder =
            new Recorder(
                info,
                reports,
                history,
                log,
                output.scratch(),
                options.failOn(),
                job::leavesOut,
                scheduler::runFirst)) {
      reports.open(info, job.tables(), scheduler::runFirst);
      listener.started(
          info.job().vocabulary(), history.totals() == null ? 0 : history.totals().night().files());
      scheduler.run(
          tasks -> listener.planned(new Planning<>(tasks, log).of(job)),
          step -> {
            if (step.result() != null) {
              job.record(step.result(), recorder);
              listener.taskDone();
            } else {
              recorder.skipped(Objects.requireNonNull(step.skipped()));
            }
          });
      job.finish(recorder);
      RunSummary summary = recorder.finish(memory, staged, past);
      reports.finish(summary);
      return summary;
    }
  }

  private void prune(int keep, @Nullable String sparedId) {
    List<String> pruned =
        output.prune(
            info,
            keep,
            sparedId,
            (id, e) ->
                log.warn("the old run " + id + " could not be pruned: " + Printable.reason(e)));
    if (!pruned.isEmpty()) {
      log.info("pruned " + String.join(", ", pruned));
    }
  }

  /** Sees to it that the log tells how the run ended, however that was. */
  private int runAndLog(Job<?> job) {
    Thread onSignal = new Thread(this::abandon);
    Runtime.getRuntime().addShutdownHook(onSignal);
    try {
      return run(job);
    } catch (IOException e) {
      // A signal takes the staged files from under their writers.
      throw signalled ? CommandException.interrupted() : logged(cannotWrite(options, e));
    } catch (CommandException failure) {
      throw logged(failure);
    } catch (RuntimeException | Error e) {
      log.error("run " + info.id() + " failed with an internal error", e);
      throw e;
    } finally {
      // Closing may wait for Log4j, and a signal in that time must still find the hook.
      log.close();
      try {
        Runtime.getRuntime().removeShutdownHook(onSignal);
      } catch (IllegalStateException e) {
        // The signal came, and the hook is at work.
      }
    }
  }

  /**
   * Runs on a signal. Exit codes 129 to 143 promise that nothing was published, so a run that is
   * already published exits with its own code.
   */
  private void abandon() {
    signalled = true;
    try {
      output.close();
      if (options.preview()) {
        Folders.delete(output.root());
      }
    } catch (IOException e) {
      // The lock ends with the process anyway.
    }
    boolean published = output.isPublished();
    log.error(
        "run " + info.id() + " was interrupted" + (published ? " after it was published" : ""),
        null);
    log.close();
    if (published) {
      Runtime.getRuntime().halt(exitCode);
    }
  }

  private CommandException logged(CommandException failure) {
    log.error("run " + info.id() + " was not published: " + failure.reason(), null);
    return failure;
  }

  private static CommandException cannotWrite(BatchOptions options, IOException cause) {
    return new CommandException(
        ExitCode.CANNOT_WRITE,
        "cannot write the reports to " + options.output() + ": " + Printable.reason(cause));
  }
}
