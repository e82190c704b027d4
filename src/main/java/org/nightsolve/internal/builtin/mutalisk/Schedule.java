package org.nightsolve.internal.builtin.mutalisk;

import static org.nightsolve.internal.builtin.mutalisk.Hits.KINDS;

import java.util.Arrays;

/**
 * Turns {@link Hits} into T attacks, in which no SCV is hit twice, one volley at a time.
 *
 * <p>Neighbouring SCVs are packed into bins of at most T hits, and an attack hits a bin once at
 * most. There are 3 T hits at most and two bins in a row hold over T, so there are fewer than
 * seven. A phase matches kinds of hit with bins, and lasts as long as it can; within it, each kind
 * works through its bin's SCVs in order.
 *
 * <p>Invariant: no kind and no bin has more hits left than there are attacks left. By Kőnig's
 * theorem some matching covers all that have exactly as many, so there always is a next phase. Each
 * ends by using up a kind in a bin or by making a kind or a bin tight for good, so phases are few.
 *
 * <p>Time O(N) for at most 3 N volleys and one more a phase; space O(1).
 */
final class Schedule {
  static final int NOBODY = -1;

  /** An attack, made so many times in a row. Its targets count from 0, or are {@link #NOBODY}. */
  record Volley(int[] targets, long repeat) {}

  private static final int MAX_BINS = 6;

  private final Hits hits;

  /** By kind and bin: the hits left, the SCV whose turn it is, and the hits left for that SCV. */
  private final long[][] left = new long[KINDS][MAX_BINS];

  private final int[][] current = new int[KINDS][MAX_BINS];
  private final long[][] leftForCurrent = new long[KINDS][MAX_BINS];

  /** The bin of each kind in this phase, or {@link #NOBODY}. */
  private int[] matching = new int[KINDS];

  private int bins;
  private long leftInPhase;
  private long attacksLeft;

  Schedule(Hits hits, long attacks) {
    this.hits = hits;
    this.attacksLeft = attacks;
    packBins();
  }

  boolean hasNext() {
    return attacksLeft > 0;
  }

  Volley next() {
    if (leftInPhase == 0) {
      startLongestPhase();
    }
    int[] targets = {NOBODY, NOBODY, NOBODY};
    long repeat = leftInPhase;
    for (int kind = 0; kind < KINDS; kind++) {
      int bin = matching[kind];
      if (bin != NOBODY) {
        while (leftForCurrent[kind][bin] == 0) {
          leftForCurrent[kind][bin] = hits.count(kind, ++current[kind][bin]);
        }
        targets[kind] = current[kind][bin];
        repeat = Math.min(repeat, leftForCurrent[kind][bin]);
      }
    }
    for (int kind = 0; kind < KINDS; kind++) {
      if (matching[kind] != NOBODY) {
        left[kind][matching[kind]] -= repeat;
        leftForCurrent[kind][matching[kind]] -= repeat;
      }
    }
    leftInPhase -= repeat;
    attacksLeft -= repeat;
    return new Volley(targets, repeat);
  }

  private void packBins() {
    long room = 0;
    for (int scv = 0; scv < hits.scvs(); scv++) {
      long needed = 0;
      for (int kind = 0; kind < KINDS; kind++) {
        needed += hits.count(kind, scv);
      }
      if (bins == 0 || needed > room) {
        for (int[] ofKind : current) {
          ofKind[bins] = scv - 1;
        }
        bins++;
        room = attacksLeft;
      }
      room -= needed;
      for (int kind = 0; kind < KINDS; kind++) {
        left[kind][bins - 1] += hits.count(kind, scv);
      }
    }
  }

  private void startLongestPhase() {
    for (int nine = bins - 1; nine >= NOBODY; nine--) {
      for (int three = bins - 1; three >= NOBODY; three--) {
        for (int one = bins - 1; one >= NOBODY; one--) {
          int[] candidate = {nine, three, one};
          long length = lengthOf(candidate);
          if (length > leftInPhase) {
            leftInPhase = length;
            matching = candidate;
          }
        }
      }
    }
    if (leftInPhase == 0) {
      throw new IllegalStateException("the hits do not fit in " + attacksLeft + " attacks");
    }
  }

  /** For how many attacks a choice of bins keeps the invariant; 0 if it takes a bin twice. */
  private long lengthOf(int[] candidate) {
    long length = attacksLeft;
    boolean[] taken = new boolean[bins];
    for (int kind = 0; kind < KINDS; kind++) {
      int bin = candidate[kind];
      if (bin == NOBODY) {
        length = Math.min(length, attacksLeft - Arrays.stream(left[kind]).sum());
      } else {
        length = Math.min(length, taken[bin] ? 0 : left[kind][bin]);
        taken[bin] = true;
      }
    }
    for (int bin = 0; bin < bins; bin++) {
      if (!taken[bin]) {
        length = Math.min(length, attacksLeft - left[0][bin] - left[1][bin] - left[2][bin]);
      }
    }
    return length;
  }
}
