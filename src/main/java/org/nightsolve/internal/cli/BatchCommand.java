package org.nightsolve.internal.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.base.CommandException;
import org.nightsolve.internal.base.ExitCode;
import org.nightsolve.internal.base.Installation;
import org.nightsolve.internal.base.Printable;
import org.nightsolve.internal.base.Words;
import org.nightsolve.internal.batch.BatchOptions;
import org.nightsolve.internal.batch.BatchRun;
import org.nightsolve.internal.batch.Job;
import org.nightsolve.internal.batch.Shard;
import org.nightsolve.internal.changes.FailOn;
import org.nightsolve.internal.exec.Isolation;
import org.nightsolve.internal.files.PathFilter;
import org.nightsolve.internal.job.Bench;
import org.nightsolve.internal.report.CsvWriter;
import org.nightsolve.internal.report.terminal.Terminal;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/**
 * What every batch command shares: the options of the batch sequence, and the way it is started.
 */
@Command(sortOptions = false, abbreviateSynopsis = true, usageHelpWidth = 100)
abstract class BatchCommand extends Action {
  static final Path DEFAULT_OUTPUT = Path.of("output");

  static final String INCREMENTAL =
      "Reuse the verdicts of earlier runs, killed ones too, where nothing that they depend on has"
          + " changed.";

  static final int MAX_THREADS = 4096;

  /** The options that every stored run has, in their released order. */
  private static final String FIRST_KEYS =
      "program output problem threads timeout tolerance strict require-answers include exclude"
          + " write-answers reports csv-delimiter csv-bom fail-on keep job";

  private @Nullable Bench bench;

  @Spec @Nullable CommandSpec spec;

  @Mixin(name = "Choosing the files")
  Selection selection = new Selection();

  @Mixin(name = "Reports")
  Reporting reporting = new Reporting();

  @Mixin(name = "Running every night")
  Nightly nightly = new Nightly();

  /** Which files a job takes up. */
  static final class Selection {
    @Option(
        names = "--include",
        paramLabel = "GLOB",
        description =
            "Take only what matches; repeatable. Without a slash it matches a name at any depth.")
    List<String> include = new ArrayList<>();

    @Option(
        names = "--exclude",
        paramLabel = "GLOB",
        description = "Leave out what matches; repeatable.")
    List<String> exclude = new ArrayList<>();

    @Option(
        names = "--dry-run",
        description = "Only list what would be taken up, and what would be skipped.")
    boolean dryRun;

    PathFilter filter() {
      return new PathFilter(include, exclude);
    }
  }

  /** What is written, and where. */
  static final class Reporting {
    @Option(
        names = {"-o", "--output"},
        paramLabel = "DIR",
        description =
            "Where runs are published (default: output for run; else judged, graded, verified or"
                + " audited below it).")
    @Nullable Path output;

    @Option(
        names = "--reports",
        paramLabel = "LIST",
        description =
            "Beside CSV and JSON, any of xlsx, html, junit, metrics, owners; or none (default:"
                + " xlsx,html).")
    Values.ReportChoice reports =
        new Values.ReportChoice(
            EnumSet.of(BatchOptions.ExtraReport.XLSX, BatchOptions.ExtraReport.HTML));

    @Option(
        names = "--csv-delimiter",
        paramLabel = "C",
        description = "The character between CSV cells, or tab (default: a comma).")
    char csvDelimiter = CsvWriter.Dialect.PLAIN.delimiter();

    @Option(
        names = "--csv-bom",
        description = "Start CSV files with a byte order mark, as Excel likes them.")
    boolean csvBom;

    @Option(
        names = "--keep",
        paramLabel = "N",
        description = "Runs of this job to keep, the new one included (default: 30).")
    int keep = 30;
  }

  /** What matters under cron. */
  static final class Nightly {
    @Option(
        names = "--fail-on",
        paramLabel = "WHEN",
        description =
            "What sets the exit code: any failing row; a new one; whatever has changed, lost files"
                + " included; or never (default: any).")
    FailOn failOn = FailOn.ANY;

    @Option(
        names = "--job",
        paramLabel = "NAME",
        description =
            "Compare with the last run of this name, whatever its inputs, and label the metrics"
                + " with it.")
    @Nullable String name;

    @Option(
        names = {"-q", "--quiet"},
        description =
            "Print only what needs someone: failures that set the exit code, losses, other news and"
                + " warnings.")
    boolean quiet;

    @Option(
        names = "--preview",
        description = "Compare with the previous run and print the summary, but write nothing.")
    boolean preview;

    @Option(
        names = "--threads",
        paramLabel = "N",
        description = "Files to work on, or programs to run, at once (default: the cores).")
    int threads = Runtime.getRuntime().availableProcessors();

