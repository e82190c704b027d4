package org.nightsolve.internal.ctd;

import java.math.BigDecimal;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.base.Deadline;
import org.nightsolve.internal.base.Heap;

/** The state of one script on one test. */
final class Machine {
  private static final int MAX_CACHED_REGEXES = 64;
  private static final int MAX_CHEAP_BYTES = 256;

  final Input input;
  final Deadline deadline;

  /** Stands in for the array indices that do not fit a long. */
  final ValueCodes indexCodes = new ValueCodes();

  /** What UNIQUE last found wrong, for the message of the ASSERT around it. */
  String notUnique = "";

  private final Variable[] variables;
  private final @Nullable Object[] constants;
  private final Map<String, Dfa> regexes = new HashMap<>();
  private Object boxed = "";
  private long storedBytes;
  private int steps;

  Machine(Input input, int variables, int constants, Deadline deadline) {
    this.input = input;
    this.deadline = deadline;
    this.variables = new Variable[variables];
    this.constants = new Object[constants];
    Arrays.setAll(this.variables, slot -> new Variable());
  }

  /** The result of the expression that was evaluated last, as an object. */
  Object box(long result) {
    return result == Expression.BOXED ? boxed : (Object) result;
  }

  /** The inverse of {@link #box}. */
  long unbox(Object value) {
    if (value instanceof Long small && small != Expression.BOXED) {
      return small;
    }
    step(value);
    boxed = value;
    return Expression.BOXED;
  }

  long constant(int slot, Expression expression) throws ScriptException {
    Object value = constants[slot];
    if (value == null) {
      value = expression.value(this);
      constants[slot] = value;
    }
    return unbox(value);
  }

  Variable variable(int slot) {
    return variables[slot];
  }

  /** Stores a value. A loop that fills an array without end must not take the others' heap. */
  void store(int slot, long[] index, long small, @Nullable Object big, Place place)
      throws ScriptException {
    Variable variable = variables[slot];
    long before = variable.bytes();
    variable.set(index, small, big);
    storedBytes += variable.bytes() - before;
    if (storedBytes + indexCodes.bytes() > Heap.forAllFiles()) {
      throw fault(place, "what the script stores " + Heap.advice());
    }
  }

  void unset(int slot) {
    storedBytes -= variables[slot].bytes();
    variables[slot] = new Variable();
  }

  /** The matcher for a pattern; {@code parsed} is its automaton if the parser made one. */
  Dfa regex(String pattern, @Nullable Nfa parsed, Place place) throws ScriptException {
    Dfa dfa = regexes.get(pattern);
    if (dfa == null) {
      deadline.check();
      if (regexes.size() == MAX_CACHED_REGEXES) {
        regexes.clear();
      }
      dfa = new Dfa(parsed != null ? parsed : RegexParser.parse(pattern, place));
      regexes.put(pattern, dfa);
    }
    return dfa;
  }

  /** Counts a cheap step towards the next look at the clock. */
  void step() {
    deadline.checkAt(steps++ & Integer.MAX_VALUE);
  }

  /** Work on a large value may be slow, so the clock is read each time that one is met. */
  void step(Object value) {
    if (ScriptValues.size(value) > MAX_CHEAP_BYTES) {
      deadline.check();
    } else {
      step();
    }
  }

  ScriptException fault(Place place, String cause) {
    return new ScriptException(place, cause + " (at " + input.where() + " of the test)");
  }

  ScriptException wrongType(Place place, String needed, Object value) {
    String found = (value instanceof BigDecimal ? "the float " : "") + ScriptValues.show(value);
    return fault(place, place.text() + " needs " + needed + ", not " + found);
  }
}
