package org.nightsolve.internal.ctd;

import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * All values under one name, as entries numbered in the order of their first assignment.
 *
 * <p>A plain variable, or an array filled at consecutive indices, is one array of longs. Any other
 * use adds a hash table from indices to entries, and the first INARRAY adds one of the values.
 */
final class Variable {
  /** An entry's long, and its share of the old and the new array while one doubles. */
  private static final int ENTRY_BYTES = 3 * Long.BYTES;

  private long[] smalls = new long[1];
  private @Nullable Object[] bigs = new Object[0];
  private int size;
  private long bigBytes;

  private @Nullable TupleSet indices;
  private int dimensions;
  private long firstIndex;

  private @Nullable Counts counts;

  int size() {
    return size;
  }

  /** Roughly the most heap that it takes. */
  long bytes() {
    return bigBytes
        + (long) size * ENTRY_BYTES
        + (indices == null ? 0 : indices.bytes())
        + (counts == null ? 0 : counts.values.bytes() + counts.codes.bytes());
  }

  /** The entry at an index, or -1. */
  int find(long[] index) {
    if (indices != null) {
      return indices.find(index, index.length);
    } else if (index.length != dimensions) {
      return -1;
    }
    long offset = dimensions == 0 ? 0 : index[0] - firstIndex;
    return offset >= 0 && offset < size ? (int) offset : -1;
  }

  long[] index(int entry) {
    if (indices != null) {
      return indices.get(entry);
    }
    return dimensions == 0 ? new long[0] : new long[] {firstIndex + entry};
  }

  /** The value if it is a long, else BOXED. */
  long small(int entry) {
    return smalls[entry];
  }

  Object value(int entry) {
    return smalls[entry] == Expression.BOXED
        ? Objects.requireNonNull(bigs[entry])
        : (Object) smalls[entry];
  }

  /** Stores {@code small}, or {@code big} if that is BOXED. */
  void set(long[] index, long small, @Nullable Object big) {
    int entry = find(index);
    if (entry < 0) {
      entry = add(index);
    } else {
      forget(entry);
    }
    smalls[entry] = small;
    if (big != null) {
      if (entry >= bigs.length) {
        bigs = Arrays.copyOf(bigs, smalls.length);
      }
      bigs[entry] = big;
      bigBytes += ScriptValues.size(big);
    }
    if (counts != null) {
      counts.add(value(entry), 1);
      if (counts.values.size() > 2L * size + 16) {
        // Mostly values that were overwritten since; the next INARRAY starts afresh.
        counts = null;
      }
    }
  }

  private void forget(int entry) {
    if (counts != null) {
      counts.add(value(entry), -1);
    }
    if (smalls[entry] == Expression.BOXED) {
      bigBytes -= ScriptValues.size(value(entry));
      bigs[entry] = null;
    }
  }

  private int add(long[] index) {
    if (size == 0 && index.length <= 1) {
      dimensions = index.length;
      firstIndex = dimensions == 0 ? 0 : index[0];
    } else if (indices != null) {
      indices.add(index, index.length);
    } else if (dimensions != 1 || index.length != 1 || index[0] != firstIndex + size) {
      TupleSet table = new TupleSet();
      for (int entry = 0; entry < size; entry++) {
        table.add(index(entry), dimensions);
      }
      table.add(index, index.length);
      indices = table;
    }
    if (size == smalls.length) {
      smalls = Arrays.copyOf(smalls, 2 * size);
    }
    return size++;
  }

  boolean contains(Object value, Machine machine) {
    if (counts == null) {
      counts = new Counts();
      for (int entry = 0; entry < size; entry++) {
        machine.step(value(entry));
        counts.add(value(entry), 1);
      }
    }
    return counts.contains(value);
  }

  /** How often each value occurs. */
  private static final class Counts {
    private final ValueCodes codes = new ValueCodes();
    private final TupleSet values = new TupleSet();
    private final long[] code = new long[2];
    private int[] counts = new int[4];

    void add(Object value, int change) {
      int id = values.add(code, codes.append(value, code, 0));
      if (id == counts.length) {
        counts = Arrays.copyOf(counts, 2 * id);
      }
      counts[id] += change;
    }

    boolean contains(Object value) {
      int id = codes.knows(value) ? values.find(code, codes.append(value, code, 0)) : -1;
      return id >= 0 && counts[id] > 0;
    }
  }
}
