package org.nightsolve.internal.builtin.catalog;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.nightsolve.internal.base.Deadline;
import org.nightsolve.internal.builtin.BuiltinProblem;
import org.nightsolve.internal.builtin.Instance;
import org.nightsolve.internal.builtin.parse.Opening;
import org.nightsolve.internal.builtin.parse.RecordReader;
import org.nightsolve.internal.builtin.parse.SourceText;
import org.nightsolve.internal.builtin.parse.Warning;
import org.nightsolve.internal.row.ErrorCode;
import org.nightsolve.internal.row.InvalidInputException;

/** A whole file, read as one problem. */
public record ParsedFile(BuiltinProblem problem, List<Instance> cases, List<Warning> warnings) {
  /**
   * Reads a file as the first of the named problems that accepts it or, where none is named, as the
   * one that its first lines point to. A named problem is never overruled by the content: a cut-off
   * file of one problem can be a whole file of another.
   */
  public static ParsedFile read(byte[] bytes, List<BuiltinProblem> named, Deadline deadline)
      throws InvalidInputException {
    SourceText source = SourceText.of(bytes);
    List<BuiltinProblem> candidates = named.isEmpty() ? List.of(detect(source)) : named;
    try {
      return readAs(candidates.get(0), source, deadline);
    } catch (InvalidInputException nearest) {
      return readAsAnother(candidates, source, deadline)
          .orElseThrow(() -> explained(nearest, candidates.get(0), named.isEmpty(), source));
    }
  }

  /** The problem that a file would be guessed to be, told from its first bytes. */
  public static Optional<BuiltinProblem> guess(byte[] start) {
    try {
      return Optional.of(detect(SourceText.of(start)));
    } catch (InvalidInputException unknown) {
      return Optional.empty();
    }
  }

  /** Solves every case. */
  public SolvedFile solve(Deadline deadline) {
    List<BigDecimal> answers = new ArrayList<>(cases.size());
    int[] sizes = new int[cases.size()];
    long[] nanos = new long[cases.size()];
    List<Warning> all = warnings;
    for (int i = 0; i < sizes.length; i++) {
      deadline.check();
      long start = System.nanoTime();
      BigDecimal answer = cases.get(i).solve(deadline);
      nanos[i] = System.nanoTime() - start;
      sizes[i] = cases.get(i).size();
      answers.add(answer);
      Optional<String> broken = problem.judgeLimitBrokenBy(answer);
      if (broken.isPresent()) {
        all = new ArrayList<>(all);
        all.add(new Warning(Warning.Kind.BEYOND_JUDGE_LIMITS, null, broken.get()));
      }
    }
    return new SolvedFile(problem, answers, sizes, nanos, all);
  }

  private static BuiltinProblem detect(SourceText source) throws InvalidInputException {
    try {
      Opening opening = Opening.of(source);
      return Catalog.byOpening(opening)
          .orElseThrow(
              () ->
                  new InvalidInputException(
                      ErrorCode.UNKNOWN_PROBLEM,
                      "no problem's files start with "
                          + opening.quote()
                          + ", so not even a guess is possible; name the problem with --problem, or"
                          + " in the file's or its folder's name"));
    } catch (InvalidInputException invalid) {
      throw source.rootCause(invalid);
    }
  }

  private static ParsedFile readAs(BuiltinProblem problem, SourceText source, Deadline deadline)
      throws InvalidInputException {
    RecordReader reader = new RecordReader(source, deadline);
    try {
      return readWhole(problem, reader);
    } catch (InvalidInputException invalid) {
      throw reader.withDoubtfulTitle(invalid);
    }
  }

  private static ParsedFile readWhole(BuiltinProblem problem, RecordReader reader)
      throws InvalidInputException {
    reader.startInstance();
    List<Instance> cases = problem.parse(reader);
    if (reader.hasMore()) {
      InvalidInputException trailing = reader.trailingData();
      String cause =
          holdsInstance(problem, reader.fork())
              ? "a second instance starts here"
              : reader.causeOfTrailingData();
      throw trailing.reworded(trailing.reason() + "; " + cause);
    }
    return new ParsedFile(problem, cases, reader.warnings());
  }

  private static boolean holdsInstance(BuiltinProblem problem, RecordReader reader) {
    try {
      reader.startInstance();
      problem.parse(reader);
      return true;
    } catch (InvalidInputException invalid) {
      return false;
    }
  }

  private static Optional<ParsedFile> readAsAnother(
      List<BuiltinProblem> candidates, SourceText source, Deadline deadline) {
    for (BuiltinProblem problem : candidates.subList(1, candidates.size())) {
      try {
        return Optional.of(readAs(problem, source, deadline));
      } catch (InvalidInputException ignored) {
        // Only the nearest-named problem's complaint is reported.
      }
    }
    return Optional.empty();
  }

  private static InvalidInputException explained(
      InvalidInputException invalid, BuiltinProblem readAs, boolean guessed, SourceText source) {
    InvalidInputException cause = source.rootCause(invalid);
    String hint = guessed ? "; " + guessNote(readAs.id()) : misfiledHint(readAs, source);
    return cause.reworded(cause.reason() + hint).readAs(readAs.id());
  }

  /** What every failure of a file says whose problem nobody named. */
  public static String guessNote(String problemId) {
    return "the problem, " + problemId + ", was a guess from the file's first lines";
  }

  private static String misfiledHint(BuiltinProblem readAs, SourceText source) {
    try {
      return Catalog.byOpening(Opening.of(source))
          .filter(problem -> !problem.equals(readAs))
          .map(
              problem ->
                  "; it was read as " + readAs.id() + ", but starts like a file of " + problem.id())
          .orElse("");
    } catch (InvalidInputException noOpening) {
      return "";
    }
  }
}
