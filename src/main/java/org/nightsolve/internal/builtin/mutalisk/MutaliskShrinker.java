package org.nightsolve.internal.builtin.mutalisk;

import static org.nightsolve.internal.builtin.Shrinking.inTurn;
import static org.nightsolve.internal.builtin.Shrinking.mapped;

import java.util.Arrays;
import java.util.stream.Stream;
import org.nightsolve.internal.builtin.Shrinking;

/** Simpler SCVs. The measure is their number, and then the sum of their hit points. */
final class MutaliskShrinker {
  /** Every way to aim one attack at the first three SCVs. */
  private static final int[][] ATTACKS = {
    {9, 3, 1}, {9, 1, 3}, {3, 9, 1}, {1, 9, 3}, {3, 1, 9}, {1, 3, 9}
  };

  private MutaliskShrinker() {}

  static Stream<MutaliskInstance> simpler(MutaliskInstance scvs) {
    int[] hp = scvs.hp();
    long weight = Shrinking.weight(hp);
    Stream<int[]> weaker =
        inTurn(
            Stream.of(mapped(hp, points -> (points + 1) / 2)),
            // Taking off a whole attack keeps a tight set tight.
            Arrays.stream(ATTACKS).map(attack -> after(attack, hp)),
            Shrinking.eachTowards(1, hp));
    return inTurn(
            Shrinking.fewer(hp.length).map(kept -> Shrinking.picked(hp, kept)),
            weaker.filter(points -> Shrinking.weight(points) < weight))
        .map(MutaliskInstance::new);
  }

  private static int[] after(int[] attack, int[] hp) {
    int[] left = hp.clone();
    for (int scv = 0; scv < Math.min(attack.length, hp.length); scv++) {
      left[scv] = Math.max(0, hp[scv] - attack[scv]);
    }
    return left;
  }
}
