package org.nightsolve.internal.changes;

import java.util.Arrays;
import java.util.BitSet;
import java.util.OptionalLong;
import java.util.stream.IntStream;

/** Numbers with repeats, at eight bytes each. All are added before any is looked for. */
public final class LongMultiset {
  private final BitSet removed = new BitSet();
  private long[] values = new long[16];
  private int size;
  private boolean sorted;

  public void add(long value) {
    if (size == values.length) {
      values = Arrays.copyOf(values, size + size / 2);
    }
    values[size++] = value;
  }

  /** Takes out the first occurrence that is left, and returns its rank among all; -1 if none is. */
  int take(long value) {
    int index = firstAtLeast(value);
    if (index >= size || values[index] != value) {
      return -1;
    }
    removed.set(index);
    return index;
  }

  void putAllBack() {
    removed.clear();
  }

  /** The least value in a range, both ends included. */
  OptionalLong first(long min, long max) {
    int index = firstAtLeast(min);
    return index < size && values[index] <= max
        ? OptionalLong.of(values[index])
        : OptionalLong.empty();
  }

  public boolean contains(long value) {
    return first(value, value).isPresent();
  }

  boolean isEmpty() {
    return size == 0;
  }

  /** Whether more than half of the numbers, and at least two, are equal. */
  boolean hasMajority() {
    sort();
    return size > 1
        && IntStream.range(size / 2, size).anyMatch(i -> values[i] == values[i - size / 2]);
  }

  private void sort() {
    if (!sorted) {
      Arrays.sort(values, 0, size);
      sorted = true;
    }
  }

  private int firstAtLeast(long value) {
    sort();
    int low = 0;
    for (int high = size; low < high; ) {
      int middle = (low + high) >>> 1;
      if (values[middle] < value) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    return removed.nextClearBit(low);
  }
}
