package org.nightsolve.internal.base;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import org.apache.commons.lang3.StringUtils;

/**
 * Turns the text of an option or a key into its value. Each method throws an {@link
 * IllegalArgumentException} that says what would have been right.
 */
public final class Parse {
  private static final BigDecimal MAX = BigDecimal.valueOf(1_000_000_000);
  private static final int MAX_DECIMALS = 30;

  private Parse() {}

  public static int positive(String text) {
    if (!text.matches("\\d{1,9}") || Integer.parseInt(text) == 0) {
      throw expected("a whole number from 1 to 999999999", text);
    }
    return Integer.parseInt(text);
  }

  public static Duration seconds(String text) {
    BigDecimal seconds = decimal(text, "a number of seconds above 0", 1);
    return Duration.ofNanos(
        seconds.min(MAX).movePointRight(9).setScale(0, RoundingMode.UP).longValueExact());
  }

  public static BigDecimal notNegative(String text) {
    return decimal(text, "a number that is 0 or more", 0);
  }

  public static <E extends Enum<E>> E choice(String text, List<E> choices) {
    return choices.stream()
        .filter(choice -> choice.name().equalsIgnoreCase(text))
        .findFirst()
        .orElseThrow(
            () ->
                expected(
                    "one of " + StringUtils.join(choices, ", ").toLowerCase(Locale.ROOT), text));
  }

  public static IllegalArgumentException expected(String what, String found) {
    return new IllegalArgumentException("expected " + what + ", found " + Printable.quote(found));
  }

  private static BigDecimal decimal(String text, String what, int leastSign) {
    BigDecimal number;
    try {
      number = new BigDecimal(text);
    } catch (NumberFormatException e) {
      throw expected(what, text);
    }
    if (number.signum() < leastSign || Math.abs((long) number.scale()) > MAX_DECIMALS) {
      throw expected(what, text);
    }
    return number;
  }
}
