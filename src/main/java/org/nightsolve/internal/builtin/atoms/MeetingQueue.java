package org.nightsolve.internal.builtin.atoms;

import java.util.Arrays;

/**
 * A queue of meetings by time, which hands over all those of one moment together. Time only moves
 * on, which allows a radix heap.
 *
 * <p>Invariant: bucket b holds the meetings whose time differs from {@code now} in bit b and in no
 * higher one. So the next moment lies in the first bucket that is not empty. A meeting only ever
 * moves to a lower bucket, which bounds its cost by the bits of a time.
 */
final class MeetingQueue {
  /** Hears of each meeting of one moment. */
  interface Listener {
    void meet(int chaser, int oncoming);
  }

  /** No two atoms are 2^32 half seconds apart, so a time fits an unsigned {@code int}. */
  private static final int BUCKETS = Integer.SIZE;

  /** A meeting's entries in a bucket: its time, and its two atoms. */
  private static final int ENTRIES = 3;

  private static final int[] EMPTY = {};

  private final int[][] buckets = new int[BUCKETS][];
  private final int[] lengths = new int[BUCKETS];
  private final long[] earliest = new long[BUCKETS];
  private long now;

  MeetingQueue() {
    Arrays.fill(buckets, EMPTY);
  }

  /** Adds a meeting that is later than {@link #now}. */
  void add(long time, int chaser, int oncoming) {
    int bucket = Long.SIZE - 1 - Long.numberOfLeadingZeros(time ^ now);
    int at = lengths[bucket];
    earliest[bucket] = at == 0 ? time : Math.min(earliest[bucket], time);
    if (at + ENTRIES > buckets[bucket].length) {
      buckets[bucket] = Arrays.copyOf(buckets[bucket], at + at / 2 + 4 * ENTRIES);
    }
    buckets[bucket][at] = (int) time;
    buckets[bucket][at + 1] = chaser;
    buckets[bucket][at + 2] = oncoming;
    lengths[bucket] += ENTRIES;
  }

  /** Moves to the next moment, if there is one, and hands over its meetings. */
  boolean advance(Listener listener) {
    int bucket = 0;
    while (lengths[bucket] == 0) {
      if (++bucket == BUCKETS) {
        return false;
      }
    }
    now = earliest[bucket];
    int[] entries = buckets[bucket];
    for (int at = 0; at < lengths[bucket]; at += ENTRIES) {
      long time = Integer.toUnsignedLong(entries[at]);
      if (time == now) {
        listener.meet(entries[at + 1], entries[at + 2]);
      } else {
        add(time, entries[at + 1], entries[at + 2]);
      }
    }
    lengths[bucket] = 0;
    return true;
  }

  long now() {
    return now;
  }
}
