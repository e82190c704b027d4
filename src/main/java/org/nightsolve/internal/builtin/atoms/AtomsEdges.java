package org.nightsolve.internal.builtin.atoms;

import static org.nightsolve.internal.builtin.atoms.AtomsInstance.DOWN;
import static org.nightsolve.internal.builtin.atoms.AtomsInstance.LEFT;
import static org.nightsolve.internal.builtin.atoms.AtomsInstance.RIGHT;
import static org.nightsolve.internal.builtin.atoms.AtomsInstance.UP;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.UnaryOperator;
import org.nightsolve.internal.builtin.Instance;
import org.nightsolve.internal.builtin.Limits;
import org.nightsolve.internal.builtin.SeededRandom;

/**
 * The edge tests of atoms. A program may go wrong on one side or in one direction only, so most
 * files hold a pattern in all its turns and reflections. An atom is {x, y, direction, energy}.
 */
final class AtomsEdges {
  private static final int FAR = Limits.JUDGE.max(AtomsProblem.X);
  private static final int MAX_ATOMS = Limits.JUDGE.max(AtomsProblem.COUNT);
  private static final int MAX_ENERGY = Limits.JUDGE.max(AtomsProblem.ENERGY);

  /** By direction: what a quarter turn to the left makes of it, and what negating x does. */
  private static final int[] TURNED = {LEFT, RIGHT, DOWN, UP};

  private static final int[] REFLECTED = {UP, DOWN, RIGHT, LEFT};

  private static final int[][] HALF_SECOND = {{0, 0, RIGHT, 1}, {1, 0, LEFT, MAX_ENERGY}};

  /** The latest meeting that there can be, in a corner. */
  private static final int[][] CORNER = {{-FAR, FAR, RIGHT, 3}, {FAR, -FAR, UP, 5}};

  /** Two that fly off by an edge, one behind the other, and two that then meet along that edge. */
  private static final int[][] EDGE_CELL = {
    {0, 1 - FAR, DOWN, 1}, {0, 2 - FAR, DOWN, 2}, {7, -FAR, LEFT, 4}, {-11, -FAR, RIGHT, 8}
  };

  /** Three meet, where a fourth would have come too; a fifth is a moment late. */
  private static final int[][] CROSSROADS = {
    {0, -5, UP, 1},
    {0, -2, DOWN, 2},
    {0, 6, DOWN, 4},
    {-5, 0, RIGHT, 8},
    {0, 5, DOWN, 16},
    {5, 0, LEFT, 32}
  };

  /** A half second decides who meets whom: the atom from below finds nobody. */
  private static final int[][] JUST_BEFORE = {
    {2, -2, UP, 1}, {9, 0, LEFT, 2}, {0, 0, RIGHT, 4}, {3, 0, LEFT, 8}
  };

  private static final int[][] FOUR_WAY = {
    {-2, 1, RIGHT, 1}, {4, 1, LEFT, 2}, {1, -2, UP, 4}, {1, 4, DOWN, 8}
  };

  private AtomsEdges() {}

  static List<List<Instance>> all() {
    return List.of(
        List.of(atoms(HALF_SECOND)),
        leftovers(),
        everyWay(CORNER),
        everyWay(EDGE_CELL),
        everyWay(CROSSROADS),
        everyWay(JUST_BEFORE),
        crowds(),
        List.of(allPaired(), atoms(FOUR_WAY)));
  }

  /** Each case would meet what the one before leaves behind, in a list or on a grid. */
  private static List<Instance> leftovers() {
    return List.of(
        atoms(FOUR_WAY),
        atoms(FOUR_WAY),
        atoms(FOUR_WAY[0]),
        atoms(FOUR_WAY[1]),
        atoms(new int[] {FAR, 1, RIGHT, 9}, new int[] {-FAR, 1, LEFT, 7}),
        atoms(
            new int[] {FAR, -2, UP, 1},
            new int[] {FAR, 4, DOWN, 2},
            new int[] {-FAR, -2, UP, 4},
            new int[] {-FAR, 4, DOWN, 8}),
        atoms(HALF_SECOND));
  }

  /** Small squares so full that many collisions share a moment, and depend on earlier ones. */
  private static List<Instance> crowds() {
    List<Instance> cases = new ArrayList<>();
    for (int radius = 2; radius <= 8; radius++) {
      Swarm swarm =
          new Swarm(2 * radius * radius, radius, Limits.JUDGE, new SeededRandom(0, radius));
      swarm.offerAnywhere();
      while (!swarm.isFull()) {
        swarm.offerAmbush();
        swarm.offerAnywhere();
      }
      cases.add(swarm.atoms());
    }
    return cases;
  }

  /** The greatest total: a pair in each of 500 rows, all soon gone, so that simulating is quick. */
  private static Instance allPaired() {
    int[][] atoms = new int[MAX_ATOMS][];
    for (int pair = 0; pair < MAX_ATOMS / 2; pair++) {
      int y = 4 * pair - FAR;
      atoms[pair] = new int[] {y, y, RIGHT, MAX_ENERGY};
      atoms[MAX_ATOMS - 1 - pair] = new int[] {y + 1 + pair % 4, y, LEFT, MAX_ENERGY};
    }
    return atoms(atoms);
  }

  private static List<Instance> everyWay(int[][] pattern) {
    List<Instance> cases = new ArrayList<>();
    int[][] turned = pattern;
    for (int turn = 0; turn < Swarm.DIRECTIONS; turn++) {
      cases.add(atoms(turned));
      cases.add(atoms(mapped(turned, a -> new int[] {-a[0], a[1], REFLECTED[a[2]], a[3]})));
      turned = mapped(turned, a -> new int[] {-a[1], a[0], TURNED[a[2]], a[3]});
    }
    return cases;
  }

  private static int[][] mapped(int[][] atoms, UnaryOperator<int[]> change) {
    return Arrays.stream(atoms).map(change).toArray(int[][]::new);
  }

  private static Instance atoms(int[]... rows) {
    AtomsInstance atoms = AtomsInstance.withRoomFor(rows.length);
    for (int i = 0; i < rows.length; i++) {
      atoms.set(i, rows[i][0], rows[i][1], rows[i][2], rows[i][3]);
    }
    return atoms;
  }
}
