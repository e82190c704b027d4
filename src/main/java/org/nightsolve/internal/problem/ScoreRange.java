package org.nightsolve.internal.problem;

import java.math.BigDecimal;
import java.math.RoundingMode;

/** The scores from one to another, both included. Either end may be infinite. */
public record ScoreRange(double min, double max) {
  public static final ScoreRange ANY =
      new ScoreRange(Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY);

  /** Scores are sums of fractions, and are told apart to six decimals. */
  public static final double PRECISION = 1e-6;

  public boolean contains(double score) {
    return score >= min - PRECISION && score <= max + PRECISION;
  }

  /** A finite score as reports show it. */
  public static BigDecimal rounded(double score) {
    return new BigDecimal(
        BigDecimal.valueOf(score)
            .setScale(6, RoundingMode.HALF_EVEN)
            .stripTrailingZeros()
            .toPlainString());
  }

  public static String text(double score) {
    return Double.isFinite(score) ? rounded(score).toPlainString() : score < 0 ? "-inf" : "inf";
  }

  @Override
  public String toString() {
    return min == max ? text(min) : text(min) + " to " + text(max);
  }
}
