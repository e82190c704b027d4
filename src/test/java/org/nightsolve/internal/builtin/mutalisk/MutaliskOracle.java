package org.nightsolve.internal.builtin.mutalisk;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Two slow and plain ways to the answer, neither of them greedy in anything. */
final class MutaliskOracle {
  private static final int[] HITS = {9, 3, 1};
  private static final int IMPOSSIBLE = 1_000_000_000;

  /** By the hit points of the living, in order. */
  private final Map<List<Integer>, Integer> known = new HashMap<>();

  /** Tries every attack in every state. */
  int fewestAttacks(int[] hp) {
    List<Integer> living = Arrays.stream(hp).filter(left -> left > 0).sorted().boxed().toList();
    if (living.isEmpty()) {
      return 0;
    }
    Integer fewest = known.get(living);
    if (fewest == null) {
      int[] left = living.stream().mapToInt(Integer::intValue).toArray();
      fewest = 1 + fewestAfterAiming(left, new boolean[left.length], 0);
      known.put(living, fewest);
    }
    return fewest;
  }

  private int fewestAfterAiming(int[] hp, boolean[] struck, int hit) {
    if (hit == Math.min(HITS.length, hp.length)) {
      return fewestAttacks(hp);
    }
    int fewest = IMPOSSIBLE;
    for (int scv = 0; scv < hp.length; scv++) {
      if (!struck[scv]) {
        struck[scv] = true;
        hp[scv] -= HITS[hit];
        fewest = Math.min(fewest, fewestAfterAiming(hp, struck, hit + 1));
        hp[scv] += HITS[hit];
        struck[scv] = false;
      }
    }
    return fewest;
  }

  /** Tries every count of nines and threes for each SCV, keeping the fewest ones for each total. */
  static boolean suffice(int attacks, int[] hp) {
    int[][] fewestOnes = new int[attacks + 1][attacks + 1];
    for (int points : hp) {
      int[][] next = new int[attacks + 1][attacks + 1];
      Arrays.stream(next).forEach(row -> Arrays.fill(row, IMPOSSIBLE));
      for (int nines = 0; 9 * nines < points + 9; nines++) {
        int rest = Math.max(0, points - 9 * nines);
        for (int threes = 0; 3 * threes < rest + 3; threes++) {
          int ones = Math.max(0, rest - 3 * threes);
          if (nines + threes + ones <= attacks) {
            extend(fewestOnes, nines, threes, ones, next);
          }
        }
      }
      fewestOnes = next;
    }
    return fewestOnes[attacks][attacks] <= attacks;
  }

  private static void extend(int[][] before, int nines, int threes, int ones, int[][] after) {
    for (int a = nines; a < after.length; a++) {
      for (int b = threes; b < after.length; b++) {
        after[a][b] = Math.min(after[a][b], before[a - nines][b - threes] + ones);
      }
    }
  }
}
