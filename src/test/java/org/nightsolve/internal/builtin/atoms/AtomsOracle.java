package org.nightsolve.internal.builtin.atoms;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;

/** The statement taken literally: every atom moves half a step at a time. */
final class AtomsOracle {
  static final long SURVIVES = 0;

  private static final int[] STEP_X = {0, 0, -1, 1};
  private static final int[] STEP_Y = {1, -1, 0, 0};

  private record Point(long doubledX, long doubledY) {}

  private AtomsOracle() {}

  /** When each atom vanishes, in half seconds. */
  static long[] vanishingTimes(AtomsInstance atoms) {
    long[] times = new long[atoms.size()];
    // By then every atom has left the box in which they all started.
    long end = 2L * Math.max(extent(atoms.x()), extent(atoms.y()));
    for (long now = 1; now <= end; now++) {
      Map<Point, Integer> firstThere = new HashMap<>();
      for (int atom = 0; atom < times.length; atom++) {
        if (times[atom] == SURVIVES) {
          int direction = atoms.direction()[atom];
          Point point =
              new Point(
                  2L * atoms.x()[atom] + now * STEP_X[direction],
                  2L * atoms.y()[atom] + now * STEP_Y[direction]);
          Integer other = firstThere.putIfAbsent(point, atom);
          if (other != null) {
            times[atom] = now;
            times[other] = now;
          }
        }
      }
    }
    return times;
  }

  private static int extent(int[] values) {
    return Arrays.stream(values).max().orElseThrow() - Arrays.stream(values).min().orElseThrow();
  }
}
