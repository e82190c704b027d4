package org.nightsolve.internal.ctd;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;

/** UNIQUE: the arrays have the same indices, and no two indices hold the same values in all. */
record Unique(List<Reference> arrays) implements Condition {

  @Override
  public boolean holds(Machine machine) throws ScriptException {
    Variable[] variables = new Variable[arrays.size()];
    for (int i = 0; i < variables.length; i++) {
      variables[i] = arrays.get(i).whole(machine);
    }
    for (int i = 1; i < variables.length; i++) {
      if (variables[i].size() != variables[0].size()) {
        return differentIndices(machine, i);
      }
    }
    Map<Object, Object> firstIndices = new HashMap<>();
    for (Object index : variables[0].indices()) {
      Object[] row = new Object[variables.length];
      for (int i = 0; i < row.length; i++) {
        Object value = variables[i].get(index);
        if (value == null) {
          return differentIndices(machine, i);
        }
        row[i] = Keys.of(machine.step(value));
      }
      Object earlier = firstIndices.putIfAbsent(Keys.joined(row), index);
      if (earlier != null) {
        machine.notUnique = repeated(machine, earlier, index);
        return false;
      }
    }
    return true;
  }

  private boolean differentIndices(Machine machine, int other) {
    machine.notUnique =
        "different indices in " + arrays.get(0).name() + " and " + arrays.get(other).name();
    return false;
  }

  /** As in "x[0] = x[4] = 7, y[0] = y[4] = 1". */
  private String repeated(Machine machine, Object first, Object second) throws ScriptException {
    StringJoiner text = new StringJoiner(", ");
    for (Reference array : arrays) {
      String value = ScriptValues.show(array.valueAt(machine, first));
      text.add(String.join(" = ", array.element(first), array.element(second), value));
    }
    return text.toString();
  }
}