    @Option(
        names = "--config",
        paramLabel = "FILE",
        description =
            "A TOML file of options; flags win over it (default: conf/nightsolve.toml of the"
                + " installation).")
    @Nullable Path config;
  }

  /** The job that the options ask for. It is closed afterwards. */
  abstract Job<?> job(Terminal terminal);

  /** The folder below the default output folder in which its runs go; empty for that one itself. */
  abstract String outputSubfolder();

  /** The keys of its options that a run stores after the first ones. New ones go last. */
  abstract String laterKeys();

  /**
   * The keys that the installation's configuration means for the nightly run, and not for this
   * command.
   */
  Set<String> keysNotInherited() {
    return Set.of();
  }

  @Override
  final int execute(Terminal terminal) {
    if (nightly.config != null) {
      new ConfigFile(spec(), nightly.config).fillIn(Set.of());
    } else {
      Installation.conf("nightsolve.toml")
          .ifPresent(file -> new ConfigFile(spec(), file).fillIn(keysNotInherited()));
    }
    if (nightly.name != null && nightly.name.isBlank()) {
      throw new CommandException(ExitCode.USAGE, "--job needs a name; is a variable unset?");
    }
    try (Job<?> job = job(terminal)) {
      if (selection.dryRun) {
        job.dryRun(
            cells ->
                terminal.println(
                    cells.stream().map(Printable::escape).collect(Collectors.joining("\t"))));
        return 0;
      }
      Shard shard = shard();
      if (shard != null) {
        refuse("--preview", "would discard the verdicts that --shard is to record");
        long tasks = shard.run(job, threads(), terminal::warning);
        terminal.print(
            nightly.quiet
                ? ""
                : "Shard "
                    + shard
                    + " is done, with "
                    + Words.count(tasks, "task")
                    + "; --incremental publishes its verdicts.\n");
        return 0;
      }
      BatchOptions options =
          new BatchOptions(
              output(),
              nightly.name,
              threads(),
              nightly.preview ? Set.of() : reporting.reports.chosen(),
              new CsvWriter.Dialect(reporting.csvDelimiter, reporting.csvBom),
              nightly.failOn,
              reporting.keep,
              nightly.preview,
              storedOptions());
      try (ConsoleView view = new ConsoleView(terminal, options, nightly.quiet)) {
        return BatchRun.execute(job, options, view);
      }
    } finally {
      if (bench != null) {
        bench.close();
      }
    }
  }

  /**
   * Opens what it takes to run programs, with the option's isolation or else the command's. It is
   * closed when the command ends.
   */
  final Bench bench(
      ProgramOptions programs, Isolation usual, boolean incremental, Terminal terminal) {
    programs.isolation = Objects.requireNonNullElse(programs.isolation, usual);
    bench =
        new Bench(
            new Bench.Options(
                threads(),
                selection.dryRun ? Isolation.OFF : programs.isolation,
                output(),
                incremental,
                nightly.preview || selection.dryRun),
            terminal::warning);
    return bench;
  }

  private @Nullable Shard shard() {
    return spec().commandLine().getParseResult().matchedOptionValue("--shard", null);
  }

  /** Whether it may write among the tests. */
  final boolean mayWrite() {
    return !nightly.preview && !selection.dryRun && shard() == null;
  }

  /**
   * Refuses an option that the command line gives, and that would have no effect. The configuration
   * file may serve other commands.
   */
  final void refuse(String option, String reason) {
    if (spec().commandLine().getParseResult().hasMatchedOption(option)) {
      throw new CommandException(ExitCode.USAGE, option + " " + reason);
    }
  }

  /** The options by their keys, with the defaults that {@link #job} has filled in. */
  Map<String, @Nullable Object> storedOptions() {
    Map<String, @Nullable Object> stored = new LinkedHashMap<>();
    for (String key : (FIRST_KEYS + " " + laterKeys()).split(" ", -1)) {
      OptionSpec option = spec().findOption("--" + key);
      stored.put(key, option == null ? null : Values.stored(option.getValue()));
    }
    stored.put("output", Values.stored(output()));
    return stored;
  }

  final CommandSpec spec() {
    return Objects.requireNonNull(spec);
  }

  final int threads() {
    return Math.min(nightly.threads, MAX_THREADS);
  }

  /**
   * An output folder in the installation's configuration is run's. Other commands use a subfolder,
   * so that they do not replace its latest run.
   */
  final Path output() {
    boolean chosenForThisCommand =
        nightly.config != null
            || spec().commandLine().getParseResult().hasMatchedOption("--output");
    return reporting.output != null && chosenForThisCommand
        ? reporting.output
        : Objects.requireNonNullElse(reporting.output, DEFAULT_OUTPUT).resolve(outputSubfolder());
  }
}
