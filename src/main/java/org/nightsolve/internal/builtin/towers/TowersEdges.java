package org.nightsolve.internal.builtin.towers;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import org.nightsolve.internal.builtin.Instance;
import org.nightsolve.internal.builtin.Limits;

/**
 * The edge tests of towers. The judge forgives an error of 1%, so each test keeps the sum small
 * beside what it is about, and lists last a tower that fires.
 */
final class TowersEdges {
  private static final int MAX_TOWERS = Limits.JUDGE.max(TowersProblem.COUNT);

  private TowersEdges() {}

  static List<List<Instance>> all() {
    return Stream.of(
            // The least of everything.
            towers(1, 1, 0, 0, new int[][] {{0, 1}}),
            // 1.75 needs both decimals, and the tower on a diagonal is out of reach.
            towers(1, 1, 0, 1000, new int[][] {{3, 998}, {2, 999}, {1, 999}, {0, 999}}),
            // Steps of exactly R, steps a thousandth longer, and a tower that is cut off.
            towers(500, 7, 0, 0, new int[][] {{500, 1}, {0, 1000}, {800, 401}, {300, 400}}),
            // Nothing can fire, though the towers reach each other.
            towers(5, 9, 20, 20, new int[][] {{24, 24}, {25, 21}, {28, 25}}),
            // Two groups that only the enemy joins, the second of them a triangle.
            towers(
                5,
                3,
                30,
                20,
                new int[][] {{15, 20}, {20, 20}, {25, 20}, {42, 24}, {39, 20}, {38, 24}, {35, 20}}),
            lattice(4, 3, 3, 5),
            lattice(7, 10, 15, 99),
            // Fifty that fire, from all four sides of the field.
            fifty(
                500,
                500,
                500,
                i -> new int[] {200 + 12 * i, 700 - 9 * i},
                new int[][] {{0, 500}, {500, 0}, {500, 1000}, {1000, 500}}),
            // Fifty that depend on the last, out to the far corners.
            fifty(
                500,
                1000,
                1000,
                i -> new int[] {7 * i + 1, 3 * i},
                new int[][] {
                  {0, 0}, {0, 1000}, {1000, 0}, {300, 300}, {300, 900}, {1000, 200}, {700, 600}
                }),
            // The longest chain, from its far end.
            fifty(20, 1000, 0, i -> new int[] {20 * i, 0}, new int[][] {}),
            // A chain of ten, and at its end a crowd that adds 2% between them.
            fifty(
                50,
                0,
                500,
                i -> i < 40 ? new int[] {510 + i % 8, 498 + i / 8} : new int[] {50 * (50 - i), 500},
                new int[][] {}))
        .map(List::<Instance>of)
        .toList();
  }

  /** A square with the enemy at a corner, where many routes of different lengths cross. */
  private static TowersInstance lattice(int side, int spacing, int reach, int energy) {
    int[][] points = new int[side * side - 1][];
    Arrays.setAll(points, i -> new int[] {100 + i % side * spacing, 200 + i / side * spacing});
    return towers(reach, energy, 100 + (side - 1) * spacing, 200 + (side - 1) * spacing, points);
  }

  /** The most towers, with the most energy: the given ones last, and others by a rule before. */
  private static TowersInstance fifty(
      int reach, int enemyX, int enemyY, IntFunction<int[]> rule, int[][] last) {
    int[][] points = new int[MAX_TOWERS][];
    int first = MAX_TOWERS - last.length;
    Arrays.setAll(points, i -> i < first ? rule.apply(i) : last[i - first]);
    return towers(reach, Limits.JUDGE.max(TowersProblem.ENERGY), enemyX, enemyY, points);
  }

  private static TowersInstance towers(
      int reach, int energy, int enemyX, int enemyY, int[][] points) {
    return new TowersInstance(
        reach,
        energy,
        enemyX,
        enemyY,
        Arrays.stream(points).mapToInt(point -> point[0]).toArray(),
        Arrays.stream(points).mapToInt(point -> point[1]).toArray());
  }
}
