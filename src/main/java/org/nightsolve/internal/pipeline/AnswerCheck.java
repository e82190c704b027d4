package org.nightsolve.internal.pipeline;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.catalog.ParsedFile;
import org.nightsolve.internal.catalog.SolvedFile;
import org.nightsolve.internal.discover.Found;
import org.nightsolve.internal.result.Fault;
import org.nightsolve.internal.result.Outcome;
import org.nightsolve.internal.result.Status;
import org.nightsolve.internal.text.AnswerText;
import org.nightsolve.internal.text.Code;
import org.nightsolve.internal.text.FileBytes;
import org.nightsolve.internal.text.Place;
import org.nightsolve.internal.text.Printable;
import org.nightsolve.internal.text.Refusal;
import org.nightsolve.internal.text.Warning;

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
  public @Nullable String expectedPath(Found found) {
    return found.answer() == null ? null : found.answer().path();
  }

  @Override
  public Verdict check(Found found, ParsedFile parsed, SolvedFile solved) {
    Found.Answer file = found.answer();
    if (file == null) {
      if (writer != null) {
        writer.write(found, solved);
      }
      return uncompared(solved, Status.SOLVED, null);
    }
    try {
      return compared(
          solved,
          file,
          AnswerText.read(FileBytes.read(file.file(), file.size()), solved.answers().size()));
    } catch (Refusal refusal) {
      Code code = refusal.code() == Code.UNREADABLE ? Code.UNREADABLE : Code.BAD_ANSWER;
      return uncompared(
          solved,
          Status.INVALID,
          Fault.of(code.label(), inAnswerFile(file, refusal.place(), refusal.reason())));
    }
  }

  private Verdict compared(SolvedFile solved, Found.Answer file, AnswerText expected) {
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
              warning.kind(), null, inAnswerFile(file, warning.place(), warning.message())));
    }
    return new Verdict(outcomes, warnings);
  }

  private static Verdict uncompared(SolvedFile solved, Status status, @Nullable Fault fault) {
    List<Outcome> outcomes = new ArrayList<>(solved.answers().size());
    for (int i = 0; i < solved.answers().size(); i++) {
      outcomes.add(outcome(solved, i, status, null, fault));
    }
    return new Verdict(outcomes, List.of());
  }

  private static Outcome outcome(
      SolvedFile solved,
      int index,
      Status status,
      @Nullable BigDecimal expected,
      @Nullable Fault fault) {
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
  private static String inAnswerFile(Found.Answer file, @Nullable Place place, String message) {
    return "answer file " + Place.in(Printable.escape(file.path()), place) + ": " + message;
  }
}
