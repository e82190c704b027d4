package org.nightsolve.internal.batch;

import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.nightsolve.internal.error.CommandException;
import org.nightsolve.internal.error.ExitCode;
import org.nightsolve.internal.job.builtin.Check;
import org.nightsolve.internal.job.builtin.FileSolver;
import org.nightsolve.internal.job.judge.ShellProgram;
import org.nightsolve.internal.job.run.AnswerCheck;
import org.nightsolve.internal.job.run.AnswerWriter;
import org.nightsolve.internal.limit.Heap;
import org.nightsolve.internal.model.RunInfo;
import org.nightsolve.internal.model.RunSummary;
import org.nightsolve.internal.store.History;
import org.nightsolve.internal.store.OutputFolder;
import org.nightsolve.internal.testset.FileNames;
import org.nightsolve.internal.testset.Inputs;
import org.nightsolve.internal.testset.TestCase;
import org.nightsolve.internal.testset.Walk;
import org.nightsolve.internal.text.Printable;

/** One run, from locking the output folder to pruning it. */
public final class NightlyRun {
  private final RunOptions options;
  private final RunListener audience;
  private final OutputFolder output;
  private final RunLog log;
  private final List<String> warnings = Collections.synchronizedList(new ArrayList<>());
  private final AtomicLong filesSkipped = new AtomicLong();
  private volatile int exitCode;
  private volatile boolean signalled;

  private NightlyRun(RunOptions options, RunListener audience, OutputFolder output, RunLog log) {
    this.options = options;
    this.audience = audience;
    this.output = output;
    this.log = log;
  }

  /**
   * Returns the exit code of a published run, and throws a {@link CommandException} if there is
   * none.
   */
  public static int execute(RunOptions options, RunListener audience) {
    Instant start = Instant.now().truncatedTo(ChronoUnit.MILLIS);
    Inputs inputs = new Inputs(options.inputs());
    Walk walk = options.walk(inputs);
    try {
      requireNoInstancesIn(options.output(), inputs);
      try (OutputFolder output = OutputFolder.open(options.output(), start);
          RunLog log = new RunLog(options.output().resolve("logs"))) {
        RunInfo info =
            new RunInfo(
                output.runId(),
                start,
                Installation.version(),
                System.getProperty("java.version"),
                inputs.realPaths(),
                options.described());
        return new NightlyRun(options, audience, output, log).guarded(info, walk);
      }
    } catch (IOException e) {
      throw cannotWrite(options, e);
    }
  }

