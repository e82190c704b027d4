package org.nightsolve.internal.job.audit;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.List;
import org.nightsolve.internal.base.Printable;
import org.nightsolve.internal.builtin.BuiltinProblem;
import org.nightsolve.internal.builtin.catalog.ParsedFile;
import org.nightsolve.internal.builtin.parse.AnswerText;
import org.nightsolve.internal.builtin.parse.ExactForm;
import org.nightsolve.internal.builtin.parse.Warning;
import org.nightsolve.internal.format.folder.FoundTest;
import org.nightsolve.internal.job.folders.TestReader;
import org.nightsolve.internal.row.Diagnostic;
import org.nightsolve.internal.row.ErrorCode;
import org.nightsolve.internal.row.FileResult;
import org.nightsolve.internal.row.InvalidInputException;
import org.nightsolve.internal.row.Outcome;
import org.nightsolve.internal.row.Position;
import org.nightsolve.internal.row.ProblemBy;
import org.nightsolve.internal.row.Status;

/**
 * A file's one row. Its status and code are those of its first fault, in the order range, format,
 * duplicate, answer; its message names all faults, so that none hides behind another.
 */
final class FileRow {
  private FileRow() {}

  /** Refuses a file that the judge would not have used. */
  static void requireJudgesLimits(List<Warning> warnings) throws InvalidInputException {
    for (Warning warning : warnings) {
      if (warning.kind() == Warning.Kind.BEYOND_JUDGE_LIMITS) {
        throw new InvalidInputException(ErrorCode.RANGE, warning.position(), warning.message());
      }
    }
  }

  /** The row of a file within the limits, given what comparing each case's answer gave. */
  static Outcome of(
      TestReader reader, byte[] bytes, PlainTest test, List<Outcome> cases, boolean requireAnswers)
      throws InvalidInputException {
    Outcome row = merged(cases);
    FoundTest.AnswerFile answers = reader.test().answer();
    if (answers == null && requireAnswers) {
      row = withFault(row, diagnostic(InvalidInputException.missingAnswer(), ""));
    } else if (answers != null && row.status() != Status.INVALID) {
      byte[] written = reader.bytesOf(answers.content());
      try {
        ExactForm.require(
            written, plainAnswers(test.problem(), AnswerText.read(written, cases.size())));
      } catch (InvalidInputException invalid) {
        row =
            withFault(
                row,
                diagnostic(
                    invalid,
                    "answer file "
                        + Position.in(Printable.escape(answers.path()), invalid.position())
                        + ": "));
      }
    }
    try {
      ExactForm.require(bytes, test.input());
      return row;
    } catch (InvalidInputException invalid) {
      return withFault(row, diagnostic(invalid, ""));
    }
  }

  static Outcome asDuplicateOf(String first, FileResult file) {
    Outcome row = file.outcomes().get(0);
    Diagnostic fault = row.diagnostic();
    // The message of any other fault says so already.
    boolean guessed = fault == null && file.test().problemBy() == ProblemBy.CONTENT;
    String message =
        "the same instance as "
            + Printable.escape(first)
            + (guessed ? "; " + ParsedFile.guessNote(file.problem()) : "");
    return fault != null && fault.code() == ErrorCode.FORMAT
        ? invalid(row, also(fault, message))
        : withFault(row, Diagnostic.of(ErrorCode.DUPLICATE, message));
  }

  /** A file of several cases shows the answers of its first failing one, or none. */
  private static Outcome merged(List<Outcome> cases) {
    Outcome shown =
        cases.stream().filter(each -> each.status().failing()).findFirst().orElse(cases.get(0));
    boolean oneOfMany = cases.size() > 1 && shown.status() == Status.MISMATCH;
    boolean showsAnswers = cases.size() == 1 || oneOfMany;
    return new Outcome(
        Outcome.ABSENT,
        shown.status(),
        showsAnswers ? shown.answer() : null,
        showsAnswers ? shown.expected() : null,
        oneOfMany
            ? Diagnostic.of(null, "case " + shown.caseNumber() + ": " + shown.message())
            : shown.diagnostic(),
        cases.stream().mapToInt(Outcome::size).max().orElseThrow(),
        cases.stream().mapToLong(Outcome::solveNanos).sum());
  }

  /** The file's own numbers, as a towers answer may be a little off and still be right. */
  private static byte[] plainAnswers(BuiltinProblem problem, AnswerText answers) {
    return problem
        .answerText(answers.numbers().stream().map(problem::withPlainDecimals).toList())
        .getBytes(UTF_8);
  }

  private static Diagnostic diagnostic(InvalidInputException invalid, String prefix) {
    return invalid.diagnostic().withMessage(prefix + invalid.reason());
  }

  /** Puts a fault ahead of those that the row has. */
  private static Outcome withFault(Outcome row, Diagnostic fault) {
    String others = row.message();
    return invalid(row, others == null ? fault : also(fault, others));
  }

  private static Diagnostic also(Diagnostic fault, String more) {
    return fault.withMessage(fault.message() + "; also, " + more);
  }

  private static Outcome invalid(Outcome row, Diagnostic fault) {
    return new Outcome(
        row.caseNumber(),
        Status.INVALID,
        row.answer(),
        row.expected(),
        fault,
        row.size(),
        row.solveNanos());
  }
}
