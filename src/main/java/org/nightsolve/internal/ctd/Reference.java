package org.nightsolve.internal.ctd;

import java.util.List;
import java.util.StringJoiner;

/** A variable, or an element of an array, as the script names it. */
record Reference(String name, int slot, List<Expression> indices, Place place)
    implements Expression {
  private static final Object NO_INDEX = Keys.joined(new Object[0]);

  @Override
  public Object value(Machine machine) throws ScriptException {
    return valueAt(machine, index(machine));
  }

  Object valueAt(Machine machine, Object index) throws ScriptException {
    Object value = machine.variable(slot).get(index);
    if (value == null) {
      throw machine.fault(place, element(index) + " is undefined");
    }
    return machine.step(value);
  }

  void assign(Machine machine, Object value) throws ScriptException {
    machine.store(slot, index(machine), value, place);
  }

  /** All that is stored under this name, which must be something. */
  Variable whole(Machine machine) throws ScriptException {
    Variable variable = machine.variable(slot);
    if (variable.size() == 0) {
      throw machine.fault(place, name + " is undefined");
    }
    return variable;
  }

  /** As in "a[3] = 7", for a rejection. */
  String describe(Machine machine) {
    try {
      return element(index(machine)) + " = " + ScriptValues.show(value(machine));
    } catch (ScriptException skipped) {
      // It stands in a part of the condition that was not evaluated, so this is no fault.
      return place.text() + " undefined";
    }
  }

  /** As in "a[3,4]". */
  String element(Object index) {
    StringJoiner text = new StringJoiner(",", name + "[", "]").setEmptyValue(name);
    Keys.parts(index).forEach(part -> text.add(ScriptValues.show(part)));
    return text.toString();
  }

  private Object index(Machine machine) throws ScriptException {
    if (indices.isEmpty()) {
      return NO_INDEX;
    }
    Object[] index = new Object[indices.size()];
    for (int i = 0; i < index.length; i++) {
      index[i] = indices.get(i).value(machine);
      if (!ScriptValues.isInteger(index[i])) {
        throw machine.wrongType(place, "integer indices", index[i]);
      }
    }
    return Keys.joined(index);
  }
}
