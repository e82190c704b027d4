package org.nightsolve.internal.builtin.towers;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import java.util.Arrays;

/**
 * The exact sum of energy / 2^hops over towers. The counts are added as a binary fraction, from the
 * deepest level up with a carry, so a chain of N levels costs O(N).
 */
final class Damage {
  private static final int DECIMALS = 9;

  private int[] towersAtHops = new int[16];
  private int deepest;

  /** Towers come in order of their hops. */
  void addTower(int hops) {
    if (hops == towersAtHops.length) {
      towersAtHops = Arrays.copyOf(towersAtHops, 2 * hops);
    }
    towersAtHops[hops]++;
    deepest = hops;
  }

  /** Rounded half-even to nine decimals, and shown with as few as it needs, but at least one. */
  BigDecimal total(int energy) {
    BigDecimal scaled =
        new BigDecimal(sharesTimesTwoToTheDeepest().multiply(BigInteger.valueOf(energy)));
    BigDecimal scale = new BigDecimal(BigInteger.ONE.shiftLeft(deepest));
    return shortest(scaled.divide(scale, DECIMALS, RoundingMode.HALF_EVEN));
  }

  /** Without trailing zeros, but with at least one decimal. */
  static BigDecimal shortest(BigDecimal total) {
    BigDecimal shortest = total.stripTrailingZeros();
    return shortest.scale() < 1 ? shortest.setScale(1) : shortest;
  }

  private BigInteger sharesTimesTwoToTheDeepest() {
    byte[] bigEndian = new byte[(deepest + Integer.SIZE) / Byte.SIZE + 1];
    int carry = 0;
    for (int bit = 0; bit <= deepest || carry > 0; bit++) {
      carry += bit <= deepest ? towersAtHops[deepest - bit] : 0;
      bigEndian[bigEndian.length - 1 - bit / Byte.SIZE] |=
          (byte) ((carry & 1) << (bit % Byte.SIZE));
      carry >>= 1;
    }
    return new BigInteger(1, bigEndian);
  }
}
