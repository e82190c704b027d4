package org.nightsolve.internal.pipeline;

import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.catalog.ParsedFile;
import org.nightsolve.internal.catalog.SolvedFile;
import org.nightsolve.internal.discover.Found;
import org.nightsolve.internal.limit.Deadline;
import org.nightsolve.internal.result.Failure;
import org.nightsolve.internal.result.Fault;
import org.nightsolve.internal.result.FileResult;
import org.nightsolve.internal.result.Outcome;
import org.nightsolve.internal.result.Status;
import org.nightsolve.internal.text.Code;
import org.nightsolve.internal.text.FileBytes;
import org.nightsolve.internal.text.Place;
import org.nightsolve.internal.text.Printable;
import org.nightsolve.internal.text.Refusal;
import org.nightsolve.internal.text.Warning;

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

  public FileResult solve(Found found) {
    Attempt attempt = new Attempt(found);
    try {
      return attempt.result(attempt.outcomes());
    } catch (Refusal refusal) {
      return attempt.refused(refusal);
    } catch (OutOfMemoryError e) {
      return attempt.refused(Refusal.tooLargeForHeap());
    } catch (Deadline.Expired e) {
      return attempt.failed(
          Status.TIMEOUT,
          Fault.of(
              null,
              "not solved within "
                  + Printable.seconds(rules.timeout())
                  + "; --timeout gives it longer"));
    } catch (Failure failure) {
      throw failure;
    } catch (RuntimeException | StackOverflowError e) {
      faults.accept(found.path(), e);
      return attempt.failed(
          Status.ERROR,
          Fault.of("solver-fault", "nightsolve itself failed on this file; the log has the trace"));
    }
  }

  /** What is known of a file so far, so that a failure reports as much as it can. */
  private final class Attempt {
    private final Found found;
    private String problem;
    private List<Warning> warnings = List.of();
    private @Nullable Long size;
    private @Nullable String sha256;
    private @Nullable Long parseNanos;

    Attempt(Found found) {
      this.found = found;
      this.problem =
          found.named().isEmpty() ? FileResult.UNKNOWN_PROBLEM : found.named().get(0).id();
    }

    List<Outcome> outcomes() throws Refusal {
      if (found.refusal() != null) {
        throw found.refusal();
      }
      Deadline deadline = Deadline.after(rules.timeout());
      ParsedFile parsed = parse(read(), deadline);
      problem = parsed.problem().id();
      note(parsed.warnings());
      if (rules.requireAnswers() && found.answer() == null) {
        throw new Refusal(
            Code.MISSING_ANSWER, "no answer file goes with it, and --require-answers asks for one");
      }
      SolvedFile solved = parsed.solve(deadline);
      note(solved.warnings());
      Check.Verdict verdict = check.check(found, parsed, solved);
      if (!verdict.warnings().isEmpty()) {
        note(Stream.concat(warnings.stream(), verdict.warnings().stream()).toList());
      }
      return verdict.outcomes();
    }

    private byte[] read() throws Refusal {
      size = found.size();
      byte[] bytes = FileBytes.read(found.file(), found.size());
      size = (long) bytes.length;
      sha256 = Sha256.of(bytes);
      return bytes;
    }

    private ParsedFile parse(byte[] bytes, Deadline deadline) throws Refusal {
      long start = System.nanoTime();
      try {
        return ParsedFile.read(bytes, found.named(), deadline);
      } finally {
        parseNanos = System.nanoTime() - start;
      }
    }

    private void note(List<Warning> all) throws Refusal {
      warnings = all;
      if (rules.strict()) {
        Warning.refuseAny(all);
      }
    }

    FileResult refused(Refusal refusal) {
      problem = Objects.requireNonNullElse(refusal.problem(), problem);
      Place place = refusal.place();
      return failed(
          Status.INVALID,
          new Fault(
              refusal.code().label(),
              place == null ? null : place.line(),
              place == null ? null : place.column(),
              refusal.reason()));
    }

    FileResult failed(Status status, Fault fault) {
      return result(List.of(Outcome.ofFile(status, fault)));
    }

    FileResult result(List<Outcome> outcomes) {
      return new FileResult(
          found.file(),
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
