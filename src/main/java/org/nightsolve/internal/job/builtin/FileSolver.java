package org.nightsolve.internal.job.builtin;

import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.catalog.ParsedFile;
import org.nightsolve.internal.catalog.SolvedFile;
import org.nightsolve.internal.error.CommandException;
import org.nightsolve.internal.io.Content;
import org.nightsolve.internal.io.Sha256;
import org.nightsolve.internal.limit.Deadline;
import org.nightsolve.internal.model.Diagnostic;
import org.nightsolve.internal.model.ErrorCode;
import org.nightsolve.internal.model.FileResult;
import org.nightsolve.internal.model.Outcome;
import org.nightsolve.internal.model.Status;
import org.nightsolve.internal.parse.FileBytes;
import org.nightsolve.internal.parse.InvalidInputException;
import org.nightsolve.internal.parse.Position;
import org.nightsolve.internal.parse.Warning;
import org.nightsolve.internal.testset.TestCase;
import org.nightsolve.internal.text.Words;

/** Takes one file to its result: read, parse, solve, check. Whatever the file holds, it returns. */
public final class FileSolver {
  /**
   * What is asked of every file.
   *
   * @param timeout for reading, parsing and solving it
   */
  public record Rules(Duration timeout, boolean strict, boolean requireAnswers) {}

  private final Rules rules;
  private final Check check;
  private final BiConsumer<String, Throwable> faults;

  /** {@code faults} hears, from any thread, of a file's path and our own fault on it. */
  public FileSolver(Rules rules, Check check, BiConsumer<String, Throwable> faults) {
    this.rules = rules;
    this.check = check;
    this.faults = faults;
  }

  public FileResult solve(TestCase found) {
    Attempt attempt = new Attempt(found);
    try {
      return attempt.result(attempt.outcomes());
    } catch (InvalidInputException invalid) {
      return attempt.refused(invalid);
    } catch (OutOfMemoryError e) {
      return attempt.refused(InvalidInputException.tooLargeForHeap());
    } catch (Deadline.Expired e) {
      return attempt.failed(
          Status.TIMEOUT,
          Diagnostic.of(
              null,
              "not solved within "
                  + Words.seconds(rules.timeout())
                  + "; --timeout gives it longer"));
    } catch (CommandException failure) {
      throw failure;
    } catch (RuntimeException | StackOverflowError e) {
      faults.accept(found.path(), e);
      return attempt.failed(
          Status.ERROR,
          Diagnostic.of(
              "solver-fault", "nightsolve itself failed on this file; the log has the trace"));
    }
  }

  /** What is known of a file so far, so that a failure reports as much as it can. */
  private final class Attempt {
    private final TestCase found;
    private String problem;
    private List<Warning> warnings = List.of();
    private @Nullable Long size;
    private @Nullable String sha256;
    private @Nullable Long parseNanos;

    Attempt(TestCase found) {
      this.found = found;
      this.problem =
          found.named().isEmpty() ? FileResult.UNKNOWN_PROBLEM : found.named().get(0).id();
    }

    List<Outcome> outcomes() throws InvalidInputException {
      if (found.invalid() != null) {
        throw found.invalid();
      }
      Deadline deadline = Deadline.after(rules.timeout());
      ParsedFile parsed = parse(read(), deadline);
      problem = parsed.problem().id();
      note(parsed.warnings());
      if (rules.requireAnswers() && found.answer() == null) {
        throw new InvalidInputException(
            ErrorCode.MISSING_ANSWER,
            "no answer file goes with it, and --require-answers asks for one");
      }
      SolvedFile solved = parsed.solve(deadline);
      note(solved.warnings());
      Check.Checked verdict = check.check(found, parsed, solved);
      if (!verdict.warnings().isEmpty()) {
        note(Stream.concat(warnings.stream(), verdict.warnings().stream()).toList());
      }
      return verdict.outcomes();
    }

    private byte[] read() throws InvalidInputException {
      size = found.input().size();
      byte[] bytes = FileBytes.read(found.input());
      size = (long) bytes.length;
      sha256 = Sha256.of(bytes);
      return bytes;
    }

    private ParsedFile parse(byte[] bytes, Deadline deadline) throws InvalidInputException {
      long start = System.nanoTime();
      try {
        return ParsedFile.read(bytes, found.named(), deadline);
      } finally {
        parseNanos = System.nanoTime() - start;
      }
    }

    private void note(List<Warning> all) throws InvalidInputException {
      warnings = all;
      if (rules.strict()) {
        Warning.refuseAny(all);
      }
    }

    FileResult refused(InvalidInputException invalid) {
      problem = Objects.requireNonNullElse(invalid.problem(), problem);
      Position position = invalid.position();
      return failed(
          Status.INVALID,
          new Diagnostic(
              invalid.code().label(),
              position == null ? null : position.line(),
              position == null ? null : position.column(),
              invalid.reason()));
    }

    FileResult failed(Status status, Diagnostic fault) {
      return result(List.of(Outcome.ofFile(status, fault)));
    }

    FileResult result(List<Outcome> outcomes) {
      return new FileResult(
          ((Content.OnDisk) found.input()).file(),
          found.path(),
          problem,
          Warning.labels(warnings),
          size,
          parseNanos,
          check.expectedPath(found),
          sha256,
          outcomes);
    }
  }
}
