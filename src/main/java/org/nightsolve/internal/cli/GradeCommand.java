package org.nightsolve.internal.cli;

import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.base.CommandException;
import org.nightsolve.internal.base.ExitCode;
import org.nightsolve.internal.batch.Job;
import org.nightsolve.internal.exec.Isolation;
import org.nightsolve.internal.job.Bench;
import org.nightsolve.internal.job.grade.Assignment;
import org.nightsolve.internal.job.grade.GradeJob;
import org.nightsolve.internal.problem.Settings;
import org.nightsolve.internal.report.terminal.Terminal;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code nightsolve grade}. */
@Command(
    name = "grade",
    description =
        "Build and run submissions on the tests of any problem, and write a gradebook and"
            + " feedback.")
final class GradeCommand extends BatchCommand {
  private static final Settings DEFAULTS =
      Settings.NONE
          .with(Settings.TIME_LIMIT, Duration.ofSeconds(2))
          .with(Settings.MEMORY_LIMIT, 1024);

  @Parameters(
      paramLabel = "SUBMISSION",
      description =
          "A source file, or a folder or archive in which each file, subfolder and archive is one.")
  List<Path> submissions = new ArrayList<>();

  @Option(
      names = "--tests",
      paramLabel = "DIR",
      description = "The problem: a folder or archive of tests, or an ICPC package.")
  @Nullable Path tests;

  @Mixin ReuseOptions reuse = new ReuseOptions();

  @Mixin CheckerOptions checking = new CheckerOptions();

  @Mixin(name = "Running programs")
  ProgramOptions programs = new ProgramOptions();

  @Override
  Job<?> job(Terminal terminal) {
    if (submissions.isEmpty() || tests == null) {
      throw new CommandException(
          ExitCode.USAGE,
          "expected submissions and their tests, as in: grade class.zip --tests DIR");
    }
    Bench bench = bench(programs, Isolation.ON, reuse.incremental, terminal);
    Assignment assignment =
        new Assignment(
            new Assignment.Places(
                submissions, tests, checking.files(), output(), selection.filter()),
            programs.resolver(DEFAULTS, bench.languages()),
            bench.languages());
    programs.storeDefaults(DEFAULTS);
    return new GradeJob(assignment, bench, selection.dryRun);
  }

  @Override
  String outputSubfolder() {
    return "graded";
  }

  @Override
  String laterKeys() {
    return "tests time-limit memory-limit isolate compare checker testlib-checker incremental"
        + " python";
  }

  @Override
  Set<String> keysNotInherited() {
    return Set.of("input", "include", "exclude", "tolerance");
  }
}
