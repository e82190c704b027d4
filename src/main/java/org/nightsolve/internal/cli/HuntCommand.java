package org.nightsolve.internal.cli;

import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.base.CommandException;
import org.nightsolve.internal.base.Content;
import org.nightsolve.internal.base.Deadline;
import org.nightsolve.internal.base.ExitCode;
import org.nightsolve.internal.base.Printable;
import org.nightsolve.internal.base.Words;
import org.nightsolve.internal.builtin.BuiltinProblem;
import org.nightsolve.internal.builtin.PlainText;
import org.nightsolve.internal.builtin.catalog.Catalog;
import org.nightsolve.internal.builtin.catalog.ParsedFile;
import org.nightsolve.internal.exec.Build;
import org.nightsolve.internal.exec.Engine;
import org.nightsolve.internal.exec.Isolation;
import org.nightsolve.internal.exec.Program;
import org.nightsolve.internal.files.FileBytes;
import org.nightsolve.internal.job.hunt.Helper;
import org.nightsolve.internal.job.hunt.HelperException;
import org.nightsolve.internal.job.hunt.Hunt;
import org.nightsolve.internal.job.hunt.Instances;
import org.nightsolve.internal.job.hunt.Trial;
import org.nightsolve.internal.job.hunt.Trials;
import org.nightsolve.internal.row.InvalidInputException;
import org.nightsolve.internal.row.Position;
import org.nightsolve.internal.row.Status;
import org.nightsolve.internal.verdict.CompareMode;
import org.nightsolve.internal.verdict.SolverChecker;
import org.nightsolve.internal.verdict.TestedProgram;
import org.nightsolve.internal.verdict.Tolerance;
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

  private static final Duration DEFAULT_SEARCH = Duration.ofSeconds(30);
  private static final Duration ENDLESS = Duration.ofNanos(Long.MAX_VALUE);
  private static final Duration MIN_SHRINKING = Duration.ofSeconds(60);

  @Parameters(
      arity = "0..1",
      paramLabel = "PROBLEM",
      converter = Values.ProblemId.class,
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
      converter = Values.Seconds.class,
      description =
          "How long to search (default: 30, unless --count is given). Shrinking may take as long"
              + " again, or a minute.")
  @Nullable Duration seconds;

  @Option(
      names = "--count",
      paramLabel = "N",
      converter = Values.Positive.class,
      description = "Stop after so many distinct instances.")
  @Nullable Integer count;

  @Option(
      names = "--timeout",
      paramLabel = "SECONDS",
      converter = Values.Seconds.class,
      description = "Wall time for each run of the program (default: 10).")
  @Nullable Duration timeout;

  @Mixin LimitOptions limits = new LimitOptions();
  @Mixin CheckerOptions checkers = new CheckerOptions();

  @Option(
      names = "--tolerance",
      paramLabel = "X",
      converter = Values.RelativeError.class,
      description =
          "Absolute or relative error (default: " + Tolerance.JUDGE + " for towers, else none).")
  @Nullable Tolerance tolerance;

  @Option(
      names = {"-o", "--output"},
      paramLabel = "DIR",
      description = "Where counterexample.in and .ans are written (default: output/hunt).")
  Path output = BatchCommand.DEFAULT_OUTPUT.resolve("hunt");

  @Override
  int execute(Terminal terminal) {
    submission.settle(limits);
    if (from != null && generator != null) {
      throw new CommandException(ExitCode.USAGE, "give only one of --from and --generator");
    }
    byte[] known = from == null ? null : read(from);
    if (problem == null && (generator == null || reference == null)) {
      throw new CommandException(
          ExitCode.USAGE,
          "name the PROBLEM ("
              + String.join(", ", Catalog.ids())
              + "), or give --generator and --reference");
    }
    try (Engine engine = Engine.open(1, limits.isolation(Isolation.AUTO), terminal::warning)) {
      Stream.of(reference, generator, checkers.icpc, checkers.testlib, from, output)
          .filter(Objects::nonNull)
          .forEach(engine::hide);
      return hunt(engine, known, terminal);
    } catch (HelperException failure) {
      terminal.error(failure.getMessage());
      failure.details().lines().forEach(terminal::note);
      return Status.ERROR.exitCode();
    }
  }

  /** The test in the judge's plain format. It tells the problem, if that was not named. */
  private byte[] read(Path file) {
    try {
      List<BuiltinProblem> named = problem == null ? List.of() : List.of(problem);
      ParsedFile parsed = ParsedFile.read(FileBytes.read(Content.of(file)), named, Deadline.NONE);
      problem = parsed.problem();
      return PlainText.of(parsed.problem(), parsed.cases());
    } catch (IOException e) {
      throw new CommandException(ExitCode.NO_INPUT, file + ": " + Printable.reason(e));
    } catch (InvalidInputException invalid) {
      Position at = invalid.position();
      throw new CommandException(
          ExitCode.USAGE, Position.in(String.valueOf(file), at) + ": " + invalid.reason());
    }
  }

  private int hunt(Engine engine, byte @Nullable [] known, Terminal terminal) {
    Trials trials = trials(engine);
    Duration allowed = seconds != null ? seconds : count != null ? ENDLESS : DEFAULT_SEARCH;
    long start = System.nanoTime();
    Hunt hunt;
    Optional<Trial> found;
    try (HuntProgress progress = new HuntProgress(terminal)) {
      hunt = new Hunt(trials, SubmissionOptions.runLimits(limits, timeout), progress);
      found =
          known != null
              ? hunt.tryOne(known, String.valueOf(from))
              : hunt.search(instances(engine), allowed, count);
      if (problem != null) {
        Duration time =
            Collections.max(
                List.of(Objects.requireNonNullElse(seconds, MIN_SHRINKING), MIN_SHRINKING));
        found = found.map(failure -> hunt.shrink(failure, time));
      }
    }
    if (found.isPresent()) {
      new HuntReport(terminal, problem, hunt, found.get()).showAndSave(from, output);
      return Status.MISMATCH.exitCode();
    }
    Duration taken = Duration.ofNanos(System.nanoTime() - start);
    terminal.println(
        "No counterexample: the program was right on "
            + (from != null
                ? Printable.escape(from.toString())
                : "all "
                    + Words.count(hunt.tried(), "instance")
                    + " tried in "
                    + Words.duration(taken))
            + (hunt.ranOut() ? ". No new instance came after those." : "."));
    return 0;
  }

  private Instances instances(Engine engine) {
    return generator != null
        ? Instances.of(helper(engine, "the generator", generator), seed)
        : Instances.of(Objects.requireNonNull(problem), seed);
  }

  private Trials trials(Engine engine) {
    SolverChecker.Rules rules =
        new SolverChecker.Rules(
            Objects.requireNonNullElse(
                checkers.compare.comparison,
                reference == null ? CompareMode.VALUES : CompareMode.TOKENS),
            Objects.requireNonNullElse(tolerance, new Tolerance(new BigDecimal(Tolerance.JUDGE))),
            tolerance == null ? null : tolerance.relative(),
            checkers.program(engine).orElse(null));
    return new Trials(
        submission.source != null
            ? TestedProgram.of(helper(engine, "the program", submission.source).program())
            : TestedProgram.of(engine, Objects.requireNonNull(submission.command), 1),
        problem,
        reference == null ? null : helper(engine, "the reference", reference),
        rules);
  }

  private static Helper helper(Engine engine, String role, Path source) {
    Build build = engine.build(source);
    if (build instanceof Build.Failure failure) {
      throw new HelperException(role + " " + source + " does not compile:", failure.message());
    }
    return new Helper(role + " " + source, (Program) build);
  }
}
