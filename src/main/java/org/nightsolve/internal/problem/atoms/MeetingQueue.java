package org.nightsolve.internal.problem.atoms;

import java.util.Arrays;

/**
 * Meetings by time, a moment at once, each packed in a {@code long} above its node. Time only moves
 * on, which allows a radix heap.
 *
 * <p>Invariant: bucket b holds the meetings whose time differs from {@code now} in bit b - 1 and in
 * no higher one. So bucket 0 is the present moment, and the next lies in the first that is not
 * empty. A meeting only ever moves to a lower bucket, which bounds its cost by the bits of a time.
 */
final class MeetingQueue {
  /** Three nodes for each of 10^7 atoms. */
  private static final int NODE_BITS = 25;

  /** No two atoms are 2^32 half seconds apart. */
  private static final int BUCKETS = 33;

  /** A larger bucket is let go once it is empty, or all might keep room for most meetings. */
  private static final int MAX_KEPT = 1 << 16;

  private static final long[] EMPTY = {};

  private final long[][] buckets = new long[BUCKETS][];
  private final int[] sizes = new int[BUCKETS];
  private long now;

  MeetingQueue() {
    Arrays.fill(buckets, EMPTY);
  }

  /** Adds a meeting that is later than {@link #now}. */
  void add(long time, int node) {
    file(time << NODE_BITS | node);
  }

  /** Drops the present moment's meetings and moves to the next, if there is one. */
  boolean advance() {
    sizes[0] = 0;
    int bucket = 1;
    while (bucket < BUCKETS && sizes[bucket] == 0) {
      bucket++;
    }
    if (bucket == BUCKETS) {
      return false;
    }
    long[] meetings = buckets[bucket];
    int size = sizes[bucket];
    long earliest = Long.MAX_VALUE;
    for (int i = 0; i < size; i++) {
      earliest = Math.min(earliest, meetings[i]);
    }
    now = earliest >>> NODE_BITS;
    sizes[bucket] = 0;
    if (meetings.length > MAX_KEPT) {
      buckets[bucket] = EMPTY;
    }
    for (int i = 0; i < size; i++) {
      file(meetings[i]);
    }
    return true;
  }

  long now() {
    return now;
  }

  /** How many meetings the present moment has. */
  int count() {
    return sizes[0];
  }

  int node(int index) {
    return (int) buckets[0][index] & ((1 << NODE_BITS) - 1);
  }

  private void file(long meeting) {
    int bucket = Long.SIZE - Long.numberOfLeadingZeros((meeting >>> NODE_BITS) ^ now);
    int size = sizes[bucket]++;
    if (size == buckets[bucket].length) {
      buckets[bucket] = Arrays.copyOf(buckets[bucket], size + size / 2 + 2);
    }
    buckets[bucket][size] = meeting;
  }
}
