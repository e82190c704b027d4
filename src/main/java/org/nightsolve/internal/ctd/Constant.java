package org.nightsolve.internal.ctd;

import org.jspecify.annotations.Nullable;

/**
 * An expression without variables. It is computed when first needed, so that a fault in a branch
 * that is never taken stays harmless. Two threads may both compute it, and get the same.
 */
final class Constant implements Expression {
  private final Expression definition;
  private volatile @Nullable Object known;

  Constant(Expression definition) {
    this.definition = definition;
  }

  /** A number or a string as it stands in the script. */
  static Constant of(Object literal) {
    Constant constant = new Constant(machine -> literal);
    constant.known = literal;
    return constant;
  }

  /** The value, if it is a literal or has been computed. */
  @Nullable Object known() {
    return known;
  }

  @Override
  public Object value(Machine machine) throws ScriptException {
    Object value = known;
    if (value == null) {
      value = definition.value(machine);
      known = value;
    }
    return machine.step(value);
  }
}
