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
      target.assign(machine, value);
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
      if (input.position > end && (whole != 1 || fraction == 0 || input.byteAt(first) == '0')) {
        throw input.reject(place, start, "a number with one digit, not 0, and then its point");
      }
    }
    if (whole + fraction > ScriptValues.MAX_DIGITS) {
      throw input.reject(
          place, start, "a number of at most " + Words.count(ScriptValues.MAX_DIGITS, "digit"));
    }
    Object digits = machine.step(input.integer(start, end));
    return ScriptValues.decimal(digits).scaleByPowerOfTen(exponent - fraction);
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
    int size = Integer.parseInt(input.text(first, input.position));
    return negative ? -size : size;
  }

  private void checkDecimals(Machine machine, Decimals range, int start, int count)
      throws ScriptException {
    Object min = range.min().value(machine);
    Object max = range.max().value(machine);
    if (!(min instanceof Long fewest
        && max instanceof Long most
        && 0 <= fewest
        && fewest <= most)) {
      String given = ScriptValues.show(min) + " to " + ScriptValues.show(max);
      throw machine.fault(
          place, place.text() + " needs a range of decimals made of two counts, not " + given);
    } else if (count < fewest || count > most) {
      String from = fewest.equals(most) ? "" : Words.grouped(fewest) + " to ";
      throw machine.input.reject(
          place, start, "a number with " + from + Words.count(most, "decimal"));
    }
  }

  private BigDecimal bound(Machine machine, Expression bound) throws ScriptException {
    Object value = bound.value(machine);
    if (value instanceof String) {
      throw machine.wrongType(place, "numbers as bounds", value);
    }
    return ScriptValues.decimal(value);
  }
}
