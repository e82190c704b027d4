package org.nightsolve.internal.ctd;

import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/** INT: reads an integer in a range, written without a plus, a leading zero or a minus zero. */
record IntCommand(Expression min, Expression max, @Nullable Reference target, Place place)
    implements Command {
  @Override
  public void run(Machine machine) throws ScriptException {
    Input input = machine.input;
    int start = input.position;
    long low = min.evaluate(machine);
    long high = max.evaluate(machine);
    boolean negative = input.accept('-');
    int first = input.position;
    int digits = input.skipDigits();
    boolean zeroFirst = digits > 0 && input.bytes[first] == '0' && (negative || digits > 1);
    if (digits > 0
        && digits <= ScriptValues.LONG_DIGITS
        && !zeroFirst
        && low != Expression.BOXED
        && high != Expression.BOXED) {
      long size = input.digits(0, first, input.position);
      long value = negative ? -size : size;
      if (value >= low && value <= high) {
        if (target != null) {
          target.assign(machine, value);
        }
        return;
      }
    }
    readAnySize(machine, start, first, zeroFirst);
  }

  /** Takes over for large numbers, and for all that is to be rejected. */
  private void readAnySize(Machine machine, int start, int first, boolean zeroFirst)
      throws ScriptException {
    Input input = machine.input;
    BigInteger low = bound(machine, min);
    BigInteger high = bound(machine, max);
    int digits = input.position - first;
    int bits = Math.max(low.bitLength(), high.bitLength());
    // A number that is plainly longer than both bounds is not worth converting.
    if (digits > 0 && !zeroFirst && digits <= bits / ScriptValues.BITS_PER_DIGIT + 2) {
      BigInteger size = ScriptValues.parseDigits(input.text(first, input.position));
      BigInteger value = first > start ? size.negate() : size;
      if (value.compareTo(low) >= 0 && value.compareTo(high) <= 0) {
        if (target != null) {
          target.assign(machine, machine.unbox(ScriptValues.narrow(value)));
        }
        return;
      }
    }
    String expected =
        "an integer from " + ScriptValues.show(low) + " to " + ScriptValues.show(high);
    if (zeroFirst) {
      expected += digits > 1 ? " without leading zeros" : " without a sign on zero";
    }
    throw input.reject(place, start, expected);
  }

  private BigInteger bound(Machine machine, Expression bound) throws ScriptException {
    Object value = bound.value(machine);
    if (!ScriptValues.isInteger(value)) {
      throw machine.wrongType(place, "integer bounds", value);
    }
    return ScriptValues.integer(value);
  }
}
