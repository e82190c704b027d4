package org.nightsolve.internal.builtin.mutalisk;

import java.util.BitSet;
import java.util.function.IntPredicate;

/**
 * How many hits of each kind every SCV takes: an {@link Allotment}, spelt out for the SCVs that it
 * only knows as a pool.
 *
 * <p>Invariant: kinds are handed out from the heaviest down, and a hit only to an SCV that the
 * earlier ones leave alive. So no hit of an SCV can be spared, and in whatever order they land,
 * only the last destroys it.
 *
 * <p>Time and space O(N).
 */
final class Hits {
  /** The kinds of hit, in the order of an attack's targets. */
  static final int KINDS = 3;

  private static final int NINE = 0;
  private static final int THREE = 1;
  private static final int ONE = 2;
  private static final int[] DAMAGE = {9, 3, 1};

  /** By kind and SCV. The ones start as the hit points, and shrink as heavier hits replace them. */
  private final int[][] counts;

  private Hits(int[] hp) {
    this.counts = new int[][] {new int[hp.length], new int[hp.length], hp.clone()};
  }

  static Hits of(int[] hp, Army army, Allotment allotment) {
    Hits hits = new Hits(hp);
    BitSet strongest = new BitSet();
    long spareThrees = allotment.attacks();
    for (int place = 0; place < army.strongest().length; place++) {
      int scv = army.strongest()[place];
      strongest.set(scv);
      hits.give(NINE, scv, allotment.nines(place));
      hits.give(THREE, scv, allotment.forcedThrees(place));
      spareThrees -= allotment.forcedThrees(place);
    }
    hits.handOut(NINE, allotment.poolNines(), scv -> !strongest.get(scv));
    hits.handOut(THREE, spareThrees, scv -> true);
    return hits;
  }

  static int damage(int kind) {
    return DAMAGE[kind];
  }

  int scvs() {
    return counts[ONE].length;
  }

  int count(int kind, int scv) {
    return counts[kind][scv];
  }

  /** Gives hits where they do the most damage: whole ones first, then to the largest rests. */
  private void handOut(int kind, long count, IntPredicate eligible) {
    long spare = count;
    for (int useful = DAMAGE[kind]; useful > 0; useful--) {
      for (int scv = 0; scv < scvs() && spare > 0; scv++) {
        if (counts[ONE][scv] >= useful && eligible.test(scv)) {
          long given = Math.min(spare, counts[ONE][scv] / useful);
          give(kind, scv, given);
          spare -= given;
        }
      }
    }
  }

  private void give(int kind, int scv, long count) {
    counts[kind][scv] += (int) count;
    counts[ONE][scv] = (int) Math.max(0, counts[ONE][scv] - count * DAMAGE[kind]);
  }
}
