package org.nightsolve.internal.builtin.atoms;

/**
 * A hash table from a key to the last item that had it, for a number of keys that is known to be
 * bounded.
 */
final class LastSeen {
  static final int NONE = -1;

  /** Unknown to whoever writes an instance, so that none can be built to collide. */
  private static final long SALT = System.nanoTime();

  private final long[] keys;

  /** Each item plus one; zero marks a free entry. */
  private final int[] items;

  LastSeen(int mostKeys) {
    keys = new long[mostKeys + mostKeys / 2 + 1];
    items = new int[keys.length];
  }

  /** Files an item under a key, and returns the one that was there, or {@link #NONE}. */
  int replace(long key, int item) {
    long mixed = (key + SALT) * 0x9E3779B97F4A7C15L;
    mixed = (mixed ^ mixed >>> 32) * 0xD6E8FEB86659FD93L;
    int entry = (int) (((mixed >>> 32) * keys.length) >>> 32);
    while (items[entry] != 0 && keys[entry] != key) {
      entry = entry + 1 == keys.length ? 0 : entry + 1;
    }
    int last = items[entry] - 1;
    keys[entry] = key;
    items[entry] = item + 1;
    return last;
  }
}
