package org.nightsolve.internal.report;

import java.io.IOException;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** Exact statistics of answers, to nine decimals. */
final class AnswerStatistics {
  private static final int DECIMALS = 9;

  /** No right answer has more whole digits; only a faulty judged program's can. */
  private static final int MAX_DIGITS = 18;

  private static final MathContext AMPLE = new MathContext(50);

  /** Each answer as its whole part and its billionths. */
  private final RankedNumbers answers;

  private BigDecimal sum = BigDecimal.ZERO;
  private BigDecimal sumOfSquares = BigDecimal.ZERO;
  private @Nullable BigDecimal min;
  private @Nullable BigDecimal max;

  AnswerStatistics(Path scratch) {
    answers = new RankedNumbers(scratch);
  }

  void add(BigDecimal answer) throws IOException {
    if (answer.precision() - answer.scale() > MAX_DIGITS) {
      return;
    }
    BigDecimal whole = answer.setScale(0, RoundingMode.FLOOR);
    answers.add(
        whole.longValue(),
        answer.scale() == 0 ? 0 : answer.subtract(whole).movePointRight(DECIMALS).longValue());
    sum = sum.add(answer);
    sumOfSquares = sumOfSquares.add(answer.multiply(answer));
    min = min == null ? answer : min.min(answer);
    max = max == null ? answer : max.max(answer);
  }

  Summary.@Nullable Answers summary() throws IOException {
    if (min == null || max == null) {
      return null;
    }
    long count = answers.size();
    BigDecimal n = BigDecimal.valueOf(count);
    BigDecimal median =
        ranked((count - 1) / 2).add(ranked(count / 2)).divide(BigDecimal.valueOf(2));
    BigDecimal spread = sumOfSquares.multiply(n).subtract(sum.multiply(sum)).sqrt(AMPLE);
    return new Summary.Answers(min, shortest(median), quotient(sum, n), quotient(spread, n), max);
  }

  private BigDecimal ranked(long rank) throws IOException {
    RankedNumbers.Pair answer = answers.ranked(rank);
    return BigDecimal.valueOf(answer.major()).add(BigDecimal.valueOf(answer.minor(), DECIMALS));
  }

  private static BigDecimal quotient(BigDecimal dividend, BigDecimal divisor) {
    return shortest(dividend.divide(divisor, DECIMALS, RoundingMode.HALF_EVEN));
  }

  private static BigDecimal shortest(BigDecimal number) {
    BigDecimal stripped = number.stripTrailingZeros();
    return stripped.scale() < 0 ? stripped.setScale(0) : stripped;
  }
}
