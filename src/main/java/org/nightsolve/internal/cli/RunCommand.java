package org.nightsolve.internal.cli;

import java.time.Duration;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.batch.Job;
import org.nightsolve.internal.exec.Isolation;
import org.nightsolve.internal.format.folder.Walk;
import org.nightsolve.internal.job.Bench;
import org.nightsolve.internal.job.folders.InputFolders;
import org.nightsolve.internal.job.run.RunJob;
import org.nightsolve.internal.job.run.SolutionsJob;
import org.nightsolve.internal.problem.Check;
import org.nightsolve.internal.problem.Settings;
import org.nightsolve.internal.problem.Tolerance;
import org.nightsolve.internal.report.terminal.Terminal;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code nightsolve run}. */
@Command(
    name = "run",
    description =
        "Solve every test under the inputs, check its answer file, and publish the reports.")
final class RunCommand extends TestFolderCommand {
  private static final Settings DEFAULTS =
      Settings.NONE
          .with(Settings.TIME_LIMIT, Duration.ofSeconds(10))
          .with(Settings.MEMORY_LIMIT, 1024);

  @Option(
      names = "--write-answers",
      description = "Write an .ans beside each solved test that has no answer file.")
  boolean writeAnswers;

  @Option(
      names = "--solutions",
      description =
          "Also check the tests of any other problem, by building and running the solutions that"
              + " lie with them.")
  boolean solutions;

  @Option(
      names = "--compare",
      paramLabel = "values|tokens|exact",
      description = CheckerOptions.COMPARE + " Needs --solutions.")
  Check.@Nullable Compare compare;

  @Mixin ReuseOptions reuse = new ReuseOptions();

  @Mixin(name = "Running programs, with --solutions")
  ProgramOptions programs = new ProgramOptions();

  @Override
  Job<?> job(Terminal terminal) {
    timeout = Objects.requireNonNullElse(timeout, InputFolders.DEFAULT_TIMEOUT);
    boolean writes = writeAnswers && mayWrite();
    if (!solutions) {

      Stream.of(
              "--compare",
              "--incremental",
              "--shard",
              "--time-limit",
              "--memory-limit",
              "--python",
              "--isolate")
          .forEach(
              option -> refuse(option, "is for the programs that --solutions runs; give that too"));
    }
    RunJob job =
        new RunJob(
            writes ? inputFolders(timeout, Walk.Option.ANSWER_PLACES) : inputFolders(timeout),
            Tolerance.of(tolerance),
            requireAnswers,
            writes);
    if (!solutions) {
      return job;
    }
    Bench bench = bench(programs, Isolation.ON, reuse.incremental, terminal);
    return new SolutionsJob(
        job, bench, programs.resolver(DEFAULTS, bench.languages(), "--tolerance", "--timeout"));
  }

  @Override
  String outputSubfolder() {
    return "";
  }

  @Override
  String laterKeys() {
    return super.laterKeys()
        + " solutions time-limit memory-limit isolate compare incremental python";
  }
}
