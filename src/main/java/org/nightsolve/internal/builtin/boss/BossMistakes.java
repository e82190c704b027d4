package org.nightsolve.internal.builtin.boss;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import org.nightsolve.internal.base.Deadline;
import org.nightsolve.internal.builtin.Mistake;
import org.nightsolve.internal.builtin.boss.BossInstance.Cell;
import org.nightsolve.internal.builtin.boss.BossInstance.Player;

/** Wrong solvers of boss, each in O(cells). */
final class BossMistakes {
  private static final int[][] ALL_AROUND = {
    {-1, 0}, {1, 0}, {0, -1}, {0, 1}, {-1, -1}, {-1, 1}, {1, -1}, {1, 1}
  };
  private static final int LAST_OF_1000 = 999;

  static final List<Mistake> ALL =
      List.of(
          mistake(
              "counts-walled-off",
              "Counts a walled-off player, in programs whose table of distances starts at 0.",
              BossMistakes::countsWalledOff),
          mistake(
              "damage-in-32-bits",
              "Multiplies dps by the wait for the next player in an int, as C and Java programs"
                  + " do.",
              BossMistakes::damageIn32Bits),
          mistake(
              "loots-at-death",
              "Counts a player who arrives as the boss dies, in loops that run while HP >= 0.",
              raid -> looters(raid.withHp(raid.hp() + 1))),
          mistake(
              "dies-too-soon",
              "Lets a boss with one hit point left be dead, for those who round the time down.",
              raid -> looters(raid.withHp(raid.hp() - 1))),
          mistake(
              "one-at-a-time",
              "Stops at the killing hit, in simulations, so others of that second get no loot.",
              BossMistakes::oneAtATime),
          mistake(
              "b-is-the-boss",
              "Takes player b for the boss, in programs that ignore case.",
              BossMistakes::bIsTheBoss),
          mistake(
              "x-is-a-wall",
              "Takes player x for a wall, in programs that ignore case.",
              raid ->
                  without(raid, player(raid, 'x').map(Player::cell).stream().toList()::contains)),
          mistake(
              "first-letters",
              "Has room for the first P letters only, for those who go by the examples.",
              BossMistakes::firstLetters),
          mistake(
              "listed-in-order",
              "Skips the letters in the list, for those who expect it in alphabetical order.",
              BossMistakes::listedInOrder),
          mistake(
              "ignores-walls",
              "Takes rows plus columns for the distance, for those who leave out the search.",
              raid ->
                  looters(
                      raid,
                      player ->
                          Math.abs(player.cell().row() - raid.boss().row())
                              + Math.abs(player.cell().column() - raid.boss().column()))),
          mistake(
              "diagonal-steps",
              "Walks in eight directions, in searches that are copied from another problem.",
              raid -> looters(raid, search(raid, ALL_AROUND, cell -> true))),
          mistake(
              "players-block",
              "Walks only on dots, so players are in each other's way: a test of == '.' for !="
                  + " 'X'.",
              BossMistakes::playersBlock),
          mistake(
              "square-map",
              "Mixes up M and N, which those who test on square maps never notice.",
              BossMistakes::squareMap),
          mistake(
              "short-walks",
              "Gives up after 100,000 steps, for those who forget how long a winding path can be.",
              BossMistakes::shortWalks),
          mistake(
              "room-for-999-rows",
              "Loses row 1000, in programs that count from 1 in an array of 1000.",
              raid -> without(raid, cell -> cell.row() == LAST_OF_1000)),
          mistake(
              "room-for-999-columns",
              "Loses column 1000, in C programs that leave no room for the end of a string.",
              raid -> without(raid, cell -> cell.column() == LAST_OF_1000)),
          mistake(
              "room-for-25-players",
              "Loses the 26th player, in programs that size an array by 'z' - 'a'.",
              raid -> looters(raid.withPlayers(raid.players().stream().limit(25).toList()))));

  private BossMistakes() {}

  private static Mistake mistake(
      String name, String description, ToDoubleFunction<BossInstance> solver) {
    return Mistake.inEachCase(BossInstance.class, name, description, solver);
  }

  private static int countsWalledOff(BossInstance raid) {
    ToIntFunction<Player> distance = distances(raid);
    return looters(raid, player -> Math.max(0, distance.applyAsInt(player)));
  }

