package org.nightsolve.internal.builtin.mutalisk;

import java.util.Arrays;
import org.nightsolve.internal.base.Deadline;

/**
 * The SCVs as the search needs them. T attacks deal 13 T damage at most, so only 13 SCVs can have
 * more than T hit points, and only those can be limited by taking one hit an attack. The others are
 * a pool, of which only the pieces matter: each is cut into nines and one smaller rest.
 *
 * @param strongest the indexes of the up to 13 strongest SCVs, strongest first
 * @param strongestHp their hit points
 * @param poolPieces for each size from 1 to 9, how many such pieces the other SCVs make
 * @param alive how many SCVs have any hit points
 */
record Army(int[] strongest, int[] strongestHp, long[] poolPieces, long totalHp, int alive) {
  static final int DAMAGE_PER_ATTACK = 9 + 3 + 1;

  static Army of(int[] hp, Deadline deadline) {
    int[] strongest = new int[Math.min(hp.length, DAMAGE_PER_ATTACK)];
    int[] strongestHp = new int[strongest.length];
    Arrays.fill(strongestHp, -1);
    long[] pieces = new long[10];
    long total = 0;
    int alive = 0;
    for (int scv = 0; scv < hp.length; scv++) {
      deadline.checkAt(scv);
      total += hp[scv];
      alive += Integer.signum(hp[scv]);
      pieces[9] += hp[scv] / 9;
      pieces[hp[scv] % 9]++;
      if (hp[scv] > strongestHp[strongest.length - 1]) {
        insert(strongest, strongestHp, scv, hp[scv]);
      }
    }
    for (int points : strongestHp) {
      pieces[9] -= points / 9;
      pieces[points % 9]--;
    }
    return new Army(strongest, strongestHp, pieces, total, alive);
  }

  /** No fewer attacks can do: for the damage in all, for the strongest, or for one hit on each. */
  long lowerBound() {
    return Math.max(
        ceilDiv(totalHp, DAMAGE_PER_ATTACK),
        Math.max(ceilDiv(strongestHp[0], 9), ceilDiv(alive, 3)));
  }

  /** Rounds up, and gives 0 for anything below. */
  static long ceilDiv(long amount, int each) {
    return amount <= 0 ? 0 : (amount + each - 1) / each;
  }

  private static void insert(int[] strongest, int[] strongestHp, int scv, int points) {
    int at = strongest.length - 1;
    for (; at > 0 && strongestHp[at - 1] < points; at--) {
      strongest[at] = strongest[at - 1];
      strongestHp[at] = strongestHp[at - 1];
    }
    strongest[at] = scv;
    strongestHp[at] = points;
  }
}
