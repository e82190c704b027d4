package org.nightsolve.internal.builtin.towers;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.Arrays;

/**
 * The exact sum of energy / 2^hops over towers. The counts are added as a binary fraction, from the
 * deepest level up with a carry, so a chain of N levels costs O(N) and one long multiplication.
 */
final class Damage {
  private static final int DECIMALS = 9;
  private static final long TEN_TO_THE_DECIMALS = 1_000_000_000;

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
    BigInteger exact =
        sharesTimesTwoToTheDeepest().multiply(BigInteger.valueOf(energy * TEN_TO_THE_DECIMALS));
    BigInteger rounded = exact.shiftRight(deepest);
    boolean halfOrMore = deepest > 0 && exact.testBit(deepest - 1);
    if (halfOrMore && (exact.getLowestSetBit() < deepest - 1 || rounded.testBit(0))) {
      rounded = rounded.add(BigInteger.ONE);
    }
    BigDecimal total =
        rounded.bitLength() < Long.SIZE
            ? BigDecimal.valueOf(rounded.longValue(), DECIMALS)
            : new BigDecimal(rounded, DECIMALS);
    return shortest(total);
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
