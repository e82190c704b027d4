package org.nightsolve.internal.verdict;

import java.io.IOException;
import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.base.Content;
import org.nightsolve.internal.problem.Tolerance;
import org.nightsolve.internal.row.Verdict;

/**
 * Compares token by token, as the ICPC format's default output validator does.
 *
 * @param byValue whether 3.0 is 3 even with no tolerance, and a label such as "#1" before an answer
 *     is optional
 */
record TokenChecker(
    boolean caseSensitive, boolean spaceSensitive, Tolerance tolerance, boolean byValue)
    implements Checker {

  /** Numbers with larger exponents are too costly to subtract exactly. */
  private static final int MAX_SCALE = 10_000;

  /** Null for what is no number, or one too large or too fine to calculate with. */
  static @Nullable BigDecimal number(String text) {
    try {
      BigDecimal number = new BigDecimal(text);
      return Math.abs((long) number.scale()) > MAX_SCALE ? null : number;
    } catch (NumberFormatException e) {
      return null;
    }
  }

  @Override
  public Decision check(Content input, Content output, Content answer) throws IOException {
    try (TokenReader found = new TokenReader(output, spaceSensitive);
        TokenReader expected = new TokenReader(answer, spaceSensitive)) {
      while (true) {
        boolean hasFound = found.next();
        boolean hasExpected = expected.next();
        if (byValue && hasFound && hasExpected && found.isCaseLabel() != expected.isCaseLabel()) {
          hasFound = !found.isCaseLabel() || found.next();
          hasExpected = !expected.isCaseLabel() || expected.next();
        }
        if (!hasFound && !hasExpected) {
          return Decision.ACCEPTED;
        } else if (!found.sameAs(expected, caseSensitive) && !isClose(found, expected)) {
          return Decision.differs(
              found.line(),
              expected.line(),
              "expected "
                  + expected.quoteAgainst(found)
                  + ", found "
                  + found.quoteAgainst(expected));
        }
      }
    }
  }

  /**
   * Whether it would be right within a hundredth, but for whole numbers, which must still be equal.
   */
  boolean isNearlyRight(Content output, Content answer) throws IOException {
    try (TokenReader found = new TokenReader(output, false);
        TokenReader expected = new TokenReader(answer, false)) {
      TokenChecker lax = new TokenChecker(false, false, Tolerance.of(new BigDecimal("0.01")), true);
      boolean differs = false;
      while (found.next() && expected.next()) {
        boolean same = found.sameAs(expected, caseSensitive);
        differs |= !same;
        if (!same
            && !(lax.isClose(found, expected) && (found.text() + expected.text()).contains("."))) {
          return false;
        }
      }
      return differs && lax.check(output, output, answer).verdict() == Verdict.AC;
    }
  }

  private boolean isClose(TokenReader found, TokenReader expected) {
    if ((!byValue && tolerance.equals(Tolerance.NONE))
        || !found.isNumber()
        || !expected.isNumber()) {
      return false;
    }
    BigDecimal given = number(found.text());
    BigDecimal right = number(expected.text());
    return given != null && right != null && tolerance.allows(given, right);
  }
}
