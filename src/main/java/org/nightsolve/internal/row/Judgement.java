package org.nightsolve.internal.row;

import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;

/**
 * A verdict with its measurements and its reason.
 *
 * @param cpuNanos null, like the other measurements, where nothing ran or nothing was measured
 * @param score what the checker awarded, if it gives scores
 * @param message why the verdict is not {@code AC}; it may quote the test's answer
 * @param printed a few lines of a failing submission's output, else empty
 * @param summary as the message, but it quotes neither the test nor the submission's output
 * @param expected the answer's lines that go with those printed, for a {@code WA}; else empty
 * @param scoreMultiplier the share of the test's score that the checker awarded, if it gives one
 */
public record Judgement(
    Verdict verdict,
    @Nullable Long cpuNanos,
    @Nullable Long wallNanos,
    @Nullable Long memoryKb,
    @Nullable BigDecimal score,
    String message,
    String printed,
    String summary,
    String expected,
    @Nullable BigDecimal scoreMultiplier) {

  /** A verdict that needed no run, such as a compile error. */
  public static Judgement of(Verdict verdict, String message) {
    return new Judgement(verdict, null, null, null, null, message, "", message, "", null);
  }
}
