package org.nightsolve.internal.ctd;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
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
  /** Roughly the most ints that the states may take before they are all dropped. */
  private static final int MAX_CACHED = 1 << 20;

  private static final int STATE_OVERHEAD = 32;

  private final Nfa nfa;
  private final int classes;
  private final Map<State, State> states = new HashMap<>();
  private final Set<Integer> visited = new HashSet<>();
  private final Deque<Integer> pending = new ArrayDeque<>();
  private State start;
  private int cached;

  Dfa(Nfa nfa) {
    this.nfa = nfa;
    classes = Arrays.stream(nfa.byteClasses()).max().orElse(0) + 1;
    pending.push(nfa.start());
    start = closure(true, false);
  }

  /** Where the longest match that starts at {@code from} ends, or -1. */
  int longestMatch(byte[] bytes, int from, Machine machine) {
    int[] byteClasses = nfa.byteClasses();
    State state = start;
    int end = state.accepts ? from : -1;
    for (int at = from; at < bytes.length; at++) {
      machine.step();
      int value = bytes[at] & 0xFF;
      State next = state.next[byteClasses[value]];
      if (next == null) {
        machine.deadline.check();
        next = follow(state, value);
        state.next[byteClasses[value]] = next;
      }
      state = next;
      if (state.accepts) {
        end = at + 1;
      } else if (state.nodes.length == 0) {
        return end;
      }
    }
    for (int node : state.nodes) {
      pending.push(node);
    }
    return closure(from == bytes.length, true).accepts ? bytes.length : end;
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
      start = new State(start.nodes, start.accepts, classes);
    }
    State known = states.putIfAbsent(next, next);
    if (known != null) {
      return known;
    }
    cached += next.nodes.length + classes + STATE_OVERHEAD;
    return next;
  }

  /** The state made of all that the pending nodes reach without reading a byte. */
  private State closure(boolean atStart, boolean atEnd) {
    visited.clear();
    int[] nodes = new int[4];
    int count = 0;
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
        nodes = count < nodes.length ? nodes : Arrays.copyOf(nodes, 2 * count);
        nodes[count++] = node;
      }
    }
    Arrays.sort(nodes, 0, count);
    return new State(Arrays.copyOf(nodes, count), accepts, classes);
  }

  /** Equal to another with the same nodes. */
  private static final class State {
    final int[] nodes;
    final boolean accepts;
    final @Nullable State[] next;

    State(int[] nodes, boolean accepts, int classes) {
      this.nodes = nodes;
      this.accepts = accepts;
      next = new State[classes];
    }

    @Override
    public boolean equals(Object other) {
      return other instanceof State state && Arrays.equals(nodes, state.nodes);
    }

    @Override
    public int hashCode() {
      return Arrays.hashCode(nodes);
    }
  }
}
