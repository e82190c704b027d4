package org.nightsolve.internal.ctd;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.nio.charset.StandardCharsets;
import org.nightsolve.internal.base.Printable;

/**
 * The values of a script as objects. An integer is a Long, or a BigInteger if it does not fit one;
 * a float is a BigDecimal; a string is a String with one char for each byte.
 */
final class ScriptValues {
  /** Bounds the time of one operation, during which no deadline is checked. */
  static final int MAX_DIGITS = 2_000_000;

  /** The most digits in the exponent of a float. */
  static final int MAX_EXPONENT_DIGITS = 9;

  /** So many digits always fit a long. */
  static final int LONG_DIGITS = 18;

  static final double BITS_PER_DIGIT = Math.log(10) / Math.log(2);

  private static final int MAX_SHOWN_DIGITS = 40;
  private static final int DIRECTLY_PARSED_DIGITS = 1000;

  private ScriptValues() {}

  static boolean isInteger(Object value) {
    return value instanceof Long || value instanceof BigInteger;
  }

  static BigInteger integer(Object integer) {
    return integer instanceof Long small ? BigInteger.valueOf(small) : (BigInteger) integer;
  }

  static BigDecimal decimal(Object number) {
    if (number instanceof Long small) {
      return BigDecimal.valueOf(small);
    }
    return number instanceof BigInteger big ? new BigDecimal(big) : (BigDecimal) number;
  }

  static Object narrow(BigInteger integer) {
    return integer.bitLength() < Long.SIZE ? (Object) integer.longValue() : integer;
  }

  /** Throws for a float so large that rounding it, to show or compare it, would overflow. */
  static BigDecimal inRange(BigDecimal number) {
    if (number.scale() < Integer.MIN_VALUE + 2 * MAX_DIGITS) {
      throw new ArithmeticException("overflow");
    }
    return number;
  }

  /** Orders two numbers, exactly. */
  static int compare(Object left, Object right) {
    if (left instanceof Long a && right instanceof Long b) {
      return a.compareTo(b);
    }
    return isInteger(left) && isInteger(right)
        ? integer(left).compareTo(integer(right))
        : decimal(left).compareTo(decimal(right));
  }

  /** Parses digits by halves, as the constructor of BigInteger takes quadratic time. */
  static BigInteger parseDigits(String digits) {
    if (digits.length() <= DIRECTLY_PARSED_DIGITS) {
      return new BigInteger(digits);
    }
    int half = digits.length() / 2;
    return parseDigits(digits.substring(0, half))
        .multiply(BigInteger.TEN.pow(digits.length() - half))
        .add(parseDigits(digits.substring(half)));
  }

  /** Roughly the bytes of heap that a value takes. */
  static long size(Object value) {
    if (value instanceof Long) {
      return 16;
    } else if (value instanceof String string) {
      return 48L + string.length();
    }
    return 48L
        + (value instanceof BigDecimal decimal
            ? decimal.precision() / 2
            : integer(value).bitLength() / 8);
  }

  /** A value for a message: short, and on one line. */
  static String show(Object value) {
    if (value instanceof String string) {
      return Printable.quote(decode(string));
    }
    BigDecimal number = decimal(value);
    if (number.precision() > MAX_SHOWN_DIGITS) {
      BigDecimal rounded = number.round(MathContext.DECIMAL64).stripTrailingZeros();
      return (rounded.compareTo(number) == 0 ? "" : "about ") + rounded;
    }
    return number.toString();
  }

  /** The text that a string's bytes spell in UTF-8. */
  static String decode(String bytes) {
    return new String(bytes.getBytes(StandardCharsets.ISO_8859_1), StandardCharsets.UTF_8);
  }
}