  private static int damageIn32Bits(BossInstance raid) {
    ToIntFunction<Player> distance = distances(raid);
    int hp = (int) raid.hp();
    int dps = 0;
    int time = 0;
    int looters = 0;
    for (Player player : Fight.byArrival(raid, distance)) {
      hp -= dps * (distance.applyAsInt(player) - time);
      if (hp <= 0) {
        break;
      }
      time = distance.applyAsInt(player);
      dps += player.dps();
      looters++;
    }
    return looters;
  }

  private static int oneAtATime(BossInstance raid) {
    ToIntFunction<Player> distance = distances(raid);
    List<Player> looters = new ArrayList<>();
    for (Player player : Fight.byArrival(raid, distance)) {
      long afterThisSecond = distance.applyAsInt(player) + 1L;
      long dealt =
          looters.stream()
              .mapToLong(other -> other.dps() * (afterThisSecond - distance.applyAsInt(other)))
              .sum();
      if (dealt < raid.hp()) {
        looters.add(player);
      }
    }
    return looters.size();
  }

  private static int bIsTheBoss(BossInstance raid) {
    Cell boss = player(raid, 'b').map(Player::cell).orElse(raid.boss());
    List<Player> others = raid.players().stream().filter(player -> player.id() != 'b').toList();
    return looters(new BossInstance(raid.terrain(), boss, others, raid.hp()));
  }

  private static int firstLetters(BossInstance raid) {
    int end = 'a' + raid.players().size();
    return raid.players().stream().anyMatch(player -> player.id() >= end)
        ? Mistake.CRASH
        : looters(raid);
  }

  private static int listedInOrder(BossInstance raid) {
    List<Player> alphabetical =
        raid.players().stream().sorted(Comparator.comparing(Player::id)).toList();
    int[] dps = raid.players().stream().mapToInt(Player::dps).toArray();
    return looters(raid.withPlayers(alphabetical).withDps(dps));
  }

  private static int playersBlock(BossInstance raid) {
    Set<Cell> taken = raid.players().stream().map(Player::cell).collect(Collectors.toSet());
    return looters(raid, search(raid, Routes.STEPS, cell -> !taken.contains(cell)));
  }

  private static int squareMap(BossInstance raid) {
    int side = Math.min(raid.terrain().rows(), raid.terrain().columns());
    return without(raid, cell -> cell.row() >= side || cell.column() >= side);
  }

  private static int shortWalks(BossInstance raid) {
    ToIntFunction<Player> distance = distances(raid);
    Predicate<Player> near = player -> distance.applyAsInt(player) <= 100_000;
    return looters(raid.withPlayers(raid.players().stream().filter(near).toList()), distance);
  }

  /** The answer if some cells, and whoever stands on them, were not there. */
  private static int without(BossInstance raid, Predicate<Cell> lost) {
    ToIntFunction<Player> distance = search(raid, Routes.STEPS, lost.negate());
    return looters(
        raid, player -> lost.test(player.cell()) ? Routes.WALLED_OFF : distance.applyAsInt(player));
  }

  private static Optional<Player> player(BossInstance raid, char id) {
    return raid.players().stream().filter(player -> player.id() == id).findAny();
  }

  private static ToIntFunction<Player> distances(BossInstance raid) {
    return Routes.of(raid)::distance;
  }

  /** Distances under other rules, breadth first. A cell that is not passable ends a path. */
  private static ToIntFunction<Player> search(
      BossInstance raid, int[][] steps, Predicate<Cell> passable) {
    Terrain map = raid.terrain();
    int[][] distance = new int[map.rows()][map.columns()];
    Arrays.stream(distance).forEach(row -> Arrays.fill(row, Routes.WALLED_OFF));
    distance[raid.boss().row()][raid.boss().column()] = 0;
    Queue<Cell> queue = new ArrayDeque<>(List.of(raid.boss()));
    while (!queue.isEmpty()) {
      Cell from = queue.remove();
      if (!passable.test(from)) {
        continue;
      }
      for (int[] step : steps) {
        int row = from.row() + step[0];
        int column = from.column() + step[1];
        boolean onMap = row >= 0 && row < map.rows() && column >= 0 && column < map.columns();
        if (onMap && distance[row][column] == Routes.WALLED_OFF && map.isOpen(row, column)) {
          distance[row][column] = distance[from.row()][from.column()] + 1;
          queue.add(new Cell(row, column));
        }
      }
    }
    return player -> distance[player.cell().row()][player.cell().column()];
  }

  private static int looters(BossInstance raid, ToIntFunction<Player> distance) {
    return Fight.of(raid, distance).looters();
  }

  private static int looters(BossInstance raid) {
    return raid.solve(Deadline.NONE).intValue();
  }
}
