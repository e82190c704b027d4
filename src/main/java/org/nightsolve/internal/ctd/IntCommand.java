package org.nightsolve.internal.ctd;

import org.jspecify.annotations.Nullable;

/** INT: reads an integer in a range, written without a plus, a leading zero or a minus zero. */
record IntCommand(Expression min, Expression max, @Nullable Reference target, Place place)
    implements Command {
  @Override
  public void run(Machine machine) throws ScriptException {
    Input input = machine.input;
    int start = input.position;
    Object low = min.value(machine);
    Object high = max.value(machine);
    boolean negative = input.accept('-');
    boolean zero = input.peek() == '0';
    int digits = input.skipDigits();
    if (!ScriptValues.isInteger(low) || !ScriptValues.isInteger(high)) {
      throw machine.wrongType(place, "integer bounds", ScriptValues.isInteger(low) ? high : low);
    }
    String flaw = "";
    if (zero && (negative || digits > 1)) {
      flaw = digits > 1 ? " without leading zeros" : " without a sign on zero";
    } else if (digits > 0 && (mayFit(digits, low) || mayFit(digits, high))) {
      Object value = input.integer(start, input.position);
      if (ScriptValues.compare(value, low) >= 0 && ScriptValues.compare(value, high) <= 0) {
        if (target != null) {
          target.assign(machine, value);
        }
        return;
      }
    }
    String range = ScriptValues.show(low) + " to " + ScriptValues.show(high);
    throw input.reject(place, start, "an integer from " + range + flaw);
  }

  /** A number that is plainly longer than both bounds is not worth converting. */
  private static boolean mayFit(int digits, Object bound) {
    return digits <= ScriptValues.LONG_DIGITS
        || digits <= ScriptValues.integer(bound).bitLength() / ScriptValues.BITS_PER_DIGIT + 2;
  }
}
