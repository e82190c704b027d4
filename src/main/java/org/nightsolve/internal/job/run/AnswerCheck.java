package org.nightsolve.internal.job.run;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.catalog.ParsedFile;
import org.nightsolve.internal.catalog.SolvedFile;
import org.nightsolve.internal.job.builtin.Check;
import org.nightsolve.internal.judge.Tolerance;
import org.nightsolve.internal.model.Diagnostic;
import org.nightsolve.internal.model.ErrorCode;
import org.nightsolve.internal.model.Outcome;
import org.nightsolve.internal.model.Status;
import org.nightsolve.internal.parse.AnswerText;
import org.nightsolve.internal.parse.FileBytes;
import org.nightsolve.internal.parse.InvalidInputException;
import org.nightsolve.internal.parse.Position;
import org.nightsolve.internal.parse.Warning;
import org.nightsolve.internal.testset.TestCase;
import org.nightsolve.internal.text.Printable;

/** Compares nightsolve's answers with the answer file's, case by case. */
public final class AnswerCheck implements Check {
  private final Tolerance tolerance;
  private final @Nullable AnswerWriter writer;

  /** The writer, if there is one, gets the files that have no answer file. */
  public AnswerCheck(Tolerance tolerance, @Nullable AnswerWriter writer) {
    this.tolerance = tolerance;
    this.writer = writer;
  }

  @Override
  public @Nullable String expectedPath(TestCase found) {
    return found.answer() == null ? null : found.answer().path();
  }

  @Override
  public Checked check(TestCase found, ParsedFile parsed, SolvedFile solved) {
    TestCase.AnswerFile file = found.answer();
    if (file == null) {
      if (writer != null) {
        writer.write(found, solved);
      }
      return uncompared(solved, Status.SOLVED, null);
    }
    try {
      return compared(
          solved, file, AnswerText.read(FileBytes.read(file.content()), solved.answers().size()));
    } catch (InvalidInputException invalid) {
      ErrorCode code =
          invalid.code() == ErrorCode.UNREADABLE ? ErrorCode.UNREADABLE : ErrorCode.BAD_ANSWER;
      return uncompared(
          solved,
          Status.INVALID,
          Diagnostic.of(code.label(), inAnswerFile(file, invalid.position(), invalid.reason())));
    }
  }

  private Checked compared(SolvedFile solved, TestCase.AnswerFile file, AnswerText expected) {
    List<Outcome> outcomes = new ArrayList<>(solved.answers().size());
    for (int i = 0; i < solved.answers().size(); i++) {
      BigDecimal number = expected.numbers().get(i);
      outcomes.add(
          outcome(
              solved,
              i,
              tolerance.compare(solved.problem(), solved.answers().get(i), number),
              number,
              null));
    }
    List<Warning> warnings = new ArrayList<>();
    for (Warning warning : expected.warnings()) {
      warnings.add(
          new Warning(
              warning.kind(), null, inAnswerFile(file, warning.position(), warning.message())));
    }
    return new Checked(outcomes, warnings);
  }

  private static Checked uncompared(SolvedFile solved, Status status, @Nullable Diagnostic fault) {
    List<Outcome> outcomes = new ArrayList<>(solved.answers().size());
    for (int i = 0; i < solved.answers().size(); i++) {
      outcomes.add(outcome(solved, i, status, null, fault));
    }
    return new Checked(outcomes, List.of());
  }

  private static Outcome outcome(
      SolvedFile solved,
      int index,
      Status status,
      @Nullable BigDecimal expected,
      @Nullable Diagnostic fault) {
    return new Outcome(
        index + 1,
        status,
        solved.answers().get(index),
        expected,
        fault,
        solved.sizes()[index],
        solved.solveNanos()[index]);
  }

  /** A row's own line and column are the instance's, so the answer file's go into the message. */
  private static String inAnswerFile(
      TestCase.AnswerFile file, @Nullable Position position, String message) {
    return "answer file " + Position.in(Printable.escape(file.path()), position) + ": " + message;
  }
}
