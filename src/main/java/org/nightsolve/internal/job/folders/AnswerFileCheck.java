package org.nightsolve.internal.job.folders;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.base.Printable;
import org.nightsolve.internal.builtin.catalog.SolvedFile;
import org.nightsolve.internal.builtin.parse.AnswerText;
import org.nightsolve.internal.builtin.parse.Warning;
import org.nightsolve.internal.format.folder.FoundTest;
import org.nightsolve.internal.problem.Tolerance;
import org.nightsolve.internal.row.Answer;
import org.nightsolve.internal.row.Diagnostic;
import org.nightsolve.internal.row.ErrorCode;
import org.nightsolve.internal.row.InvalidInputException;
import org.nightsolve.internal.row.Outcome;
import org.nightsolve.internal.row.Position;
import org.nightsolve.internal.row.Status;

/** Compares nightsolve's answers with an answer file's, case by case. */
public final class AnswerFileCheck {
  private AnswerFileCheck() {}

  /** An outcome for each case: {@code solved} if the test has no answer file. */
  public static List<Outcome> outcomes(TestReader reader, SolvedFile solved, Tolerance tolerance)
      throws InvalidInputException {
    FoundTest.AnswerFile file = reader.test().answer();
    if (file == null) {
      return uncompared(solved, Status.SOLVED, null);
    }
    AnswerText expected;
    try {
      expected = AnswerText.read(reader.bytesOf(file.content()), solved.answers().size());
    } catch (InvalidInputException invalid) {
      ErrorCode code =
          invalid.code() == ErrorCode.UNREADABLE || invalid.code() == ErrorCode.BAD_ARCHIVE
              ? invalid.code()
              : ErrorCode.BAD_ANSWER;
      return uncompared(
          solved,
          Status.INVALID,
          Diagnostic.of(code, inAnswerFile(file, invalid.position(), invalid.reason())));
    }
    for (Warning warning : expected.warnings()) {
      reader.addWarnings(
          List.of(
              new Warning(
                  warning.kind(),
                  null,
                  inAnswerFile(file, warning.position(), warning.message()))));
    }
    List<Outcome> outcomes = new ArrayList<>(solved.answers().size());
    for (int i = 0; i < solved.answers().size(); i++) {
      BigDecimal ours = solved.answers().get(i);
      BigDecimal theirs = expected.numbers().get(i);
      Status status = tolerance.compare(solved.problem(), ours, theirs);
      Diagnostic diagnostic =
          status == Status.PASS
              ? null
              : Diagnostic.of(
                  null,
                  "nightsolve's answer is "
                      + ours.toPlainString()
                      + ", but the answer file has "
                      + theirs.toPlainString());
      outcomes.add(outcome(solved, i, status, Answer.of(theirs), diagnostic));
    }
    return outcomes;
  }

  private static List<Outcome> uncompared(
      SolvedFile solved, Status status, @Nullable Diagnostic diagnostic) {
    List<Outcome> outcomes = new ArrayList<>(solved.answers().size());
    for (int i = 0; i < solved.answers().size(); i++) {
      outcomes.add(outcome(solved, i, status, null, diagnostic));
    }
    return outcomes;
  }

  private static Outcome outcome(
      SolvedFile solved,
      int index,
      Status status,
      @Nullable Answer expected,
      @Nullable Diagnostic diagnostic) {
    return new Outcome(
        index + 1,
        status,
        Answer.of(solved.answers().get(index)),
        expected,
        diagnostic,
        solved.sizes()[index],
        solved.solveNanos()[index]);
  }

  /** A row's own line and column are the input's, so the answer file's go into the message. */
  private static String inAnswerFile(
      FoundTest.AnswerFile file, @Nullable Position position, String message) {
    return "answer file " + Position.in(Printable.escape(file.path()), position) + ": " + message;
  }
}
