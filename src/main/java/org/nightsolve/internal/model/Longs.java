package org.nightsolve.internal.model;

import java.util.Arrays;

/** A growing list of numbers, unboxed. */
final class Longs {
  private static final int BUCKET_BITS = 11;

  private long[] values = new long[16];
  private int size;

  void add(long value) {
    if (size == values.length) {
      values = Arrays.copyOf(values, size + size / 2);
    }
    values[size++] = value;
  }

  long get(int index) {
    return values[index];
  }

  int size() {
    return size;
  }

  /** The value that would stand at this index, from 0, if the list were sorted. */
  long ranked(int rank) {
    // Narrows the range of values that holds it: a few passes, with no sorting and no copy.
    long low = Long.MAX_VALUE;
    long high = Long.MIN_VALUE;
    for (int i = 0; i < size; i++) {
      low = Math.min(low, values[i]);
      high = Math.max(high, values[i]);
    }
    int before = 0;
    while (low < high) {
      int shift = Math.max(0, Long.SIZE - Long.numberOfLeadingZeros(high - low) - BUCKET_BITS);
      int[] counts = countBuckets(low, high, shift);
      int bucket = 0;
      for (; before + counts[bucket] <= rank; bucket++) {
        before += counts[bucket];
      }
      low += (long) bucket << shift;
      high = Math.min(high, low + (1L << shift) - 1);
    }
    return low;
  }

  private int[] countBuckets(long low, long high, int shift) {
    int[] counts = new int[1 << BUCKET_BITS];
    for (int i = 0; i < size; i++) {
      if (values[i] >= low && values[i] <= high) {
        counts[(int) ((values[i] - low) >>> shift)]++;
      }
    }
    return counts;
  }
}
