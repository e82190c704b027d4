package org.nightsolve.internal.builtin.mutalisk;

import org.jspecify.annotations.Nullable;

/**
 * Who gets the nines of a number of attacks, such that the threes and ones can finish the job. Each
 * hit goes where it does the most useful damage, which is best because 1 divides 3 and 3 divides 9.
 */
final class Allotment {
  /** A nine takes 9 hit points but uses a turn that a one could have had: four threes' worth. */
  private static final int THREES_SPARED_BY_A_NINE = 4;

  private final Army army;
  private final long attacks;
  private final long[] nines;
  private final long[] poolPieces;
  private long spareNines;
  private long poolNines;

  private Allotment(Army army, long attacks, long[] startingNines) {
    this.army = army;
    this.attacks = attacks;
    this.nines = startingNines.clone();
    this.poolPieces = army.poolPieces().clone();
    this.spareNines = attacks;
    for (long count : nines) {
      spareNines -= count;
    }
  }

  /** Hands out the other nines after the given ones; null if the attacks then fall short. */
  static @Nullable Allotment complete(Army army, long attacks, long[] startingNines) {
    Allotment allotment = new Allotment(army, attacks, startingNines);
    if (allotment.spareNines < 0) {
      return null;
    }
    allotment.handOutNines();
    return allotment.threesAndOnesSuffice() ? allotment : null;
  }

  long attacks() {
    return attacks;
  }

  /** The nines of the SCV at this place among the army's strongest. */
  long nines(int place) {
    return nines[place];
  }

  /** The threes that this SCV needs, because it has too few turns left to be finished by ones. */
  long forcedThrees(int place) {
    return Army.ceilDiv(hpAfterNines(place) - (attacks - nines[place]), 2);
  }

  /** The nines of all other SCVs together, which go to their largest pieces. */
  long poolNines() {
    return poolNines;
  }

  private void handOutNines() {
    int piece = 9;
    while (spareNines > 0) {
      while (piece > 0 && poolPieces[piece] == 0) {
        piece--;
      }
      int best = neediest();
      long useful = Math.min(9, hpAfterNines(best));
      if (useful > 0 && useful >= piece) {
        long count = Math.min(spareNines, ninesOfEqualWorth(best));
        nines[best] += count;
        spareNines -= count;
      } else if (piece > 0) {
        long count = Math.min(spareNines, poolPieces[piece]);
        poolPieces[piece] -= count;
        poolNines += count;
        spareNines -= count;
      } else {
        return;
      }
    }
  }

  /** Where a nine does the most damage and, among equals, spares the most forced threes. */
  private int neediest() {
    int best = 0;
    long bestWorth = -1;
    for (int place = 0; place < nines.length; place++) {
      long worth =
          Math.min(9, hpAfterNines(place)) * (THREES_SPARED_BY_A_NINE + 1)
              + Math.min(THREES_SPARED_BY_A_NINE, forcedThrees(place));
      if (worth > bestWorth) {
        best = place;
        bestWorth = worth;
      }
    }
    return best;
  }

  private long ninesOfEqualWorth(int place) {
    long whole = hpAfterNines(place) / 9;
    long forced = forcedThrees(place);
    return Math.max(1, forced == 0 ? whole : Math.min(whole, forced / THREES_SPARED_BY_A_NINE));
  }

  private boolean threesAndOnesSuffice() {
    long spareThrees = attacks;
    long[] pieces = new long[4];
    for (int place = 0; place < nines.length; place++) {
      long forced = forcedThrees(place);
      spareThrees -= forced;
      cutIntoThrees(pieces, Math.max(0, hpAfterNines(place) - 3 * forced), 1);
    }
    if (spareThrees < 0) {
      return false;
    }
    for (int size = 1; size <= 9; size++) {
      cutIntoThrees(pieces, size, poolPieces[size]);
    }
    long ones = 0;
    for (int size = 3; size > 0; size--) {
      long hit = Math.min(spareThrees, pieces[size]);
      spareThrees -= hit;
      ones += size * (pieces[size] - hit);
    }
    return ones <= attacks;
  }

  private static void cutIntoThrees(long[] pieces, long hp, long times) {
    pieces[3] += hp / 3 * times;
    pieces[(int) (hp % 3)] += times;
  }

  private long hpAfterNines(int place) {
    return Math.max(0, army.strongestHp()[place] - 9 * nines[place]);
  }
}
