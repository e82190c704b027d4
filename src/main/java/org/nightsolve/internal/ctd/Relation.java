package org.nightsolve.internal.ctd;

import java.util.Set;

/** Compares two numbers or two strings, and holds for the outcomes that are marked. */
record Relation(
    Expression left, Expression right, boolean less, boolean equal, boolean greater, Place place)
    implements Condition {
  static final Set<String> OPERATORS = Set.of("<", "<=", "==", "!=", ">=", ">");

  static Relation of(Expression left, String operator, Expression right, Place place) {
    boolean differ = operator.equals("!=");
    return new Relation(
        left,
        right,
        differ || operator.startsWith("<"),
        !differ && operator.endsWith("="),
        differ || operator.startsWith(">"),
        place);
  }

  @Override
  public boolean holds(Machine machine) throws ScriptException {
    long a = left.evaluate(machine);
    int order;
    if (a == Expression.BOXED) {
      order = boxed(machine, machine.box(a), right.value(machine));
    } else {
      long b = right.evaluate(machine);
      order = b == Expression.BOXED ? boxed(machine, a, machine.box(b)) : Long.compare(a, b);
    }
    return order == 0 ? equal : order < 0 ? less : greater;
  }

  private int boxed(Machine machine, Object a, Object b) throws ScriptException {
    if (a instanceof String first && b instanceof String second) {
      return first.compareTo(second);
    } else if (a instanceof String || b instanceof String) {
      throw machine.fault(
          place,
          place.text() + " compares " + ScriptValues.show(a) + " with " + ScriptValues.show(b));
    }
    return ScriptValues.compare(a, b);
  }
}
