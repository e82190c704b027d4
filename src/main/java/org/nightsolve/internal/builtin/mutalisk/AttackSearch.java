package org.nightsolve.internal.builtin.mutalisk;

import org.jspecify.annotations.Nullable;

/**
 * Finds the fewest attacks, by a search on their number T.
 *
 * <p>Invariant: T attacks suffice exactly when each SCV can be allotted nines, threes and ones that
 * destroy it, at most T hits in all, with at most T of each kind over all SCVs. (An edge colouring
 * turns such counts into attacks.) To decide one T, each SCV starts with the nines that it cannot
 * do without, and an {@link Allotment} hands out the rest greedily. Greed misjudges only an SCV
 * whose every turn is taken, so for those few it also starts from one nine more.
 * docs/mutalisk-proof.md proves that a no is then right, and so that the answer is the least.
 *
 * <p>Time O(N) for the {@link Army}, then O(log T) tests that do not depend on N; space O(1).
 */
final class AttackSearch {
  private AttackSearch() {}

  static Allotment fewest(Army army) {
    long tooFew = army.lowerBound() - 1;
    Allotment enough = null;
    for (long stride = 1; enough == null; stride *= 2) {
      enough = allot(army, tooFew + stride);
      tooFew += enough == null ? stride : 0;
    }
    while (enough.attacks() - tooFew > 1) {
      long middle = (tooFew + enough.attacks()) / 2;
      Allotment attempt = allot(army, middle);
      if (attempt == null) {
        tooFew = middle;
      } else {
        enough = attempt;
      }
    }
    return enough;
  }

  private static @Nullable Allotment allot(Army army, long attacks) {
    long[] nines = new long[army.strongestHp().length];
    for (int i = 0; i < nines.length; i++) {
      nines[i] = Army.ceilDiv(army.strongestHp()[i] - 3 * attacks, 6);
    }
    return tryStarts(army, attacks, nines, 0);
  }

  /** Tries each start for the SCVs from the given one on, and leaves {@code nines} as it was. */
  private static @Nullable Allotment tryStarts(Army army, long attacks, long[] nines, int scv) {
    if (scv == nines.length || army.strongestHp()[scv] < 3 * attacks - 1) {
      return Allotment.complete(army, attacks, nines);
    }
    long fewest = nines[scv];

    Allotment found = tryStarts(army, attacks, nines, scv + 1);
    if (found == null && 9 * fewest < army.strongestHp()[scv]) {
      nines[scv] = fewest + 1;
      found = tryStarts(army, attacks, nines, scv + 1);
    }

    nines[scv] = fewest;
    return found;
  }
}
