package org.nightsolve.internal.cli;

import java.math.BigDecimal;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.batch.DryRun;
import org.nightsolve.internal.batch.Installation;
import org.nightsolve.internal.batch.NightlyRun;
import org.nightsolve.internal.batch.RunOptions;
import org.nightsolve.internal.judge.Tolerance;
import org.nightsolve.internal.problem.Problem;
import org.nightsolve.internal.report.CsvTable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/**
 * What {@code run} and {@code judge} share: nearly all options, and the way they are carried out.
 */
@Command(sortOptions = false, abbreviateSynopsis = true, usageHelpWidth = 100)
abstract class BatchCommand extends Action {
  private static final int MAX_THREADS = 4096;

  @Spec @Nullable CommandSpec spec;

  @Parameters(paramLabel = "INPUT", description = "Folders or files (default: input).")
  List<Path> inputs = new ArrayList<>();

  @Option(
      names = {"-o", "--output"},
      paramLabel = "DIR",
      description = "Where runs are published (default: output; for judge, output/judged).")
  @Nullable Path output;

  @Option(
      names = "--problem",
      paramLabel = "ID",
      converter = Values.ProblemId.class,
      completionCandidates = Values.ProblemIds.class,
      description =
          "Read every file as one of ${COMPLETION-CANDIDATES} (default: told from its path or first"
              + " lines).")
  @Nullable Problem problem;

  @Option(
      names = "--threads",
      paramLabel = "N",
      converter = Values.Positive.class,
      description = "Files to work on at once (default: the cores).")
  int threads = Runtime.getRuntime().availableProcessors();

  @Option(
      names = "--timeout",
      paramLabel = "SECONDS",
      converter = Values.Seconds.class,
      description = "Time for each file (default: 60; for judge, 10).")
  @Nullable Duration timeout;

  @Option(
      names = "--tolerance",
      paramLabel = "X",
      converter = Values.RelativeError.class,
      description =
          "Relative error allowed in answers to towers (default: " + Tolerance.JUDGE + ").")
  Tolerance tolerance = new Tolerance(new BigDecimal(Tolerance.JUDGE));

  @Option(names = "--strict", description = "Make a file with any warning invalid.")
  boolean strict;

  @Option(names = "--require-answers", description = "Make a file without an answer file invalid.")
  boolean requireAnswers;

  @Option(
      names = "--include",
      paramLabel = "GLOB",
      description =
          "Take only instances that match; repeatable. Without a slash it matches a name at any"
              + " depth.")
  List<String> include = new ArrayList<>();

  @Option(
      names = "--exclude",
      paramLabel = "GLOB",
      description = "Leave out instances that match; repeatable.")
  List<String> exclude = new ArrayList<>();

  @Option(
      names = "--dry-run",
      description =
          "Only list each instance with its problem and answer file, and each skipped file.")
  boolean dryRun;

  @Option(
      names = "--reports",
      paramLabel = "LIST",
      converter = Values.ReportList.class,
      description =
          "Beside CSV and JSON, any of xlsx, html, junit, metrics; or none (default: xlsx,html).")
  Values.Reports reports =
      new Values.Reports(EnumSet.of(RunOptions.ExtraReport.XLSX, RunOptions.ExtraReport.HTML));

  @Option(
      names = "--csv-delimiter",
      paramLabel = "C",
      converter = Values.Delimiter.class,
      description = "The character between CSV cells, or tab (default: a comma).")
  char csvDelimiter = CsvTable.Dialect.PLAIN.delimiter();

  @Option(
      names = "--csv-bom",
      description = "Start CSV files with a byte order mark, as Excel likes them.")
  boolean csvBom;

  @Option(
      names = "--fail-on",
      paramLabel = "any|new|never",
      converter = Values.FailOnChoice.class,
      description =
          "Which failing rows set the exit code; new leaves out those that also failed in the"
              + " previous run (default: any).")
  RunOptions.FailOn failOn = RunOptions.FailOn.ANY;

  @Option(
      names = "--keep",
      paramLabel = "N",
      converter = Values.Positive.class,
      description = "Runs to keep, the new one included (default: 30).")
  int keep = 30;

  @Option(
      names = {"-q", "--quiet"},
      description = "Print nothing when the exit code is 0.")
  boolean quiet;

  @Option(
      names = "--config",
      paramLabel = "FILE",
      description =
          "A TOML file of options; flags win over it (default: conf/nightsolve.toml of the"
              + " installation).")
  @Nullable Path config;

  @Override
  final int execute(Terminal terminal) {
    Optional.ofNullable(config)
        .or(() -> Installation.conf("nightsolve.toml"))
        .ifPresent(file -> ConfigFile.fillIn(Objects.requireNonNull(spec), file));
    RunOptions options = options();
    if (dryRun) {
      DryRun.execute(options, terminal::println);
      return 0;
    }
    try (RunView view = new RunView(terminal, options.output(), quiet)) {
      return NightlyRun.execute(options, view);
    }
  }

  abstract RunOptions options();

  final RunOptions options(
      Path folder, Duration defaultTimeout, @Nullable String program, boolean writeAnswers) {
    return new RunOptions(
        inputs.isEmpty() ? List.of(Path.of("input")) : inputs,
        folder,
        problem,
        include,
        exclude,
        program,
        Math.min(threads, MAX_THREADS),
        Objects.requireNonNullElse(timeout, defaultTimeout),
        tolerance,
        strict,
        requireAnswers,
        writeAnswers,
        reports.chosen(),
        new CsvTable.Dialect(csvDelimiter, csvBom),
        failOn,
        keep);
  }
}
