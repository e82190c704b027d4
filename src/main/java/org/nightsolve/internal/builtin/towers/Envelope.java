package org.nightsolve.internal.builtin.towers;

import java.util.Arrays;
import org.nightsolve.internal.base.Deadline;
import org.nightsolve.internal.builtin.RadixSort;

/**
 * Finds which targets lie within reach of some relay, where a line separates the two crowds.
 *
 * <p>Let u run across that line towards the targets, and t along it. At a target's t, a relay
 * covers everything up to u + sqrt(R^2 - dt^2), so only the relay that maximises this matters.
 * Invariant: those arcs are shifted copies of one concave curve, so the best relay's t never falls
 * as the target's t rises. The best relay of the middle target therefore splits the relays for the
 * two halves. Roots that are too close for doubles are compared exactly, in 128 bits.
 *
 * <p>Time O((relays + targets) log targets), space O(relays + targets).
 */
final class Envelope {
  static final int NONE = -1;

  /** Far above a double's error on values up to 2 * 10^9, which is under 10^-6. */
  private static final double ROUNDING = 1e-4;

  private final int[] across;
  private final int[] along;
  private final int sign;
  private final long reach;
  private final Deadline deadline;

  /** A crowd's slots in order of t, with their coordinates. */
  private record Crowd(int[] slot, int[] u, int[] t) {}

  private record Box(long lowAcross, long highAcross, long lowAlong, long highAlong) {
    long squaredDistance(int across, int along) {
      long du = Math.max(0, Math.max(lowAcross - across, across - highAcross));
      long dt = Math.max(0, Math.max(lowAlong - along, along - highAlong));
      return du * du + dt * dt;
    }
  }

  /**
   * Prepares for two crowds among the slots of these coordinate arrays.
   *
   * @param targetsAbove whether the targets have the greater {@code across} coordinates
   */
  Envelope(int[] across, int[] along, boolean targetsAbove, long reach, Deadline deadline) {
    this.across = across;
    this.along = along;
    this.sign = targetsAbove ? 1 : -1;
    this.reach = reach;
    this.deadline = deadline;
  }

  /** For each target slot in turn, the slot of a relay that reaches it, or {@link #NONE}. */
  int[] relays(int relaysFrom, int relaysTo, int targetsFrom, int targetsTo) {
    Crowd targets = sorted(targetsFrom, targetsTo, boxOf(relaysFrom, relaysTo));
    int[] best = new int[targets.slot.length];
    int[] bySlot = new int[targetsTo - targetsFrom];
    Arrays.fill(bySlot, NONE);
    if (best.length > 0) {
      Crowd relays = sorted(relaysFrom, relaysTo, boxOf(targetsFrom, targetsTo));
      match(relays, 0, relays.slot.length, targets, 0, best.length, best);
      for (int i = 0; i < best.length; i++) {
        if (best[i] != NONE && reaches(relays, best[i], targets, i)) {
          bySlot[targets.slot[i] - targetsFrom] = relays.slot[best[i]];
        }
      }
    }
    return bySlot;
  }

  private Box boxOf(int from, int to) {
    int lowAcross = Integer.MAX_VALUE;
    int highAcross = Integer.MIN_VALUE;
    int lowAlong = Integer.MAX_VALUE;
    int highAlong = Integer.MIN_VALUE;
    for (int slot = from; slot < to; slot++) {
      lowAcross = Math.min(lowAcross, across[slot]);
      highAcross = Math.max(highAcross, across[slot]);
      lowAlong = Math.min(lowAlong, along[slot]);
      highAlong = Math.max(highAlong, along[slot]);
    }
    return new Box(lowAcross, highAcross, lowAlong, highAlong);
  }

  /** Leaves out those who are too far from the other crowd's box to matter. */
  private Crowd sorted(int from, int to, Box other) {
    int count = 0;
    long[] order = new long[to - from];
    for (int slot = from; slot < to; slot++) {
      if (other.squaredDistance(across[slot], along[slot]) <= reach * reach) {
        order[count++] = RadixSort.pack((long) along[slot] + TowersProblem.MAX_COORDINATE, slot);
      }
    }
    RadixSort.sort(order, count, RadixSort.INDEX_BITS, deadline);
    Crowd crowd = new Crowd(new int[count], new int[count], new int[count]);
    for (int i = 0; i < count; i++) {
      int slot = RadixSort.index(order[i]);
      crowd.slot[i] = slot;
      crowd.u[i] = sign * across[slot];
      crowd.t[i] = along[slot];
    }
    return crowd;
  }

  /** Fills in the best of the relays [first, end) for each of the targets [low, high). */
  private void match(
      Crowd relays, int first, int end, Crowd targets, int low, int high, int[] best) {
    if (low == high) {
      return;
    }
    // The two outermost targets go first: relays beyond their best are then not scanned again.
    int middle = low == 0 ? low : high == best.length ? high - 1 : (low + high) >>> 1;
    deadline.checkAt(middle);
    int t = targets.t[middle];
    int winner = farthestReaching(relays, first, end, t);
    best[middle] = winner;
    int split = winner;
    if (winner == NONE) {
      split = first;
      while (split < end && relays.t[split] < t) {
        split++;
      }
    }
    match(relays, first, winner == NONE ? split : split + 1, targets, low, middle, best);
    match(relays, split, end, targets, middle + 1, high, best);
  }

  private int farthestReaching(Crowd relays, int first, int end, long t) {
    int winner = NONE;
    long winnerRadicand = 0;
    double winnerEdge = Double.NEGATIVE_INFINITY;
    for (int i = first; i < end; i++) {
      long dt = relays.t[i] - t;
      long radicand = reach * reach - dt * dt;
      if (radicand < 0) {
        continue;
      }
      double edge = relays.u[i] + Math.sqrt((double) radicand);
      boolean farther =
          Math.abs(edge - winnerEdge) > ROUNDING
              ? edge > winnerEdge
              : compareRoots((long) relays.u[i] - relays.u[winner], radicand, winnerRadicand) > 0;
      if (farther) {
        winner = i;
        winnerRadicand = radicand;
        winnerEdge = edge;
      }
    }
    return winner;
  }

  private boolean reaches(Crowd relays, int relay, Crowd targets, int target) {
    long du = (long) targets.u[target] - relays.u[relay];
    long dt = (long) targets.t[target] - relays.t[relay];
    return du * du + dt * dt <= reach * reach;
  }

  /** The sign of d + sqrt(a) - sqrt(b), for |d| within a cell's side and a, b up to 10^18. */
  static int compareRoots(long d, long a, long b) {
    if (d < 0) {
      return -compareRoots(-d, b, a);
    }
    // Squaring once leaves 2 d sqrt(a) against this excess; squaring again leaves whole numbers.
    long excess = b - a - d * d;
    if (excess < 0) {
      return 1;
    }
    long factor = 4 * d * d;
    int high = Long.compare(Math.multiplyHigh(factor, a), Math.multiplyHigh(excess, excess));
    return high != 0 ? high : Long.compareUnsigned(factor * a, excess * excess);
  }
}
