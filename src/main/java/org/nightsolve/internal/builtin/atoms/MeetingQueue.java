package org.nightsolve.internal.builtin.atoms;

import org.jspecify.annotations.Nullable;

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

  /** A meeting's entries in a block: its time, and its two atoms. */
  private static final int ENTRIES = 3;

  /** A bucket is a chain of blocks, so that it grows without copying and its room is used again. */
  private static final class Block {
    final int[] entries;
    int length;
    @Nullable Block next;

    Block(int meetings) {
      entries = new int[ENTRIES * meetings];
    }
  }

  private final @Nullable Block[] buckets = new Block[BUCKETS];
  private final long[] earliest = new long[BUCKETS];
  private final int meetingsInBlock;
  private @Nullable Block spare;
  private long now;

  MeetingQueue(int atoms) {
    meetingsInBlock = Math.min(1024, 4 + atoms / 16);
  }

  /** Adds a meeting that is later than {@link #now}. */
  void add(long time, int chaser, int oncoming) {
    int bucket = Long.SIZE - 1 - Long.numberOfLeadingZeros(time ^ now);
    Block block = buckets[bucket];
    earliest[bucket] = block == null ? time : Math.min(earliest[bucket], time);
    if (block == null || block.length == block.entries.length) {
      block = addBlock(bucket);
    }
    block.entries[block.length] = (int) time;
    block.entries[block.length + 1] = chaser;
    block.entries[block.length + 2] = oncoming;
    block.length += ENTRIES;
  }

  /** Moves to the next moment, if there is one, and hands over its meetings. */
  boolean advance(Listener listener) {
    int bucket = 0;
    while (bucket < BUCKETS && buckets[bucket] == null) {
      bucket++;
    }
    if (bucket == BUCKETS) {
      return false;
    }
    now = earliest[bucket];
    for (Block block = buckets[bucket]; block != null; block = buckets[bucket]) {
      empty(block, listener);
      buckets[bucket] = block.next;
      block.next = spare;
      spare = block;
    }
    return true;
  }

  long now() {
    return now;
  }

  private void empty(Block block, Listener listener) {
    int[] entries = block.entries;
    for (int at = 0; at < block.length; at += ENTRIES) {
      long time = Integer.toUnsignedLong(entries[at]);
      if (time == now) {
        listener.meet(entries[at + 1], entries[at + 2]);
      } else {
        add(time, entries[at + 1], entries[at + 2]);
      }
    }
    block.length = 0;
  }

  private Block addBlock(int bucket) {
    Block block = spare == null ? new Block(meetingsInBlock) : spare;
    spare = block.next;
    block.next = buckets[bucket];
    buckets[bucket] = block;
    return block;
  }
}
