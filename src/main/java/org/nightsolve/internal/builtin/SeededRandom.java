package org.nightsolve.internal.builtin;

import java.util.Arrays;
import org.nightsolve.internal.base.Deadline;
import org.nightsolve.internal.builtin.parse.Field;

/**
 * Random numbers by SplitMix64. The JDK does not promise to keep its generators' bounded draws as
 * they are, and a seed must give the same files for ever.
 */
public final class SeededRandom {
  private static final long GOLDEN_GAMMA = 0x9E3779B97F4A7C15L;

  private long state;

  /** The streams of one seed are independent, so a file does not depend on those before it. */
  public SeededRandom(long seed, long stream) {
    state = mix(mix(seed + GOLDEN_GAMMA) + stream);
  }

  /** From 0 up to, but without, a positive bound. */
  public int below(int bound) {
    return (int) below((long) bound);
  }

  /** From 0 up to, but without, a positive bound. The bias is under bound / 2^63. */
  public long below(long bound) {
    state += GOLDEN_GAMMA;
    return Math.multiplyHigh(mix(state) >>> 1, bound << 1);
  }

  /** Both ends included. */
  public int between(int least, int most) {
    return (int) (least + below((long) most - least + 1));
  }

  public int within(Limits limits, Field field) {
    return between(limits.min(field), limits.max(field));
  }

  /** As {@link #between}, but every order of magnitude above the least is about as likely. */
  public int skewed(int least, int most) {
    return (int) skewed((long) least, most);
  }

  /** As {@link #skewed(int, int)}, for a range of up to 2^60. */
  public long skewed(long least, long most) {
    int bits = between(1, Long.SIZE - Long.numberOfLeadingZeros(most - least + 1));
    long from = 1L << (bits - 1);
    return least - 1 + from + below(Math.min(from, most - least + 2 - from));
  }

  public boolean oneIn(int chances) {
    return below(chances) == 0;
  }

  /** 1 or -1. */
  public int sign() {
    return oneIn(2) ? 1 : -1;
  }

  /** The numbers below the count, shuffled. */
  public int[] order(int count) {
    int[] order = new int[count];
    for (int i = 0; i < count; i++) {
      int other = below(i + 1);
      order[i] = order[other];
      order[other] = i;
    }
    return order;
  }

  /** So many different numbers below the bound, in no order. */
  public long[] distinct(int count, long bound) {
    long[] sorted = new long[count];
    for (int i = 0; i < count; i++) {
      sorted[i] = below(bound - count + 1);
    }
    RadixSort.sort(sorted, count, 0, Deadline.NONE);
    // Adding its rank to each number makes equal ones differ.
    return Arrays.stream(order(count)).mapToLong(rank -> sorted[rank] + rank).toArray();
  }

  private static long mix(long value) {
    long mixed = (value ^ value >>> 30) * 0xBF58476D1CE4E5B9L;
    mixed = (mixed ^ mixed >>> 27) * 0x94D049BB133111EBL;
    return mixed ^ mixed >>> 31;
  }
}
