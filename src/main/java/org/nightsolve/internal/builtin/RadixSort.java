package org.nightsolve.internal.builtin;

import org.nightsolve.internal.base.Deadline;

/** A stable sort of keys packed above a payload, in time linear in their number. */
public final class RadixSort {
  /** Enough payload for the index of any of the 10^7 items that an instance may have. */
  public static final int INDEX_BITS = 24;

  private static final int MAX_DIGIT_BITS = 11;

  private RadixSort() {}

  /** Packs a key below 2^39 above an item's index. */
  public static long pack(long key, int index) {
    return key << INDEX_BITS | index;
  }

  public static long key(long packed) {
    return packed >>> INDEX_BITS;
  }

  public static int index(long packed) {
    return (int) packed & ((1 << INDEX_BITS) - 1);
  }

  /** Sorts the first {@code count} values, none negative, by the bits above their payload. */
  public static void sort(long[] values, int count, int payloadBits, Deadline deadline) {

    long differing = 0;
    for (int i = 1; i < count; i++) {
      differing |= values[i] ^ values[0];
    }
    int keyBits = bitLength(differing >>> payloadBits);
    if (keyBits == 0) {
      return;
    }
    int widestDigit = Math.min(MAX_DIGIT_BITS, bitLength(count));
    int passes = (keyBits + widestDigit - 1) / widestDigit;
    int digitBits = (keyBits + passes - 1) / passes;
    long[] from = values;
    long[] to = new long[count];
    for (int pass = 0; pass < passes; pass++) {
      deadline.check();
      distribute(from, to, count, payloadBits + pass * digitBits, digitBits);
      long[] sorted = to;
      to = from;
      from = sorted;
    }
    if (passes % 2 == 1) {
      System.arraycopy(from, 0, values, 0, count);
    }
  }

  private static void distribute(long[] from, long[] to, int count, int shift, int digitBits) {
    int mask = (1 << digitBits) - 1;
    int[] next = new int[mask + 1];
    for (int i = 0; i < count; i++) {
      next[(int) (from[i] >>> shift) & mask]++;
    }
    int start = 0;
    for (int digit = 0; digit <= mask; digit++) {
      int size = next[digit];
      next[digit] = start;
      start += size;
    }
    for (int i = 0; i < count; i++) {
      to[next[(int) (from[i] >>> shift) & mask]++] = from[i];
    }
  }

  private static int bitLength(long value) {
    return Long.SIZE - Long.numberOfLeadingZeros(value);
  }
}
