package org.nightsolve.internal.verdict;

import java.io.IOException;
import java.math.BigDecimal;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.base.Content;
import org.nightsolve.internal.base.Printable;
import org.nightsolve.internal.exec.Fingerprint;

/**
 * The ICPC format's default output validator, which compares token by token.
 *
 * @param absolute how far a number may be off; with neither tolerance, numbers are text like any
 * @param relative the same, as a share of the answer. Meeting either suffices
 * @param skipsLabels whether "#1" before an answer is optional
 */
public record TokenChecker(
    boolean caseSensitive,
    boolean spaceSensitive,
    @Nullable BigDecimal absolute,
    @Nullable BigDecimal relative,
    boolean skipsLabels)
    implements Checker {

  /** Numbers with larger exponents are too costly to subtract exactly. */
  private static final int MAX_SCALE = 10_000;

  /** With no flag but perhaps {@code float_tolerance}. */
  public static TokenChecker tokens(@Nullable BigDecimal tolerance) {
    return new TokenChecker(false, false, tolerance, tolerance, false);
  }

  /** Numbers by their values, so that 3.0 is 3, with or without the labels of their cases. */
  public static TokenChecker values(@Nullable BigDecimal tolerance) {
    BigDecimal error = Objects.requireNonNullElse(tolerance, BigDecimal.ZERO);
    return new TokenChecker(false, false, error, error, true);
  }

  /**
   * By the format's flags.
   *
   * @throws IllegalArgumentException with a message for the user, if a flag is wrong
   */
  public static TokenChecker of(List<String> flags) {
    boolean caseSensitive = false;
    boolean spaceSensitive = false;
    BigDecimal absolute = null;
    BigDecimal relative = null;
    for (Iterator<String> words = flags.iterator(); words.hasNext(); ) {
      String flag = words.next();
      switch (flag) {
        case "case_sensitive" -> caseSensitive = true;
        case "space_change_sensitive" -> spaceSensitive = true;
        case "float_absolute_tolerance" -> absolute = tolerance(flag, words);
        case "float_relative_tolerance" -> relative = tolerance(flag, words);
        case "float_tolerance" -> {
          absolute = tolerance(flag, words);
          relative = absolute;
        }
        default ->
            throw new IllegalArgumentException(
                "the default output validator has no flag " + Printable.quote(flag));
      }
    }
    return new TokenChecker(caseSensitive, spaceSensitive, absolute, relative, false);
  }

  private static BigDecimal tolerance(String flag, Iterator<String> words) {
    String word = words.hasNext() ? words.next() : "";
    BigDecimal tolerance = number(word);
    if (tolerance == null || tolerance.signum() < 0) {
      throw new IllegalArgumentException(
          flag + " needs a number that is 0 or more, found " + Printable.quote(word));
    }
    return tolerance;
  }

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
        if (skipsLabels
            && hasFound
            && hasExpected
            && found.isCaseLabel() != expected.isCaseLabel()) {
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

  /** Exactly, since in doubles 1.1 is more than 0.1 from 1, and 2^53 + 1 is 2^53. */
  private boolean isClose(TokenReader found, TokenReader expected) {
    if ((absolute == null && relative == null) || !found.isNumber() || !expected.isNumber()) {
      return false;
    }
    BigDecimal given = number(found.text());
    BigDecimal right = number(expected.text());
    if (given == null || right == null) {
      return false;
    }
    BigDecimal error = given.subtract(right).abs();
    return (absolute != null && error.compareTo(absolute) <= 0)
        || (relative != null && error.compareTo(relative.multiply(right.abs())) <= 0);
  }

  @Override
  public String fingerprint() {
    return Fingerprint.of("tokens", caseSensitive, spaceSensitive, absolute, relative, skipsLabels);
  }
}
