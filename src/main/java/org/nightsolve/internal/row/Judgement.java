package org.nightsolve.internal.row;

import java.math.BigDecimal;
import java.time.Duration;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A verdict on one execution of a program, with its reason.
 *
 * @param usage null where nothing ran
 * @param message why the verdict is not {@code AC}; it may quote the test's answer
 * @param summary as the message, but it quotes neither the test nor the program's output
 * @param printed a few lines of the output: the first, or those around a difference
 * @param expected the answer's lines that go with those printed, for a {@code WA}; else empty
 * @param nearlyRight whether a {@code WA} differs only in decimals, so that a tolerance would pass
 *     it
 */
public record Judgement(
    Verdict verdict,
    @Nullable Usage usage,
    String message,
    String summary,
    String printed,
    String expected,
    Feedback feedback,
    boolean nearlyRight) {

  /** What an execution used. CPU time and memory are null where they cannot be measured. */
  public record Usage(@Nullable Long cpuNanos, long wallNanos, @Nullable Long memoryKb) {}

  /**
   * What a checker wrote beside its verdict.
   *
   * @param share of the test's points, from 0 to 1
   */
  public record Feedback(
      @Nullable BigDecimal score, @Nullable BigDecimal share, String judgeMessage) {
    public static final Feedback NONE = new Feedback(null, null, "");
  }

  /** A verdict that needed no execution, such as a compile error. */
  public static Judgement of(Verdict verdict, String message) {
    return new Judgement(verdict, null, message, message, "", "", Feedback.NONE, false);
  }

  /** Another verdict on the same execution, for a reason that quotes nothing. */
  public Judgement overruled(Verdict other, String reason) {
    return new Judgement(other, usage, reason, reason, "", "", Feedback.NONE, false);
  }

  /** With a remark that quotes nothing. */
  public Judgement adding(String remark) {
    return new Judgement(
        verdict,
        usage,
        message + "; " + remark,
        summary + "; " + remark,
        printed,
        expected,
        feedback,
        nearlyRight);
  }

  public boolean accepted() {
    return verdict == Verdict.AC;
  }

  /** The time that counts against a limit. */
  public Duration time() {
    return Duration.ofNanos(
        usage == null ? 0 : Objects.requireNonNullElse(usage.cpuNanos, usage.wallNanos));
  }

  /** Such as "WA on secret/3.in: line 1 differs". */
  public String describe(String test) {
    return accepted() ? "AC" : verdict + " on " + test + (message.isEmpty() ? "" : ": " + message);
  }
}
