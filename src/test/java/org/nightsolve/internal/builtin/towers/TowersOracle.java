package org.nightsolve.internal.builtin.towers;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayDeque;
import java.util.Queue;

/** The statement taken literally: a search over all pairs, and a sum of exact decimals. */
final class TowersOracle {
  static final int CUT_OFF = -1;

  private TowersOracle() {}

  static int[] hops(TowersInstance towers) {
    int[] x = towers.x();
    int[] y = towers.y();
    int[] hops = new int[towers.size()];
    Queue<Integer> queue = new ArrayDeque<>();
    for (int tower = 0; tower < hops.length; tower++) {
      hops[tower] = CUT_OFF;
      if (within(towers.reach(), x[tower], y[tower], towers.enemyX(), towers.enemyY())) {
        hops[tower] = 0;
        queue.add(tower);
      }
    }
    while (!queue.isEmpty()) {
      int relay = queue.remove();
      for (int tower = 0; tower < hops.length; tower++) {
        if (hops[tower] == CUT_OFF
            && within(towers.reach(), x[tower], y[tower], x[relay], y[relay])) {
          hops[tower] = hops[relay] + 1;
          queue.add(tower);
        }
      }
    }
    return hops;
  }

  static BigDecimal damage(int energy, int[] hops) {
    BigDecimal sum = BigDecimal.ZERO;
    for (int count : hops) {
      if (count != CUT_OFF) {
        sum = sum.add(BigDecimal.valueOf(energy).multiply(new BigDecimal("0.5").pow(count)));
      }
    }
    BigDecimal rounded = sum.setScale(9, RoundingMode.HALF_EVEN).stripTrailingZeros();
    return rounded.setScale(Math.max(1, rounded.scale()));
  }

  static boolean within(long reach, long x, long y, long otherX, long otherY) {
    return (x - otherX) * (x - otherX) + (y - otherY) * (y - otherY) <= reach * reach;
  }
}
