package org.nightsolve.internal.job.hunt;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.lang3.ObjectUtils;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.base.CommandException;
import org.nightsolve.internal.base.Content;
import org.nightsolve.internal.base.Deadline;
import org.nightsolve.internal.base.ExitCode;
import org.nightsolve.internal.base.Printable;
import org.nightsolve.internal.base.Words;
import org.nightsolve.internal.builtin.BuiltinProblem;
import org.nightsolve.internal.builtin.PlainText;
import org.nightsolve.internal.builtin.catalog.ParsedFile;
import org.nightsolve.internal.files.FileBytes;
import org.nightsolve.internal.job.TestedProgram;
import org.nightsolve.internal.problem.Settings;
import org.nightsolve.internal.problem.Source;
import org.nightsolve.internal.report.terminal.Terminal;
import org.nightsolve.internal.row.InvalidInputException;
import org.nightsolve.internal.row.Position;
import org.nightsolve.internal.row.Status;
import org.nightsolve.internal.verdict.Evaluator;

/**
 * Searches for a test on which a program fails, shrinks it, shows it and saves it.
 *
 * @param known a failing test to shrink, in place of a search
 * @param seconds null, like the count, where the user gave none
 */
public record HuntJob(
    Source program,
    @Nullable Source generator,
    @Nullable Source reference,
    Settings settings,
    @Nullable Known known,
    long seed,
    @Nullable Duration seconds,
    @Nullable Integer count,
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
                FileBytes.read(Content.of(file)), Stream.ofNullable(named).toList(), Deadline.NONE);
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

  /** Returns the exit code. */
  public int run(Evaluator evaluator, Terminal terminal) {
    settings
        .checkers()
        .forEach(checker -> evaluator.require(checker, "the checker", ExitCode.USAGE));
    Attempts attempts =
        new Attempts(
            evaluator,
            new TestedProgram(evaluator, built(evaluator, "the program", program)),
            reference == null ? null : built(evaluator, "the reference", reference),
            settings);
    BuiltinProblem problem = attempts.problem();
    long start = System.nanoTime();
    Hunt hunt;
    Optional<Attempt> found;
    try (HuntProgress progress = new HuntProgress(terminal)) {
      hunt = new Hunt(attempts, progress);
      found =
          known != null
              ? hunt.tryOne(known.input, known.file.toString())
              : hunt.search(
                  generator != null
                      ? Instances.of(evaluator, built(evaluator, "the generator", generator), seed)
                      : Instances.of(Objects.requireNonNull(problem), seed),
                  seconds != null ? seconds : count != null ? ENDLESS : USUAL_SEARCH,
                  count);
      if (problem != null) {
        found = found.map(failure -> hunt.shrink(failure, ObjectUtils.max(seconds, MIN_SHRINKING)));
      }
    }
    if (found.isPresent()) {
      new HuntReport(terminal, problem, hunt, found.get())
          .showAndSave(known == null ? null : known.file, output);
      return Status.MISMATCH.exitCode();
    }
    terminal.println(
        "No counterexample: the program was right on "
            + (known != null
                ? Printable.escape(known.file.toString())
                : "all "
                    + Words.count(hunt.tried(), "instance")
                    + " tried in "
                    + Words.duration(Duration.ofNanos(System.nanoTime() - start)))
            + (hunt.ranOut() ? ". No new instance came after those." : "."));
    return 0;
  }

  private Source built(Evaluator evaluator, String role, Source source) {
    return evaluator.require(Evaluator.configured(source, settings), role, ExitCode.HELPER_FAILED);
  }
}
