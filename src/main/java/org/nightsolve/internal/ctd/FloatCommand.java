package org.nightsolve.internal.ctd;

import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.base.Words;

/** FLOAT, and with {@code decimals} FLOATP: reads a decimal number in a range, exactly. */
record FloatCommand(
    Expression min,
    Expression max,
    @Nullable Decimals decimals,
    @Nullable Reference target,
    Notation notation,
    Place place)
    implements Command {
  /** Whether an exponent is allowed, never read, or required. */
  enum Notation {
    ANY,
    FIXED,
    SCIENTIFIC
  }

  /** The range for the number of digits after the point. */
  record Decimals(Expression min, Expression max) {}

  @Override
  public void run(Machine machine) throws ScriptException {
    Input input = machine.input;
    int start = input.position;
    BigDecimal low = bound(machine, min);
    BigDecimal high = bound(machine, max);
    BigDecimal value = read(machine);
    if (value.compareTo(low) < 0 || value.compareTo(high) > 0) {
      throw input.reject(
          place,
          start,
          "a number from " + ScriptValues.show(low) + " to " + ScriptValues.show(high));
    }
    if (target != null) {
      target.assign(machine, machine.unbox(value));
    }
  }

  private BigDecimal read(Machine machine) throws ScriptException {
    Input input = machine.input;
    int start = input.position;
    input.accept('-');
    int first = input.position;
    int whole = digits(input, start, "a number");
    int fraction = 0;
    if (input.accept('.')) {
      fraction = input.skipDigits();
      if (fraction == 0) {
        throw input.reject(place, start, "a number with a digit after its point");
      }
    }
    int end = input.position;
    int exponent = exponent(input, start);
    if (decimals != null) {
      checkDecimals(machine, decimals, start, fraction);
      if (input.position > end && (whole != 1 || fraction == 0 || input.bytes[first] == '0')) {
        throw input.reject(place, start, "a number with one digit, not 0, and then its point");
      }
    }
    BigDecimal size;
    if (whole + fraction <= ScriptValues.LONG_DIGITS) {
      long digits = input.digits(input.digits(0, first, first + whole), end - fraction, end);
      size = BigDecimal.valueOf(digits, fraction - exponent);
    } else if (whole + fraction <= ScriptValues.MAX_DIGITS) {
      machine.deadline.check();
      String digits = input.text(first, end).replace(".", "");
      size = new BigDecimal(ScriptValues.parseDigits(digits), fraction - exponent);
    } else {
      throw input.reject(
          place, start, "a number of at most " + Words.count(ScriptValues.MAX_DIGITS, "digit"));
    }
    return first > start ? size.negate() : size;
  }

  /** Reads one or more digits without a leading zero, and counts them. */
  private int digits(Input input, int start, String expected) {
    boolean zeroFirst = input.peek() == '0';
    int count = input.skipDigits();
    if (count == 0) {
      throw input.reject(place, start, expected);
    } else if (zeroFirst && count > 1) {
      throw input.reject(place, start, expected + " without leading zeros");
    }
    return count;
  }

  private int exponent(Input input, int start) {
    if (notation == Notation.FIXED || !(input.accept('e') || input.accept('E'))) {
      if (notation == Notation.SCIENTIFIC) {
        throw input.reject(place, start, "a number with an exponent");
      }
      return 0;
    }
    boolean negative = !input.accept('+') && input.accept('-');
    int first = input.position;
    if (digits(input, start, "an exponent") > ScriptValues.MAX_EXPONENT_DIGITS) {
      throw input.reject(
          place, start, "an exponent of at most " + ScriptValues.MAX_EXPONENT_DIGITS + " digits");
    }
    int size = (int) input.digits(0, first, input.position);
    return negative ? -size : size;
  }

  private void checkDecimals(Machine machine, Decimals range, int start, int count)
      throws ScriptException {
    long fewest = range.min().evaluate(machine);
    long most = range.max().evaluate(machine);
    if (fewest < 0 || most < fewest) {
      throw machine.fault(
          place,
          place.text()
              + " needs a range of decimals made of two counts, not "
              + ScriptValues.show(range.min().value(machine))
              + " to "
              + ScriptValues.show(range.max().value(machine)));
    } else if (count < fewest || count > most) {
      String from = fewest == most ? "" : Words.grouped(fewest) + " to ";
      throw machine.input.reject(
          place, start, "a number with " + from + Words.count(most, "decimal"));
    }
  }

  private BigDecimal bound(Machine machine, Expression bound) throws ScriptException {
    long result = bound.evaluate(machine);
    if (result != Expression.BOXED) {
      return BigDecimal.valueOf(result);
    }
    Object value = machine.box(result);
    if (value instanceof String) {
      throw machine.wrongType(place, "numbers as bounds", value);
    }
    return ScriptValues.decimal(value);
  }
}
