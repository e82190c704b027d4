package org.nightsolve.internal.ctd;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Runs an {@link Nfa} as a deterministic automaton whose states are made when first reached.
 *
 * <p>A state is the set of nodes that the bytes so far can lead to. A byte costs one table look-up,
 * or at worst one pass over the nodes; nothing backtracks or recurses.
 */
final class Dfa {
  /** Roughly the most nodes and transitions that the states may hold before all are dropped. */
  private static final int MAX_CACHED = 1 << 19;

  private static final int STATE_OVERHEAD = 32;

  private record State(List<Integer> nodes, boolean accepts, @Nullable State[] next) {}

  private final Nfa nfa;
  private final int classes;
  private final Map<List<Integer>, State> states = new HashMap<>();

  private final Deque<Integer> pending = new ArrayDeque<>();
  private State start;
  private int cached;

  Dfa(Nfa nfa) {
    this.nfa = nfa;
    classes = nfa.byteClasses()[0xFF] + 1;
    pending.push(nfa.start());
    start = closure(true, false);
  }

  /** Where the longest match that starts at the input's position ends, or -1. */
  int longestMatch(Machine machine) {
    Input input = machine.input;
    int from = input.position;
    int[] byteClasses = nfa.byteClasses();
    State state = start;
    int end = state.accepts ? from : -1;
    int at = from;
    for (int value = input.byteAt(at); value >= 0; value = input.byteAt(++at)) {
      machine.step();
      State next = state.next[byteClasses[value]];
      if (next == null) {
        machine.deadline.check();
        next = follow(state, value);
        state.next[byteClasses[value]] = next;
      }
      state = next;
      if (state.accepts) {
        end = at + 1;
      } else if (state.nodes.isEmpty()) {
        return end;
      }
    }
    pending.addAll(state.nodes);
    return closure(at == from, true).accepts ? at : end;
  }

  private State follow(State state, int value) {
    for (int node : state.nodes) {
      int label = nfa.labels()[node];
      if (label >= 0 && nfa.sets().get(label).get(value)) {
        pending.push(nfa.next()[node]);
      }
    }
    State next = closure(false, false);
    if (cached > MAX_CACHED) {
      states.clear();
      cached = 0;
      start = new State(start.nodes, start.accepts, new State[classes]);
    }
    State known = states.putIfAbsent(next.nodes, next);
    if (known != null) {
      return known;
    }
    cached += next.nodes.size() + classes + STATE_OVERHEAD;
    return next;
  }

  /** The state made of all that the pending nodes reach without reading a byte. */
  private State closure(boolean atStart, boolean atEnd) {
    Set<Integer> visited = new HashSet<>();
    List<Integer> nodes = new ArrayList<>();
    boolean accepts = false;
    while (!pending.isEmpty()) {
      int node = pending.pop();
      int label = nfa.labels()[node];
      if (!visited.add(node)) {
        continue;
      }
      if (label == Nfa.SPLIT || (label == Nfa.START && atStart) || (label == Nfa.END && atEnd)) {
        pending.push(nfa.next()[node]);
        pending.push(nfa.other()[node]);
      } else if (label != Nfa.START) {
        accepts |= label == Nfa.ACCEPT;
        nodes.add(node);
      }
    }
    Collections.sort(nodes);
    return new State(nodes, accepts, new State[classes]);
  }
}
