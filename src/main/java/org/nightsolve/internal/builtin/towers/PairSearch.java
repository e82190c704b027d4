package org.nightsolve.internal.builtin.towers;

import java.util.function.IntConsumer;

/**
 * The breadth-first search for so few towers that testing their pairs costs less than the grid of a
 * {@link RelaySearch}. Every test within the judge's limits is that small.
 *
 * <p>Invariant: {@code wave} has a bit for each tower at the present number of hops, and {@code
 * waiting} for each that is farther or cut off.
 *
 * <p>Time O(N^2), space O(1).
 */
final class PairSearch {
  static final int MAX_TOWERS = Long.SIZE;

  private PairSearch() {}

  /** Gives the hops of each tower that is not cut off, in rising order. */
  static void run(TowersInstance towers, IntConsumer reached) {
    long waiting = -1L >>> (Long.SIZE - towers.size());
    long wave = inReach(towers, waiting, towers.enemyX(), towers.enemyY());
    for (int hops = 0; wave != 0; hops++) {
      waiting ^= wave;
      long next = 0;
      for (long rest = wave; rest != 0; rest &= rest - 1) {
        int relay = Long.numberOfTrailingZeros(rest);
        reached.accept(hops);
        next |= inReach(towers, waiting & ~next, towers.x()[relay], towers.y()[relay]);
      }
      wave = next;
    }
  }

  /** Those of some towers that reach a point. */
  private static long inReach(TowersInstance towers, long some, long x, long y) {
    long squaredReach = (long) towers.reach() * towers.reach();
    long found = 0;
    for (long rest = some; rest != 0; rest &= rest - 1) {
      int tower = Long.numberOfTrailingZeros(rest);
      long dx = towers.x()[tower] - x;
      long dy = towers.y()[tower] - y;
      found |= dx * dx + dy * dy <= squaredReach ? 1L << tower : 0;
    }
    return found;
  }
}
