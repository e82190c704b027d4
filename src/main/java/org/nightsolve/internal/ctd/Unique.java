package org.nightsolve.internal.ctd;

import java.util.List;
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
    ValueCodes codes = new ValueCodes();
    TupleSet seen = new TupleSet();
    long[] tuple = new long[2 * variables.length];
    for (int row = 0; row < variables[0].size(); row++) {
      machine.step();
      long[] index = variables[0].index(row);
      int length = 0;
      for (int i = 0; i < variables.length; i++) {
        int entry = i == 0 ? row : variables[i].find(index);
        if (entry < 0) {
          return differentIndices(machine, i);
        } else if (variables[i].small(entry) != Expression.BOXED) {
          tuple[length++] = variables[i].small(entry);
        } else {
          machine.step(variables[i].value(entry));
          length = codes.append(variables[i].value(entry), tuple, length);
        }
      }
      int earlier = seen.add(tuple, length);
      if (earlier != row) {
        machine.notUnique = repeated(machine, variables[0].index(earlier), index);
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
  private String repeated(Machine machine, long[] first, long[] second) {
    StringJoiner text = new StringJoiner(", ");
    for (Reference array : arrays) {
      Variable variable = machine.variable(array.slot());
      String value = ScriptValues.show(variable.value(variable.find(first)));
      text.add(
          String.join(" = ", array.element(machine, first), array.element(machine, second), value));
    }
    return text.toString();
  }
}
