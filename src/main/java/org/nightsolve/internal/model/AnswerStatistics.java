package org.nightsolve.internal.model;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import org.jspecify.annotations.Nullable;

/** Exact statistics of answers, to nine decimals, at two numbers an answer. */
final class AnswerStatistics {
  private static final int DECIMALS = 9;

  /** No right answer has more whole digits; only a faulty judged program's can. */
  private static final int MAX_DIGITS = 18;

  private static final MathContext AMPLE = new MathContext(50);

  private final Longs wholes = new Longs();
  private final Longs billionths = new Longs();
  private BigDecimal sum = BigDecimal.ZERO;
  private BigDecimal sumOfSquares = BigDecimal.ZERO;
  private @Nullable BigDecimal min;
  private @Nullable BigDecimal max;

  void add(BigDecimal answer) {
    if (answer.precision() - answer.scale() > MAX_DIGITS) {
      return;
    }
    BigDecimal whole = answer.setScale(0, RoundingMode.FLOOR);
    wholes.add(whole.longValue());
    billionths.add(
        answer.scale() == 0 ? 0 : answer.subtract(whole).movePointRight(DECIMALS).longValue());
    sum = sum.add(answer);
    sumOfSquares = sumOfSquares.add(answer.multiply(answer));
    min = min == null ? answer : min.min(answer);
    max = max == null ? answer : max.max(answer);
  }

  Summary.@Nullable Answers summary() {
    if (min == null || max == null) {
      return null;
    }
    int count = wholes.size();
    BigDecimal n = BigDecimal.valueOf(count);
    BigDecimal median =
        ranked((count - 1) / 2).add(ranked(count / 2)).divide(BigDecimal.valueOf(2));
    BigDecimal spread = sumOfSquares.multiply(n).subtract(sum.multiply(sum)).sqrt(AMPLE);
    return new Summary.Answers(min, shortest(median), quotient(sum, n), quotient(spread, n), max);
  }

  private BigDecimal ranked(int rank) {
    long whole = wholes.ranked(rank);
    int below = 0;
    Longs fractions = new Longs();
    for (int i = 0; i < wholes.size(); i++) {
      if (wholes.get(i) < whole) {
        below++;
      } else if (wholes.get(i) == whole) {
        fractions.add(billionths.get(i));
      }
    }
    return BigDecimal.valueOf(whole)
        .add(BigDecimal.valueOf(fractions.ranked(rank - below), DECIMALS));
  }

  private static BigDecimal quotient(BigDecimal dividend, BigDecimal divisor) {
    return shortest(dividend.divide(divisor, DECIMALS, RoundingMode.HALF_EVEN));
  }

  private static BigDecimal shortest(BigDecimal number) {
    BigDecimal stripped = number.stripTrailingZeros();
    return stripped.scale() < 0 ? stripped.setScale(0) : stripped;
  }
}
