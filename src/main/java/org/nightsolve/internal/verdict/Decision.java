package org.nightsolve.internal.verdict;

import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.row.Verdict;

/**
 * What a checker made of an output.
 *
 * @param verdict {@code AC}, {@code WA}, or {@code JE} if the checker failed
 * @param message may quote the output and the answer
 * @param outputLine where the output first differs, from 1; 0 if that is not known
 */
public record Decision(
    Verdict verdict,
    String message,
    @Nullable BigDecimal score,
    @Nullable BigDecimal scoreMultiplier,
    long outputLine,
    long answerLine) {

  static final Decision ACCEPTED = of(Verdict.AC, "");

  public static Decision of(Verdict verdict, String message) {
    return new Decision(verdict, message, null, null, 0, 0);
  }

  static Decision differs(long outputLine, long answerLine, String message) {
    return new Decision(
        Verdict.WA, "line " + outputLine + ": " + message, null, null, outputLine, answerLine);
  }
}
