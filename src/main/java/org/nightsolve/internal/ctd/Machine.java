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

  /** What UNIQUE last found wrong, for the message of the ASSERT around it. */
  String notUnique = "";

  private final Variable[] variables;
  private final Map<String, Dfa> regexes = new HashMap<>();
  private long storedBytes;
  private int steps;

  Machine(Input input, int variables, Deadline deadline) {
    this.input = input;
    this.deadline = deadline;
    this.variables = new Variable[variables];

    Arrays.setAll(this.variables, slot -> new Variable());
  }

  Variable variable(int slot) {
    return variables[slot];
  }

  /** Stores a value. A loop that fills an array without end must not take the others' heap. */
  void store(int slot, Object index, Object value, Place place) throws ScriptException {
    Variable variable = variables[slot];
    long before = variable.bytes();
    variable.set(index, value);
    storedBytes += variable.bytes() - before;
    if (storedBytes > Heap.forAllFiles()) {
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
    deadline.checkAt(steps++);
  }

  /** Returns the value. Work on a large one may be slow, so the clock is read for each of those. */
  Object step(Object value) {
    if (ScriptValues.size(value) > MAX_CHEAP_BYTES) {
      deadline.check();
    }
    step();
    return value;
  }

  ScriptException fault(Place place, String cause) {
    return new ScriptException(place, cause + " (at " + input.where() + " of the test)");
  }

  ScriptException wrongType(Place place, String needed, Object value) {
    String found = (value instanceof BigDecimal ? "the float " : "") + ScriptValues.show(value);
    return fault(place, place.text() + " needs " + needed + ", not " + found);
  }
}
