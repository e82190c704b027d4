package org.nightsolve.internal.verdict;

import java.time.Duration;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.base.Words;
import org.nightsolve.internal.row.Judgement;
import org.nightsolve.internal.row.Verdict;

/**
 * An execution as it was measured. It was stopped only at a cut-off some way past its limit, so it
 * can be classified under other limits too. Times are in nanoseconds, and are 0 where there was no
 * limit.
 */
public record Measurement(Judgement judgement, long limit, long cutOff, @Nullable Printed output) {
  /**
   * The output of a program that ended well.
   *
   * @param sha256 only where the test has no answer file, so that it can stand in for one
   */
  public record Printed(String start, long bytes, @Nullable String sha256) {}

  /** An execution within this many times its limit may owe the excess to a busy machine. */
  static final double NEAR_MISS = 1.2;

  /** The verdict under a limit that is not past the cut-off. */
  Judgement under(long other) {
    return other == 0 || judgement.verdict() == Verdict.JE || judgement.time().toNanos() <= other
        ? judgement
        : judgement.overruled(Verdict.TLE, tooSlow(Duration.ofNanos(other)));
  }

  static String tooSlow(Duration limit) {
    return "the program used more than " + Words.seconds(limit) + " of CPU time";
  }

  boolean isNearMiss(long other) {
    long used = judgement.time().toNanos();
    return used > other && used <= other * NEAR_MISS;
  }

  /** Whether it can be reused under these limits. */
  boolean holdsUnder(long otherLimit, long otherCutOff, Duration wall) {
    if (limit == otherLimit && cutOff == otherCutOff) {
      return true;
    } else if (judgement.verdict() == Verdict.TLE) {
      return otherCutOff > 0 && judgement.time().toNanos() >= otherCutOff;
    }
    return judgement.usage() != null
        && judgement.usage().wallNanos() <= wall.toNanos()
        && !isNearMiss(otherLimit);
  }
}
