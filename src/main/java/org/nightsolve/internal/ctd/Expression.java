package org.nightsolve.internal.ctd;

/** Computes a value, in one of the forms of {@link ScriptValues}. */
interface Expression {
  Object value(Machine machine) throws ScriptException;

  default String string(Machine machine, Place place) throws ScriptException {
    Object value = value(machine);
    if (value instanceof String string) {
      return string;
    }
    throw machine.wrongType(place, "a string", value);
  }
}
