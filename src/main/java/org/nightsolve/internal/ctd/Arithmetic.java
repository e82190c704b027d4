package org.nightsolve.internal.ctd;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import org.nightsolve.internal.base.Words;

/** One of {@code + - * / % ^}. */
record Arithmetic(char operator, Expression left, Expression right, Place place)
    implements Expression {
  /** Results with floats keep this many digits, or as many as the longer operand has. */
  private static final int MIN_PRECISION = 100;

  private static final long MAX_BITS =
      (long) (ScriptValues.MAX_DIGITS * ScriptValues.BITS_PER_DIGIT);
  private static final int MAX_FLOAT_POWER = 999_999_999;

  @Override
  public Object value(Machine machine) throws ScriptException {
    Object a = left.value(machine);
    Object b = right.value(machine);
    if (a instanceof String || b instanceof String) {
      throw machine.wrongType(place, "a number", a instanceof String ? a : b);
    } else if ((operator == '/' || operator == '%') && ScriptValues.compare(b, 0L) == 0) {
      throw machine.fault(place, "division by zero in " + place.text());
    }
    return machine.step(numbers(machine, a, b));
  }

  private Object numbers(Machine machine, Object a, Object b) throws ScriptException {
    if (operator == '^' && !isExponent(b)) {
      throw machine.wrongType(place, "an integer exponent from 0 to 2^64-1", b);
    } else if (operator != '^' && isSmall(a) && isSmall(b)) {
      return small((Long) a, (Long) b);
    } else if (ScriptValues.isInteger(a) && ScriptValues.isInteger(b)) {
      return ScriptValues.narrow(
          integers(machine, ScriptValues.integer(a), ScriptValues.integer(b)));
    } else if (operator == '%') {
      throw machine.wrongType(place, "an integer", ScriptValues.isInteger(a) ? b : a);
    }
    return floats(machine, ScriptValues.decimal(a), ScriptValues.decimal(b));
  }

  /** Whether it fits an int, so that even a product of two fits a long. */
  private static boolean isSmall(Object value) {
    return value instanceof Long number && number == number.intValue();
  }

  private long small(long a, long b) {
    return switch (operator) {
      case '+' -> a + b;
      case '-' -> a - b;
      case '*' -> a * b;
      case '/' -> a / b;
      default -> a % b;
    };
  }

  private static boolean isExponent(Object value) {
    return ScriptValues.isInteger(value)
        && ScriptValues.integer(value).signum() >= 0
        && ScriptValues.integer(value).bitLength() <= Long.SIZE;
  }

  private BigInteger integers(Machine machine, BigInteger a, BigInteger b) throws ScriptException {
    if (operator == '*' && a.bitLength() + b.bitLength() > MAX_BITS) {
      throw tooLarge(machine);
    }
    return switch (operator) {
      case '+' -> a.add(b);
      case '-' -> a.subtract(b);
      case '*' -> a.multiply(b);
      case '/' -> a.divide(b);
      case '%' -> a.remainder(b);
      default -> power(machine, a, b);
    };
  }

  private BigInteger power(Machine machine, BigInteger base, BigInteger exponent)
      throws ScriptException {
    BigInteger size = base.abs();
    if (size.bitLength() <= 1) {
      // For -1, 0 and 1, all that matters is whether the exponent is zero, odd or even.
      return base.pow(exponent.testBit(0) ? 1 : 2 * exponent.signum());
    }
    double bits =
        size.bitLength() < Long.SIZE
            ? Math.log(size.doubleValue()) / Math.log(2)
            : size.bitLength();
    if (bits * exponent.doubleValue() > MAX_BITS) {
      throw tooLarge(machine);
    }
    return base.pow(exponent.intValueExact());
  }

  private ScriptException tooLarge(Machine machine) {
    return machine.fault(
        place, place.text() + " has more than " + Words.count(ScriptValues.MAX_DIGITS, "digit"));
  }

  private BigDecimal floats(Machine machine, BigDecimal a, BigDecimal b) throws ScriptException {
    MathContext digits =
        new MathContext(Math.max(MIN_PRECISION, Math.max(a.precision(), b.precision())));
    if (operator == '^' && ScriptValues.compare(b, (long) MAX_FLOAT_POWER) > 0) {
      throw machine.wrongType(place, "an exponent of at most " + MAX_FLOAT_POWER, b);
    }
    try {
      return ScriptValues.inRange(
          switch (operator) {
            case '+' -> a.add(b, digits);
            case '-' -> a.subtract(b, digits);
            case '*' -> a.multiply(b, digits);
            case '/' -> a.divide(b, digits);
            default -> a.pow(b.intValueExact(), digits);
          });
    } catch (ArithmeticException overflow) {
      throw machine.fault(place, place.text() + " is beyond the range of floats");
    }
  }
}
