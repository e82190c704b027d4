package org.nightsolve.internal.builtin.towers;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.List;
import java.util.Queue;
import java.util.function.IntToDoubleFunction;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
import org.nightsolve.internal.builtin.Mistake;

/** Wrong solvers of towers, each in O(N^2). */
final class TowersMistakes {
  private static final int CUT_OFF = -1;
  private static final int ENEMY = -1;

  static final List<Mistake> ALL =
      List.of(
          mistake(
              "strict-reach-to-enemy",
              "Tests < R for <= R, so a tower exactly R from the enemy cannot fire: a hasty"
                  + " reading.",
              t -> damage(t, hops(t, strict(t), circle(t)))),
          mistake(
              "strict-reach-between-towers",
              "Tests < R between towers only, in programs that write the distance test twice.",
              t -> damage(t, hops(t, circle(t), strict(t)))),
          mistake(
              "truncated-distance",
              "Keeps the square root in an int, as C and Java allow, so up to R + 1 is in reach.",
              t -> damageWithin(t, (dx, dy) -> (int) Math.hypot(dx, dy) <= t.reach())),
          mistake(
              "manhattan-distance",
              "Measures |dx| + |dy|, out of habit from problems on grids.",
              t -> damageWithin(t, (dx, dy) -> Math.abs(dx) + Math.abs(dy) <= t.reach())),
          mistake(
              "integer-halving",
              "Halves the energy in whole numbers, as those do who read D into an int.",
              t -> shares(t, hops -> Math.floor(share(t, hops))).sum()),
          mistake(
              "shift-overflow",
              "Divides by 1 << h, which wraps around in C and Java on a chain of over 31 towers.",
              t -> shares(t, hops -> (double) t.energy() / (1 << hops)).sum()),
          mistake(
              "one-decimal",
              "Prints one decimal, as those do who copy the form of an example such as 34.0.",
              t -> Math.round(10 * damage(t, hops(t))) / 10.0),
          mistake(
              "few-relays",
              "Stops after eight relays, for those who think the rest too small to matter.",
              t -> shares(t, hops -> hops > 8 ? 0 : share(t, hops)).sum()),
          mistake(
              "maximum-for-sum",
              "Gives the best tower's damage, for those who misread \"the greatest damage\".",
              t -> shares(t, hops -> share(t, hops)).max().orElse(0)),
          mistake(
              "counts-cut-off",
              "Lets a cut-off tower fire, in programs whose table of relays starts at 0.",
              t -> damage(t, Arrays.stream(hops(t)).map(hops -> Math.max(0, hops)).toArray())),
          mistake(
              "first-path",
              "Keeps the first chain of relays found, not the shortest, as depth-first searches"
                  + " do.",
              TowersMistakes::firstPath),
          mistake(
              "counts-each-route",
              "Adds a tower once for each neighbour that finds it, in searches that mark it late.",
              TowersMistakes::countsEachRoute),
          mistake(
              "room-for-49",
              "Loses the 50th tower, in programs that keep the enemy in the same array of 50.",
              TowersMistakes::roomFor49));

  /** Whether a step of this size is in reach. */
  private interface Reach {
    boolean covers(int dx, int dy);
  }

  private TowersMistakes() {}

  private static Mistake mistake(
      String name, String description, ToDoubleFunction<TowersInstance> solver) {
    return Mistake.inEachCase(TowersInstance.class, name, description, solver);
  }

  private static double firstPath(TowersInstance t) {
    int[] hops = new int[t.size()];
    Arrays.setAll(hops, tower -> links(t, ENEMY, tower, circle(t)) ? 0 : CUT_OFF);
    for (int tower = 0; tower < t.size(); tower++) {
      if (hops[tower] == 0) {
        descend(t, tower, hops);
      }
    }
    return damage(t, hops);
  }

  private static void descend(TowersInstance t, int from, int[] hops) {
    for (int tower = 0; tower < t.size(); tower++) {
      if (hops[tower] == CUT_OFF && links(t, from, tower, circle(t))) {
        hops[tower] = hops[from] + 1;
        descend(t, tower, hops);
      }
    }
  }

  private static double countsEachRoute(TowersInstance t) {
    int[] hops = hops(t);
    double damage = 0;
    for (int tower = 0; tower < t.size(); tower++) {
      damage += hops[tower] == 0 ? t.energy() : 0;
      for (int from = 0; from < t.size() && hops[tower] > 0; from++) {
        if (hops[from] == hops[tower] - 1 && links(t, from, tower, circle(t))) {
          damage += share(t, hops[tower]);
        }
      }
    }
    return damage;
  }

  private static double roomFor49(TowersInstance t) {
    int[] x = Arrays.copyOf(t.x(), Math.min(t.size(), 49));
    int[] y = Arrays.copyOf(t.y(), x.length);
    return damage(t, hops(new TowersInstance(t.reach(), t.energy(), t.enemyX(), t.enemyY(), x, y)));
  }

  private static Reach strict(TowersInstance t) {
    return (dx, dy) -> dx * dx + dy * dy < t.reach() * t.reach();
  }

  private static Reach circle(TowersInstance t) {
    return (dx, dy) -> dx * dx + dy * dy <= t.reach() * t.reach();
  }

  private static boolean links(TowersInstance t, int from, int tower, Reach reach) {
    return from == ENEMY
        ? reach.covers(t.x()[tower] - t.enemyX(), t.y()[tower] - t.enemyY())
        : reach.covers(t.x()[tower] - t.x()[from], t.y()[tower] - t.y()[from]);
  }

  private static int[] hops(TowersInstance t) {
    return hops(t, circle(t), circle(t));
  }

  /** Each tower's fewest relays, breadth first. */
  private static int[] hops(TowersInstance t, Reach firing, Reach relaying) {
    int[] hops = new int[t.size()];
    Arrays.fill(hops, CUT_OFF);
    Queue<Integer> queue = new ArrayDeque<>(List.of(ENEMY));
    while (!queue.isEmpty()) {
      int from = queue.remove();
      for (int tower = 0; tower < t.size(); tower++) {
        if (hops[tower] == CUT_OFF && links(t, from, tower, from == ENEMY ? firing : relaying)) {
          hops[tower] = from == ENEMY ? 0 : hops[from] + 1;
          queue.add(tower);
        }
      }
    }
    return hops;
  }

  private static double share(TowersInstance t, int hops) {
    return hops == CUT_OFF ? 0 : t.energy() / Math.pow(2, hops);
  }

  /** What each tower that is not cut off adds, by some rule of its relays. */
  private static DoubleStream shares(TowersInstance t, IntToDoubleFunction share) {
    return Arrays.stream(hops(t)).filter(hops -> hops != CUT_OFF).mapToDouble(share);
  }

  private static double damageWithin(TowersInstance t, Reach reach) {
    return damage(t, hops(t, reach, reach));
  }

  private static double damage(TowersInstance t, int[] hops) {
    return Arrays.stream(hops).mapToDouble(each -> share(t, each)).sum();
  }
}
