package org.nightsolve.internal.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.base.CommandException;
import org.nightsolve.internal.base.ExitCode;
import org.nightsolve.internal.base.Printable;
import org.nightsolve.internal.builtin.BuiltinProblem;
import org.nightsolve.internal.builtin.catalog.Catalog;
import org.nightsolve.internal.exec.Isolation;
import org.nightsolve.internal.exec.Languages;
import org.nightsolve.internal.format.ProblemReader;
import org.nightsolve.internal.format.program.ProgramFiles;
import org.nightsolve.internal.job.Bench;
import org.nightsolve.internal.job.hunt.GeneratorArguments;
import org.nightsolve.internal.job.hunt.HuntJob;
import org.nightsolve.internal.problem.Check;
import org.nightsolve.internal.problem.Problem;
import org.nightsolve.internal.problem.Settings;
import org.nightsolve.internal.problem.Source;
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
      description =
          "One of ${COMPLETION-CANDIDATES}. Any other needs --tests, or --generator and"
              + " --reference.")
  @Nullable BuiltinProblem problem;

  @Option(
      names = "--tests",
      paramLabel = "PROBLEM",
      description =
          "A package, or a folder of tests with a validator and solutions. Its tests are varied,"
              + " and without --source its own solutions are hunted in.")
  @Nullable Path tests;

  @Mixin SubmissionOptions submission = new SubmissionOptions();

  @Option(
      names = "--generator",
      paramLabel = "FILE",
      description = "The source of a program that takes a seed as its argument, and prints a test.")
  @Nullable Path generator;

  @Option(
      names = "--generator-args",
      paramLabel = "TEXT",
      description =
          "The generator's arguments in place of the seed alone; {seed} and ranges such as {1..50}"
              + " are filled in.")
  @Nullable String generatorArguments;

  @Option(
      names = "--reference",
      paramLabel = "FILE",
      description =
          "The source of a right solution, in place of nightsolve's or the problem's own.")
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
              + " again; without --tests, at least a minute.")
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

  @Option(
      names = "--threads",
      paramLabel = "N",
      description = "Programs to run at once (default: the cores, or 1 for --program).")
  @Nullable Integer threads;

  @Mixin ProgramOptions programs = new ProgramOptions();
  @Mixin CheckerOptions checkers = new CheckerOptions();

  @Option(
      names = {"-o", "--output"},
      paramLabel = "DIR",
      description = "Where counterexample.in and .ans are written (default: output/hunt).")
  Path output = BatchCommand.DEFAULT_OUTPUT.resolve("hunt");

  @Override
  int execute(Terminal terminal) {
    if (tests == null || submission.source != null || submission.command != null) {
      submission.settle(programs);
    }
    HuntJob.Known known = from == null ? null : HuntJob.Known.read(from, problem);
    problem = known == null ? problem : known.problem();
    requireOneWay();
    int used =
        Math.min(
            BatchCommand.MAX_THREADS,
            Objects.requireNonNullElse(
                threads,
                submission.command != null ? 1 : Runtime.getRuntime().availableProcessors()));
    try (Bench bench =
            new Bench(
                new Bench.Options(
                    used,
                    Objects.requireNonNullElse(
                        programs.isolation, tests == null ? Isolation.AUTO : Isolation.ON),
                    null,
                    false,
                    false),
                terminal::warning);
        ProblemReader reader =
            new ProblemReader(
                programs.resolver(Settings.NONE, bench.languages()),
                bench.languages(),
                output,
                false)) {
      Languages languages = bench.languages();
      Stream.of(reference, generator, checkers.icpc, checkers.testlib, from, tests, output)
          .filter(Objects::nonNull)
          .forEach(bench::hide);
      HuntJob job =
          job(
              tests == null ? null : reader.readWithSolutions(tests, terminal::warning),
              known,
              languages,
              used);
      return bench.inPool(
          () -> {
            try {
              return job.run(bench.evaluator(), terminal);
            } catch (IOException e) {
              throw new CommandException(
                  ExitCode.NO_INPUT,
                  "a file of " + tests + " cannot be read: " + Printable.reason(e));
            }
          });
    }
  }

  private HuntJob job(
      @Nullable Problem given, HuntJob.@Nullable Known known, Languages languages, int used) {

    Settings own =
        Settings.NONE
            .with(Settings.BUILTIN, problem)
            .with(Settings.CHECK, reference == null ? null : Check.Compare.TOKENS);
    Source program =
        submission.source == null && submission.command == null ? null : submission.read(languages);
    // One of the four problems needs neither validator nor solution, and has better tests than
    // variants.
    boolean builtin =
        given != null && program != null && given.settings().find(Settings.BUILTIN) != null;
    return new HuntJob(
        program,
        builtin ? null : given,
        generator == null ? null : ProgramFiles.given(generator, languages),
        new GeneratorArguments(
            Objects.requireNonNullElse(generatorArguments, GeneratorArguments.LONE_SEED)),
        reference == null ? null : ProgramFiles.given(reference, languages),
        given != null ? given.settings() : programs.resolver(Settings.NONE, languages).resolve(own),
        known,
        seed,
        seconds,
        count,
        used,
        output);
  }

  private void requireOneWay() {
    refuseIf(from != null && generator != null, "give only one of --from and --generator");
    refuseIf(from != null && tests != null, "give only one of --from and --tests");
    refuseIf(problem != null && tests != null, "give only one of PROBLEM and --tests");
    refuseIf(generatorArguments != null && generator == null, "--generator-args needs --generator");
    if (problem != null) {
      refuseIf(
          !problem.allowsTolerance() && checkers.tolerance != null,
          "answers to " + problem.id() + " are whole numbers, so --tolerance does not apply");
    } else {
      refuseIf(
          tests == null && (generator == null || reference == null),
          "name the PROBLEM ("
              + String.join(", ", Catalog.ids())
              + "), or give --tests, or --generator and --reference");
    }
  }

  private static void refuseIf(boolean refused, String why) {
    if (refused) {
      throw new CommandException(ExitCode.USAGE, why);
    }
  }
}
