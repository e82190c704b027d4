package org.nightsolve.internal.ctd;

/**
 * Computes a value. Nearly all values are integers that fit a long, and are returned as such. For
 * any other the result is {@link #BOXED}, and the caller fetches the value with {@link Machine#box}
 * before it evaluates anything else.
 */
interface Expression {
  long BOXED = Long.MIN_VALUE;

  long evaluate(Machine machine) throws ScriptException;

  /** The value in the form that {@link ScriptValues} works on. */
  default Object value(Machine machine) throws ScriptException {
    return machine.box(evaluate(machine));
  }

  default String string(Machine machine, Place place) throws ScriptException {
    Object value = value(machine);
    if (value instanceof String string) {
      return string;
    }
    throw machine.wrongType(place, "a string", value);
  }

  /** An expression without variables, which need be computed only once. */
  interface Constant extends Expression {}
}
