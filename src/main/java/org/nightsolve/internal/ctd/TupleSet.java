package org.nightsolve.internal.ctd;

import java.util.Arrays;

/** Numbers tuples of longs from 0 as they first appear: a hash table with no object per tuple. */
final class TupleSet {
  private static final long GOLDEN_RATIO = 0x9E3779B97F4A7C15L;

  /** All tuples end to end; tuple i starts at starts[i] and ends at starts[i + 1]. */
  private long[] elements = new long[4];

  private int[] starts = new int[5];

  /** With linear probing, at most half full. Holds a tuple's number plus one, or 0. */
  private int[] table = new int[8];

  private int size;

  int size() {
    return size;
  }

  /** Roughly the most heap that it takes, which is while its arrays double. */
  long bytes() {
    return 3L * Long.BYTES * ((long) starts[size] + size);
  }

  long[] get(int id) {
    return Arrays.copyOfRange(elements, starts[id], starts[id + 1]);
  }

  /** The number of the tuple made of the first {@code length} longs, or -1. */
  int find(long[] tuple, int length) {
    return table[probe(tuple, length)] - 1;
  }

  /** As {@link #find}, but gives a new tuple the next number. */
  int add(long[] tuple, int length) {
    int cell = probe(tuple, length);
    if (table[cell] != 0) {
      return table[cell] - 1;
    }
    int start = starts[size];
    if (start + length > elements.length) {
      elements = Arrays.copyOf(elements, 2 * start + length);
    }
    System.arraycopy(tuple, 0, elements, start, length);
    table[cell] = ++size;
    starts[size] = start + length;
    if (2 * size == table.length) {
      grow();
    }
    return size - 1;
  }

  private int probe(long[] tuple, int length) {
    int cell = home(tuple, 0, length);
    while (table[cell] != 0
        && !Arrays.equals(
            elements, starts[table[cell] - 1], starts[table[cell]], tuple, 0, length)) {
      cell = (cell + 1) & (table.length - 1);
    }
    return cell;
  }

  private int home(long[] longs, int from, int to) {
    long hash = 1;
    for (int at = from; at < to; at++) {
      hash = (hash + longs[at]) * GOLDEN_RATIO;
      hash ^= hash >>> 32;
    }
    return (int) ((hash * GOLDEN_RATIO) >>> 32) & (table.length - 1);
  }

  private void grow() {
    starts = Arrays.copyOf(starts, 2 * size + 1);
    table = new int[4 * size];
    for (int id = 0; id < size; id++) {
      int cell = home(elements, starts[id], starts[id + 1]);
      while (table[cell] != 0) {
        cell = (cell + 1) & (table.length - 1);
      }
      table[cell] = id + 1;
    }
  }
}
