package org.nightsolve.internal.ctd;

import java.util.Arrays;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.nightsolve.internal.base.Words;

/**
 * A regular expression as a nondeterministic automaton, by Thompson's construction.
 *
 * @param labels for each node, the index of the set of bytes that it reads, or a kind below zero
 * @param next for each node, the one that follows it
 * @param other for a SPLIT, the second node that follows it
 * @param byteClasses for each byte, the number of its run of neighbours that no set tells apart
 */
record Nfa(int start, int[] labels, int[] next, int[] other, List<BitSet> sets, int[] byteClasses) {
  static final int ACCEPT = -1;
  static final int SPLIT = -2;
  static final int START = -3;
  static final int END = -4;
  static final int UNBOUNDED = Integer.MAX_VALUE;

  /** A piece of an expression, which a counted repetition emits several times. */
  interface Part {
    /** Adds nodes that match the piece and go on to {@code next}, and returns the first. */
    int emit(int next) throws ScriptException;
  }

  /** Makes the pieces of one expression, and then its automaton, from the end to the start. */
  static final class Builder {
    private static final int MAX_NODES = 5_000_000;

    private final Place place;
    private final Map<BitSet, Integer> sets = new LinkedHashMap<>();
    private int[] labels = new int[16];
    private int[] nexts = new int[16];
    private int[] others = new int[16];
    private int size;

    Builder(Place place) {
      this.place = place;
    }

    Part oneOf(BitSet bytes) {
      int label = sets.computeIfAbsent(bytes, unseen -> sets.size());
      return next -> node(label, next, next);
    }

    Part anchor(int kind) {
      return next -> node(kind, next, next);
    }

    Part sequence(List<Part> parts) {
      return next -> {
        // Every piece takes a node, so that the limit also bounds the time to repeat empty ones.
        int first = parts.isEmpty() ? node(SPLIT, next, next) : next;
        for (int i = parts.size() - 1; i >= 0; i--) {
          first = parts.get(i).emit(first);
        }
        return first;
      };
    }

    Part either(List<Part> choices) {
      return next -> {
        int first = choices.get(0).emit(next);
        for (Part choice : choices.subList(1, choices.size())) {
          first = node(SPLIT, choice.emit(next), first);
        }
        return first;
      };
    }

    Part repeat(Part part, int min, int max) {
      if (max == 0) {
        return sequence(List.of());
      }
      return next -> {
        int first = next;
        int required = min;
        if (max == UNBOUNDED) {
          int loop = node(SPLIT, next, next);
          int body = part.emit(loop);
          nexts[loop] = body;
          first = min == 0 ? loop : body;
          required--;
        } else {
          // Each optional copy can skip straight to the end, which keeps the states small.
          for (int i = min; i < max; i++) {
            first = node(SPLIT, part.emit(first), next);
          }
        }
        for (int i = 0; i < required; i++) {
          first = part.emit(first);
        }
        return first;
      };
    }

    Nfa build(Part whole) throws ScriptException {
      int start = whole.emit(node(ACCEPT, 0, 0));
      List<BitSet> all = List.copyOf(sets.keySet());
      int[] byteClasses = new int[0x100];
      for (int value = 1; value < byteClasses.length; value++) {
        int next = value;
        boolean differs = all.stream().anyMatch(set -> set.get(next) != set.get(next - 1));
        byteClasses[value] = byteClasses[value - 1] + (differs ? 1 : 0);
      }
      return new Nfa(start, labels, nexts, others, all, byteClasses);
    }

    private int node(int label, int next, int other) throws ScriptException {
      if (size == MAX_NODES) {
        throw new ScriptException(
            place,
            place.text()
                + " unrolls to more than "
                + Words.count(MAX_NODES, "step")
                + "; use + or * and check STRLEN");
      } else if (size == labels.length) {
        labels = Arrays.copyOf(labels, 2 * size);
        nexts = Arrays.copyOf(nexts, 2 * size);
        others = Arrays.copyOf(others, 2 * size);
      }
      labels[size] = label;
      nexts[size] = next;
      others[size] = other;
      return size++;
    }
  }
}
