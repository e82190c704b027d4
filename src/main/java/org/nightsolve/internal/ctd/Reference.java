package org.nightsolve.internal.ctd;

import java.util.Arrays;
import java.util.StringJoiner;

/** A variable, or an element of an array, as the script names it. */
record Reference(String name, int slot, Expression[] indices, Place place) implements Expression {
  private static final long[] NO_INDEX = {};

  @Override
  public long evaluate(Machine machine) throws ScriptException {
    long[] index = index(machine);
    Variable variable = machine.variable(slot);
    int entry = variable.find(index);
    if (entry < 0) {
      throw machine.fault(place, element(machine, index) + " is undefined");
    }
    long small = variable.small(entry);
    return small != BOXED ? small : machine.unbox(variable.value(entry));
  }

  /** Stores the result of the expression that was evaluated last. */
  void assign(Machine machine, long result) throws ScriptException {
    Object big = result == BOXED ? machine.box(result) : null;
    machine.store(slot, index(machine), result, big, place);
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
      return element(machine, index(machine)) + " = " + ScriptValues.show(value(machine));
    } catch (ScriptException skipped) {
      // It stands in a part of the condition that was not evaluated, so this is no fault.
      return place.text() + " undefined";
    }
  }

  /** As in "a[3,4]". */
  String element(Machine machine, long[] index) {
    StringJoiner text = new StringJoiner(",", name + "[", "]").setEmptyValue(name);
    for (int at = 0; at < index.length; at++) {
      text.add(
          ScriptValues.show(
              index[at] == BOXED ? machine.indexCodes.value(index[++at]) : index[at]));
    }
    return text.toString();
  }

  /** The indices, in the form of {@link ValueCodes}. */
  private long[] index(Machine machine) throws ScriptException {
    if (indices.length == 0) {
      return NO_INDEX;
    }
    long[] index = new long[indices.length];
    int length = 0;
    for (Expression expression : indices) {
      long result = expression.evaluate(machine);
      if (result != BOXED) {
        index[length++] = result;
      } else if (ScriptValues.isInteger(machine.box(result))) {
        index = Arrays.copyOf(index, index.length + 1);
        length = machine.indexCodes.append(machine.box(result), index, length);
      } else {
        throw machine.wrongType(place, "integer indices", machine.box(result));
      }
    }
    return index;
  }
}
