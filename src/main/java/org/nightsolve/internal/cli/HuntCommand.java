package org.nightsolve.internal.cli;

import java.nio.file.Path;
import java.time.Duration;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.base.CommandException;
import org.nightsolve.internal.base.ExitCode;
import org.nightsolve.internal.builtin.BuiltinProblem;
import org.nightsolve.internal.builtin.catalog.Catalog;
import org.nightsolve.internal.exec.Isolation;
import org.nightsolve.internal.exec.Languages;
import org.nightsolve.internal.format.program.ProgramFiles;
import org.nightsolve.internal.job.Bench;
import org.nightsolve.internal.job.hunt.HuntJob;
import org.nightsolve.internal.problem.Check;
import org.nightsolve.internal.problem.Settings;
import org.nightsolve.internal.report.terminal.Terminal;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code nightsolve hunt}. */
@Command(
    name = "hunt",
    sortOptions = false,
    abbreviateSynopsis = true,
    usageHelpWidth = 100,
    description =
        "Find an input that a program gets wrong, and shrink it. Exits 3 if there is one.")
final class HuntCommand extends Action {

  @Parameters(
      arity = "0..1",
      paramLabel = "PROBLEM",
      completionCandidates = Values.ProblemIds.class,
      description = "One of ${COMPLETION-CANDIDATES}. Any other needs --generator and --reference.")
  @Nullable BuiltinProblem problem;

  @Mixin SubmissionOptions submission = new SubmissionOptions();

  @Option(
      names = "--generator",
      paramLabel = "FILE",
      description = "The source of a program that takes a seed as its argument, and prints a test.")
  @Nullable Path generator;

  @Option(
      names = "--reference",
      paramLabel = "FILE",
      description = "The source of a right solution, in place of nightsolve's.")
  @Nullable Path reference;

  @Option(
      names = "--from",
      paramLabel = "FILE",
      description = "Do not search, but shrink this failing test of one of the four problems.")
  @Nullable Path from;

  @Option(names = "--seed", paramLabel = "S", description = "Chooses the instances (default: 1).")
  long seed = 1;

  @Option(
      names = "--seconds",
      paramLabel = "N",
      description =
          "How long to search (default: 30, unless --count is given). Shrinking may take as long"
              + " again, or a minute.")
  @Nullable Duration seconds;

  @Option(
      names = "--count",
      paramLabel = "N",
      description = "Stop after so many distinct instances.")
  @Nullable Integer count;

  @Option(
      names = "--timeout",
      paramLabel = "SECONDS",
      description = "Wall time for each run of the program (default: 10).")
  @Nullable Duration timeout;

  @Mixin ProgramOptions programs = new ProgramOptions();
  @Mixin CheckerOptions checkers = new CheckerOptions();

  @Option(
      names = {"-o", "--output"},
      paramLabel = "DIR",
      description = "Where counterexample.in and .ans are written (default: output/hunt).")
  Path output = BatchCommand.DEFAULT_OUTPUT.resolve("hunt");

  @Override
  int execute(Terminal terminal) {
    submission.settle(programs);
    if (from != null && generator != null) {
      throw new CommandException(ExitCode.USAGE, "give only one of --from and --generator");
    }
    HuntJob.Known known = from == null ? null : HuntJob.Known.read(from, problem);
    problem = known == null ? problem : known.problem();
    if (problem == null && (generator == null || reference == null)) {
      throw new CommandException(
          ExitCode.USAGE,
          "name the PROBLEM ("
              + String.join(", ", Catalog.ids())
              + "), or give --generator and --reference");
    } else if (problem != null && !problem.allowsTolerance() && checkers.tolerance != null) {
      throw new CommandException(
          ExitCode.USAGE,
          "answers to " + problem.id() + " are whole numbers, so --tolerance does not apply");
    }
    try (Bench bench =
        new Bench(
            new Bench.Options(
                1,
                Objects.requireNonNullElse(programs.isolation, Isolation.AUTO),
                null,
                false,
                false),
            terminal::warning)) {
      Languages languages = bench.languages();
      Stream.of(reference, generator, checkers.icpc, checkers.testlib, from, output)
          .filter(Objects::nonNull)
          .forEach(bench::hide);
      Settings own =
          Settings.NONE
              .with(Settings.BUILTIN, problem)
              .with(Settings.CHECK, reference == null ? null : Check.Compare.TOKENS);
      return new HuntJob(
              submission.read(languages),
              generator == null ? null : ProgramFiles.given(generator, languages),
              reference == null ? null : ProgramFiles.given(reference, languages),
              programs.resolver(Settings.NONE, languages).resolve(own),
              known,
              seed,
              seconds,
              count,
              output)
          .run(bench.evaluator(), terminal);
    }
  }
}
