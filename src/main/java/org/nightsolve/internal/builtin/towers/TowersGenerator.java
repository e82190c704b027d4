package org.nightsolve.internal.builtin.towers;

import static org.nightsolve.internal.builtin.towers.TowersProblem.COUNT;
import static org.nightsolve.internal.builtin.towers.TowersProblem.ENERGY;
import static org.nightsolve.internal.builtin.towers.TowersProblem.REACH;
import static org.nightsolve.internal.builtin.towers.TowersProblem.TOWER_X;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.nightsolve.internal.builtin.Generator;
import org.nightsolve.internal.builtin.Instance;
import org.nightsolve.internal.builtin.Limits;
import org.nightsolve.internal.builtin.SeededRandom;
import org.nightsolve.internal.builtin.Shape;
import org.nightsolve.internal.builtin.parse.Field;

/** Makes towers. Point 0 of a layout is the enemy, and the others are the towers. */
final class TowersGenerator implements Generator {
  /** Two legs and the hypotenuse. The first gives steps along the axes only. */
  private static final int[][] TRIANGLES = {
    {1, 0, 1}, {3, 4, 5}, {3, 4, 5}, {5, 12, 13}, {8, 15, 17}, {7, 24, 25}, {20, 21, 29}
  };

  /** After so many steps that found no free spot, a tower goes anywhere. */
  private static final int MAX_STEPS_TRIED = 8;

  private record Layout(int reach, int[] x, int[] y) {
    Layout(int reach, int towers) {
      this(reach, new int[towers + 1], new int[towers + 1]);
    }
  }

  @Override
  public Field sizes() {
    return COUNT;
  }

  @Override
  public List<Instance> generate(Shape shape, int size, SeededRandom random) {
    Limits limits = Limits.forSize(size, this);
    Layout layout =
        switch (shape) {
          case RANDOM -> scattered(size, limits, random);
          case TIES -> grown(size, limits, random);
          case WORST -> rings(size, limits, random);
        };
    // Only a small energy makes halving in whole numbers err by more than the tolerance.
    int energy =
        shape == Shape.TIES ? random.skewed(1, limits.max(ENERGY)) : random.within(limits, ENERGY);
    int[] order = random.order(size);
    int[] x = new int[size];
    int[] y = new int[size];
    for (int i = 0; i < size; i++) {
      x[i] = layout.x[order[i] + 1];
      y[i] = layout.y[order[i] + 1];
    }
    return List.of(new TowersInstance(layout.reach, energy, layout.x[0], layout.y[0], x, y));
  }

  @Override
  public List<List<Instance>> edgeTests() {
    return TowersEdges.all();
  }

  @Override
  public Stream<List<Instance>> simpler(List<Instance> cases) {
    return TowersShrinker.simpler((TowersInstance) cases.get(0)).map(List::of);
  }

  /** Anywhere in a square, with a reach that gives a tower from about 3 to 30 neighbours. */
  private static Layout scattered(int size, Limits limits, SeededRandom random) {
    int root = (int) StrictMath.sqrt(size) + 1;
    int side = random.between(root, width(limits) + 1);
    long reach = (long) side * random.between(10, 30) / (10L * root);
    Layout layout = new Layout((int) Math.min(reach, limits.max(REACH)), size);
    int left = limits.min(TOWER_X) + random.between(0, width(limits) + 1 - side);
    int bottom = limits.min(TOWER_X) + random.between(0, width(limits) + 1 - side);
    long[] spots = random.distinct(size + 1, (long) side * side);
    for (int i = 0; i <= size; i++) {
      layout.x[i] = left + (int) (spots[i] % side);
      layout.y[i] = bottom + (int) (spots[i] / side);
    }
    return layout;
  }

  /**
   * Each tower is a step from an earlier point. A chain steps from the last one and never turns
   * back; a thicket steps any way from any, so that routes of different lengths cross.
   */
  private static Layout grown(int size, Limits limits, SeededRandom random) {
    boolean chain = random.oneIn(3);
    int[] triangle = TRIANGLES[random.below(TRIANGLES.length)];
    int longest = Math.min(limits.max(REACH), width(limits) / (chain ? size : 2));
    int scale = random.skewed(1, Math.max(1, longest / triangle[2]));
    Layout layout = new Layout(scale * triangle[2], size);
    int most = limits.max(TOWER_X);
    layout.x[0] = chain ? limits.min(TOWER_X) : random.within(limits, TOWER_X);
    layout.y[0] = chain ? most : random.within(limits, TOWER_X);
    for (int point = 1, tried = 0; point <= size; ) {
      int from = chain && tried == 0 ? point - 1 : random.below(point);
      int[] step = step(triangle, scale, chain ? 2 * size : 6, random);
      long x = layout.x[from] + (long) step[0] * (chain ? 1 : random.sign());
      long y = layout.y[from] + (long) step[1] * (chain ? -1 : random.sign());
      if (tried++ >= MAX_STEPS_TRIED) {
        x = random.within(limits, TOWER_X);
        y = random.within(limits, TOWER_X);
      }
      if (isFree(layout, point, x, y, limits)) {
        layout.x[point] = (int) x;
        layout.y[point++] = (int) y;
        tried = 0;
      }
    }
    return layout;
  }

  /** Mostly exactly R long; one in so many is just too long, and some are shorter. */
  private static int[] step(int[] triangle, int scale, int stepsPerMiss, SeededRandom random) {
    boolean slanted = !random.oneIn(3);
    int first = scale * (slanted ? triangle[0] : triangle[2]);
    int second = slanted ? scale * triangle[1] : 0;
    if (random.oneIn(stepsPerMiss)) {
      second++;
    } else if (random.oneIn(4)) {
      first = random.between(0, first);
      second = random.between(0, second);
    }
    return random.oneIn(2) ? new int[] {first, second} : new int[] {second, first};
  }

  /** Only the judge, with its 50 towers, rules out shared spots. */
  private static boolean isFree(Layout layout, int points, long x, long y, Limits limits) {
    return limits.allow(TOWER_X, x)
        && limits.allow(TOWER_X, y)
        && (limits == Limits.ACCEPTED
            || IntStream.range(0, points).noneMatch(i -> layout.x[i] == x && layout.y[i] == y));
  }

  /**
   * A ring of towers that all reach each other, and a ring around it that is just out of their
   * reach everywhere, so that no bounding box rules a pair out. One tower bridges the two.
   */
  private static Layout rings(int size, Limits limits, SeededRandom random) {
    Layout layout = new Layout(width(limits) / 5 * 2, size);
    int centre = limits.min(TOWER_X) + width(limits) / 2;
    int inner = layout.reach / 8;
    // Rounding moves a tower by less than 1, so a margin of 2 keeps the rings apart.
    int outer = inner + layout.reach + 2;
    int turn = random.below(360);
    layout.x[0] = centre;
    layout.y[0] = centre;
    for (int point = 1; point <= size; point++) {
      int ring = point % 2 == 0 ? outer : inner;
      int radius = point == 1 ? layout.reach / 2 : ring;
      double angle = 2 * Math.PI * (turn / 360.0 + (double) point / size);
      layout.x[point] = centre + (int) StrictMath.round(radius * StrictMath.cos(angle));
      layout.y[point] = centre + (int) StrictMath.round(radius * StrictMath.sin(angle));
    }
    return layout;
  }

  private static int width(Limits limits) {
    return limits.max(TOWER_X) - limits.min(TOWER_X);
  }
}
