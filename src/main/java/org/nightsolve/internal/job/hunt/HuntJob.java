package org.nightsolve.internal.job.hunt;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.apache.commons.lang3.ObjectUtils;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.base.CommandException;
import org.nightsolve.internal.base.Content;
import org.nightsolve.internal.base.Deadline;
import org.nightsolve.internal.base.ExitCode;
import org.nightsolve.internal.base.Printable;
import org.nightsolve.internal.builtin.BuiltinProblem;
import org.nightsolve.internal.builtin.PlainText;
import org.nightsolve.internal.builtin.catalog.ParsedFile;
import org.nightsolve.internal.files.FileBytes;
import org.nightsolve.internal.files.Gzip;
import org.nightsolve.internal.problem.Problem;
import org.nightsolve.internal.problem.Settings;
import org.nightsolve.internal.problem.Source;
import org.nightsolve.internal.problem.TestCase;
import org.nightsolve.internal.report.terminal.Terminal;
import org.nightsolve.internal.row.InvalidInputException;
import org.nightsolve.internal.row.Position;
import org.nightsolve.internal.verdict.Evaluator;

/**
 * Searches for tests on which programs fail, shrinks them, shows them and saves them.
 *
 * @param program null to hunt in the problem's own solutions
 * @param problem the one that {@code --tests} gives
 * @param settings for a hunt without one
 * @param known a failing test to shrink, in place of a search
 * @param seconds null, like the count, where the user gave none
 */
public record HuntJob(
    @Nullable Source program,
    @Nullable Problem problem,
    @Nullable Source generator,
    GeneratorArguments arguments,
    @Nullable Source reference,
    Settings settings,
    @Nullable Known known,
    long seed,
    @Nullable Duration seconds,
    @Nullable Integer count,
    int threads,
    Path output) {
  private static final Duration USUAL_SEARCH = Duration.ofSeconds(30);
  private static final Duration ENDLESS = Duration.ofNanos(Long.MAX_VALUE);
  private static final Duration MIN_SHRINKING = Duration.ofSeconds(60);

  /** A test of one of the four problems, in its plain format. */
  public record Known(Path file, BuiltinProblem problem, byte[] input) {
    public static Known read(Path file, @Nullable BuiltinProblem named) {
      try {
        ParsedFile parsed =
            ParsedFile.read(
                FileBytes.read(Gzip.unzipped(file.toString(), Content.of(file))),
                Stream.ofNullable(named).toList(),
                Deadline.NONE);
        return new Known(file, parsed.problem(), PlainText.of(parsed.problem(), parsed.cases()));
      } catch (IOException e) {
        throw new CommandException(ExitCode.NO_INPUT, file + ": " + Printable.reason(e));
      } catch (InvalidInputException invalid) {
        throw new CommandException(
            ExitCode.USAGE,
            Position.in(file.toString(), invalid.position()) + ": " + invalid.reason());
      }
    }
  }

  /** Returns the exit code. It spreads over the pool that it is called in. */
  public int run(Evaluator evaluator, Terminal terminal) throws IOException {
    (problem == null ? settings.checkers() : problem.checkers())
        .forEach(checker -> evaluator.require(checker, "the checker", ExitCode.USAGE));
    OwnTests own = problem == null ? null : new OwnTests(evaluator, problem, generator != null);
    Lineup lineup =
        own != null
            ? Lineup.of(evaluator, own, program, reference)
            : new Lineup(
                Stream.ofNullable(reference)
                    .map(source -> built(evaluator, "the reference", source))
                    .toList(),
                List.of(
                    new Target(
                        evaluator,
                        built(evaluator, "the program", Objects.requireNonNull(program)),
                        false)));
    List<Target> targets = lineup.targets();
    if (targets.isEmpty()) {
      throw new CommandException(
          ExitCode.NO_INPUT,
          "there is nothing to hunt in: the problem has no second accepted solution, and its tests"
              + " catch every wrong one; give --source");
    }
    Jury jury = new Jury(evaluator, lineup.jury(), own);
    long start = System.nanoTime();
    Search search;
    Duration searched;
    try (HuntProgress progress = new HuntProgress(terminal)) {
      Duration allowed = seconds != null ? seconds : count != null ? ENDLESS : USUAL_SEARCH;
      search = new Search(jury, instances(jury, Deadline.after(allowed)), targets, progress);
      search.run(allowed, known != null ? Integer.valueOf(1) : count, threads);
      searched = Duration.ofNanos(System.nanoTime() - start);
      List<Target> failing =
          targets.stream()
              .filter(target -> target.best != null && jury.canShrink(target.best.question()))
              .toList();
      long end =
          System.nanoTime()
              + (own == null
                      ? ObjectUtils.max(seconds, MIN_SHRINKING)
                      : Objects.requireNonNullElse(seconds, USUAL_SEARCH))
                  .toNanos();
      for (int i = 0; i < failing.size(); i++) {
        new Shrinker(jury, failing.get(i), progress)
            .run(Duration.ofNanos((end - System.nanoTime()) / (failing.size() - i)));
      }
    }
    return new HuntSummary(
            terminal, search, targets, own != null, known == null ? null : known.file)
        .show(searched, output);
  }

  private Instances instances(Jury jury, Deadline end) throws IOException {
    Evaluator evaluator = jury.evaluator();
    OwnTests own = jury.own();
    TestCase like =
        own == null
            ? TestCase.of("", new byte[0], null, settings)
            : own.varied().get(own.varied().size() - 1);
    if (known != null) {
      return index -> new Candidate(known.input, like, known.file.toString());
    } else if (generator != null) {
      return new GeneratedInstances(
          evaluator, built(evaluator, "the generator", generator), arguments, seed, like);
    }
    return own != null
        ? new Variants(jury, seed, end)
        : new JudgeInstances(settings.get(Settings.BUILTIN), seed, like);
  }

  private Source built(Evaluator evaluator, String role, Source source) {
    return evaluator.require(Evaluator.configured(source, settings), role, ExitCode.HELPER_FAILED);
  }
}
