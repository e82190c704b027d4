package org.nightsolve.internal.builtin.mutalisk;

import java.util.Arrays;
import java.util.List;
import org.nightsolve.internal.builtin.Instance;

/**
 * The edge tests of mutalisk. In each, the last SCV adds an attack to the answer. A wrong program
 * is often right on all but a few triples, which depend on the order of its attacks. These triples
 * were found by a search: they fail the most such programs, and every program that has one wrong
 * number in its table of attacks.
 */
final class MutaliskEdges {
  private static final int[][] HIT_POINTS = {
    {1},
    {10},
    {60},
    {9, 4},
    {21, 60},
    {9, 3, 2},
    {13, 1, 49},
    {29, 11, 60},
    {41, 31, 32},
    {15, 27, 23},
    {60, 6, 60},
    {35, 13, 54},
    {9, 59, 60},
    {60, 60, 60}
  };

  private MutaliskEdges() {}

  static List<List<Instance>> all() {
    return Arrays.stream(HIT_POINTS)
        .map(hp -> List.<Instance>of(new MutaliskInstance(hp)))
        .toList();
  }
}
