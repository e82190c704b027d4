package org.nightsolve.internal.problem.atoms;

import java.util.Arrays;

/**
 * Meetings of two atoms by time, a moment at once. Time only moves on, which allows a radix heap.
 *
 * <p>Invariant: bucket b holds the meetings whose time differs from {@code now} in bit b - 1 and in
 * no higher one. So bucket 0 is the present moment, and the next lies in the first that is not
 * empty. A meeting only ever moves to a lower bucket, which bounds its cost by the bits of a time.
 */
final class MeetingQueue {
  /** No two atoms are 2^32 half seconds apart, so a time fits an unsigned {@code int}. */
  private static final int BUCKETS = 33;

  /** A meeting's entries in its bucket: its time, and its two atoms. */
  private static final int ENTRIES = 3;

  /** A larger bucket is let go once it is empty, or all might keep room for most meetings. */
  private static final int MAX_KEPT = ENTRIES << 16;

  private static final int[] EMPTY = {};

  private final int[][] buckets = new int[BUCKETS][];
  private final int[] lengths = new int[BUCKETS];
  private long now;

  MeetingQueue() {
    Arrays.fill(buckets, EMPTY);
  }

  /** Adds a meeting that is later than {@link #now}. */
  void add(long time, int chaser, int oncoming) {
    int bucket = Long.SIZE - Long.numberOfLeadingZeros(time ^ now);
    int length = lengths[bucket];
    if (length + ENTRIES > buckets[bucket].length) {
      buckets[bucket] = Arrays.copyOf(buckets[bucket], length + length / 2 + 2 * ENTRIES);
    }
    int[] meetings = buckets[bucket];
    meetings[length] = (int) time;
    meetings[length + 1] = chaser;
    meetings[length + 2] = oncoming;
    lengths[bucket] = length + ENTRIES;
  }

  /** Drops the present moment's meetings and moves to the next, if there is one. */
  boolean advance() {
    lengths[0] = 0;
    int bucket = 1;
    while (bucket < BUCKETS && lengths[bucket] == 0) {
      bucket++;
    }
    if (bucket == BUCKETS) {
      return false;
    }
    int[] meetings = buckets[bucket];
    int length = lengths[bucket];
    now = Long.MAX_VALUE;
    for (int at = 0; at < length; at += ENTRIES) {
      now = Math.min(now, Integer.toUnsignedLong(meetings[at]));
    }
    lengths[bucket] = 0;
    if (meetings.length > MAX_KEPT) {
      buckets[bucket] = EMPTY;
    }
    for (int at = 0; at < length; at += ENTRIES) {
      add(Integer.toUnsignedLong(meetings[at]), meetings[at + 1], meetings[at + 2]);
    }
    return true;
  }

  long now() {
    return now;
  }

  /** How many meetings the present moment has. */
  int count() {
    return lengths[0] / ENTRIES;
  }

  int chaser(int index) {
    return buckets[0][ENTRIES * index + 1];
  }

  int oncoming(int index) {
    return buckets[0][ENTRIES * index + 2];
  }
}
