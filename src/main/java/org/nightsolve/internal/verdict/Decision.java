package org.nightsolve.internal.verdict;

import java.util.Optional;
import org.nightsolve.internal.row.Diagnostic;
import org.nightsolve.internal.row.ErrorCode;
import org.nightsolve.internal.row.Judgement;
import org.nightsolve.internal.row.Outcome;
import org.nightsolve.internal.row.Status;
import org.nightsolve.internal.row.Verdict;

/**
 * What a checker made of an output, or a validator of a test.
 *
 * @param verdict {@code AC}, {@code WA}, or {@code JE} if it could not tell
 * @param message may quote the output and the answer
 * @param outputLine where the output first differs, from 1; 0 if that is not known
 */
public record Decision(
    Verdict verdict,
    String message,
    Judgement.Feedback feedback,
    long outputLine,
    long answerLine) {
  static final Decision ACCEPTED = of(Verdict.AC, "");

  static Decision of(Verdict verdict, String message, Judgement.Feedback feedback) {
    return new Decision(verdict, message, feedback, 0, 0);
  }

  static Decision of(Verdict verdict, String message) {
    return of(verdict, message, Judgement.Feedback.NONE);
  }

  static Decision differs(long outputLine, long answerLine, String message) {
    return new Decision(
        Verdict.WA,
        "line " + outputLine + ": " + message,
        Judgement.Feedback.NONE,
        outputLine,
        answerLine);
  }

  /** The row of a test about which a validator decided this; empty if it is valid. */
  public Optional<Outcome> rowOfTest() {
    return switch (verdict) {
      case AC -> Optional.empty();
      case WA ->
          Optional.of(
              Outcome.ofFile(Status.INVALID, Diagnostic.of(ErrorCode.REJECTED_INPUT, message)));
      default -> Optional.of(Outcome.ofFile(Status.ERROR, Diagnostic.of(ErrorCode.CRASH, message)));
    };
  }
}
