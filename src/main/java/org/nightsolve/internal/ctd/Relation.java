package org.nightsolve.internal.ctd;

import java.util.Set;

/** Compares two numbers or two strings. */
record Relation(Expression left, String operator, Expression right, Place place)
    implements Condition {
  static final Set<String> OPERATORS = Set.of("<", "<=", "==", "!=", ">=", ">");

  @Override
  public boolean holds(Machine machine) throws ScriptException {
    Object a = left.value(machine);
    Object b = right.value(machine);
    if ((a instanceof String) != (b instanceof String)) {
      throw machine.fault(
          place,
          place.text() + " compares " + ScriptValues.show(a) + " with " + ScriptValues.show(b));
    }
    int order = a instanceof String text ? text.compareTo((String) b) : ScriptValues.compare(a, b);
    return switch (operator) {
      case "<" -> order < 0;
      case "<=" -> order <= 0;
      case "==" -> order == 0;
      case "!=" -> order != 0;
      case ">=" -> order >= 0;
      default -> order > 0;
    };
  }
}
