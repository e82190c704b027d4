package org.nightsolve.internal.cli;

import java.math.BigDecimal;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.base.CommandException;
import org.nightsolve.internal.base.ExitCode;
import org.nightsolve.internal.batch.Job;
import org.nightsolve.internal.exec.Engine;
import org.nightsolve.internal.exec.Isolation;
import org.nightsolve.internal.exec.RunLimits;
import org.nightsolve.internal.job.grade.Assignment;
import org.nightsolve.internal.job.grade.GradeJob;
import org.nightsolve.internal.verdict.Checker;
import org.nightsolve.internal.verdict.TokenChecker;
import org.nightsolve.internal.verdict.Tolerance;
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
  private static final Duration DEFAULT_TIME_LIMIT = Duration.ofSeconds(2);
  private static final int DEFAULT_MEMORY_MIB = 1024;

  @Parameters(
      paramLabel = "SUBMISSION",
      description =
          "A source file, or a folder or archive in which each file, subfolder and archive is one.")
  List<Path> submissions = new ArrayList<>();

  @Option(
      names = "--tests",
      paramLabel = "DIR",
      description = "The folder or archive of tests and answer files.")
  @Nullable Path tests;

  @Option(
      names = "--incremental",
      description =
          "Reuse the previous run's verdicts where nothing that they depend on has changed.")
  boolean incremental;

  @Option(
      names = "--tolerance",
      paramLabel = "X",
      converter = Values.RelativeError.class,
      description = "Absolute or relative error allowed in numbers (default: none).")
  @Nullable Tolerance tolerance;

  @Mixin CheckerOptions checking = new CheckerOptions();

  @Mixin(name = "Running programs")
  LimitOptions running = new LimitOptions();

  @Override
  Job<?> job(Terminal terminal) {
    if (submissions.isEmpty() || tests == null) {
      throw new CommandException(
          ExitCode.USAGE,
          "expected submissions and their tests, as in: grade class.zip --tests DIR");
    }
    checking.settle(spec().commandLine().getParseResult());
    RunLimits limits =
        RunLimits.of(
            Objects.requireNonNullElse(running.time, DEFAULT_TIME_LIMIT),
            Objects.requireNonNullElse(running.memoryMib, DEFAULT_MEMORY_MIB));
    Isolation isolation = selection.dryRun ? Isolation.OFF : running.isolation(Isolation.ON);
    Engine engine = Engine.open(threads(), isolation, terminal::warning);
    try {
      Assignment assignment =
          new Assignment(
              submissions,
              tests,
              checking.icpc != null ? checking.icpc : checking.testlib,
              output(),
              selection.filter(),
              engine.languages());
      Checker checker =
          selection.dryRun ? TokenChecker.tokens(null) : checking.checker(engine, error());
      return new GradeJob(
          assignment, engine, checker, limits, incremental, recorded(limits, isolation));
    } catch (RuntimeException e) {
      engine.close();
      throw e;
    }
  }

  private @Nullable BigDecimal error() {
    return tolerance == null ? null : tolerance.relative();
  }

  private Map<String, @Nullable Object> recorded(RunLimits limits, Isolation isolation) {
    Map<String, @Nullable Object> options = new LinkedHashMap<>();
    options.put("tests", tests);
    options.put("include", selection.include);
    options.put("exclude", selection.exclude);
    options.put("time-limit", limits.cpu());
    options.put("memory-limit", limits.memoryMib());
    options.put("isolate", isolation);
    options.put("compare", checking.compare.comparison);
    options.put("tolerance", error());
    options.put("checker", checking.icpc);
    options.put("testlib-checker", checking.testlib);
    options.put("incremental", incremental);
    return options;
  }

  @Override
  String outputSubfolder() {
    return "graded";
  }

  @Override
  Set<String> keysNotInherited() {
    return Set.of("input", "include", "exclude", "tolerance");
  }
}