  /** Sees to it that the log tells how the run ended, however that was. */
  private int guarded(RunInfo info, Walk walk) {
    Thread onSignal = new Thread(() -> abandon(info));
    Runtime.getRuntime().addShutdownHook(onSignal);
    try {
      return run(info, walk);
    } catch (IOException e) {
      // A signal takes the staged files from under their writers.
      throw signalled ? CommandException.interrupted() : logged(info, cannotWrite(options, e));
    } catch (CommandException failure) {
      throw logged(info, failure);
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

  private int run(RunInfo info, Walk walk) throws IOException {
    log.info(LogLines.started(info, options.threads()));
    Digest digest = solveAndReport(info, walk);
    audience.finished(digest);
    exitCode = digest.summary().exitCode();
    output.publish();
    log.info(LogLines.published(digest.summary()));
    prune();
    return exitCode;
  }

  private Digest solveAndReport(RunInfo info, Walk walk) throws IOException {
    try (History history = History.of(info, output.keptRuns(), this::warn);
        Reports reports = Reports.open(output.staged(), options, info, history.nights())) {
      Recorder recorder = new Recorder(reports, options.failOn(), history.previous());
      audience.started(walk);
      newSolver()
          .run(
              files -> walk.run(new LoggingVisitor(files)),
              result -> {
                recorder.add(result);
                audience.fileDone();
              });
      RunSummary summary = recorder.finish(info, filesSkipped.get());
      if (summary.all().files() == 0) {
        throw noInstances(options);
      }
      reports.finish(summary);
      return new Digest(summary, recorder.firstFailures(), List.copyOf(warnings));
    }
  }

  private ParallelSolver newSolver() {
    String command = options.program();
    Check check =
        command == null
            ? new AnswerCheck(
                options.tolerance(), options.writeAnswers() ? new AnswerWriter(this::warn) : null)
            : new ShellProgram(command, options.tolerance(), options.timeout());
    // A tight limit for the judged program is no reason to cut our own solver short.
    Duration timeout =
        command == null
            ? options.timeout()
            : Collections.max(List.of(options.timeout(), RunOptions.SOLVER_TIMEOUT));
    FileSolver solver =
        new FileSolver(
            new FileSolver.Rules(timeout, options.strict(), options.requireAnswers()),
            check,
            (path, fault) -> {
              if (log.hasRoomFor("faults")) {
                log.error("failed on " + path, fault);
              }
            });
    return new ParallelSolver(
        solver::solve,
        options.threads(),
        command == null ? ParallelSolver.BATCH_FILES : 1,
        Heap.forAllFiles());
  }

  private void prune() {
    try {
      List<String> pruned = output.prune(options.keep());
      if (!pruned.isEmpty()) {
        log.info("pruned " + String.join(", ", pruned));
      }
    } catch (IOException e) {
      log.warn("an old run could not be pruned: " + Printable.reason(e));
    }
  }

  /** A signal's exit code says that the previous run stays, so a published run keeps its own. */
  private void abandon(RunInfo info) {
    signalled = true;
    try {
      output.close();
    } catch (IOException e) {
      // The lock ends with the process anyway.
    }
    boolean published = output.isPublished();
    log.warn(
        "run " + info.id() + " was interrupted" + (published ? " after it was published" : ""));
    log.close();
    if (published) {
      Runtime.getRuntime().halt(exitCode);
    }
  }

  private void warn(String message) {
    if (log.hasRoomFor("warnings")) {
      log.warn(message);
      warnings.add(message);
    }
  }

  private CommandException logged(RunInfo info, CommandException failure) {
    log.error("run " + info.id() + " was not published: " + failure.reason(), null);
    return failure;
  }

  static CommandException noInstances(RunOptions options) {
    String where = options.inputs().stream().map(Path::toString).collect(Collectors.joining(", "));
    boolean filtered = !options.include().isEmpty() || !options.exclude().isEmpty();
    return new CommandException(
        ExitCode.NO_INPUT,
        "no instance was found in "
            + where
            + (filtered
                ? " that --include and --exclude let through"
                : "; instances are named like 1.in or input1.txt"));
  }

  private static CommandException cannotWrite(RunOptions options, IOException cause) {
    return new CommandException(
        ExitCode.CANNOT_WRITE,
        "cannot write the reports to " + options.output() + ": " + Printable.reason(cause));
  }

  /** Such a folder is someone's test set, and most likely {@code -o} was a slip. */
  private static void requireNoInstancesIn(Path output, Inputs inputs) throws IOException {
    if (!Files.isDirectory(output)) {
      return;
    }
    if (inputs.realPaths().contains(output.toRealPath().toString())) {
      throw new CommandException(
          ExitCode.USAGE,
          "the output folder " + output + " is also an input; choose another with -o");
    }
    try (DirectoryStream<Path> files = Files.newDirectoryStream(output)) {
      for (Path file : files) {
        FileNames.Role role = FileNames.roleOf(file.getFileName().toString());
        if ((role == FileNames.Role.INSTANCE || role == FileNames.Role.ANSWER)
            && Files.isRegularFile(file)) {
          throw new CommandException(
              ExitCode.USAGE,
              "the output folder "
                  + output
                  + " holds instance or answer files, such as "
                  + file.getFileName()
                  + "; choose another with -o");
        }
      }
    }
  }

  private final class LoggingVisitor implements Walk.Visitor {
    private final Consumer<TestCase> files;

    LoggingVisitor(Consumer<TestCase> files) {
      this.files = files;
    }

    @Override
    public void testCase(TestCase file) {
      files.accept(file);
    }

    @Override
    public void skipped(String path, String reason) {
      filesSkipped.incrementAndGet();
      if (log.hasRoomFor("skipped files")) {
        log.info("skipped " + path + ": " + reason);
      }
    }

    @Override
    public void linkLoop(String path) {
      if (log.hasRoomFor("link loops")) {
        log.warn("link loop: " + path + " leads back to a folder above it, and is not entered");
      }
    }
  }
}
