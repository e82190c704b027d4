package org.nightsolve.internal.problem.boss;

import static org.nightsolve.internal.problem.boss.BossProblem.DPS;
import static org.nightsolve.internal.problem.boss.BossProblem.HP;
import static org.nightsolve.internal.problem.boss.BossProblem.PLAYERS;
import static org.nightsolve.internal.problem.boss.BossProblem.ROWS;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.IntSupplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.nightsolve.internal.problem.Dice;
import org.nightsolve.internal.problem.Generator;
import org.nightsolve.internal.problem.Instance;
import org.nightsolve.internal.problem.Limits;
import org.nightsolve.internal.problem.Shape;
import org.nightsolve.internal.problem.boss.BossInstance.Cell;
import org.nightsolve.internal.problem.boss.BossInstance.Player;

/** Makes fights: a map's sides, a {@link MapDrawing}, its players, and the boss's hit points. */
final class BossGenerator implements Generator {
  private static final int LEAST_SIDE = Limits.JUDGE.least(ROWS);
  private static final int JUDGE_SIDE = Limits.JUDGE.most(ROWS);
  private static final int LEAST_HP = Limits.JUDGE.least(HP);
  private static final int LETTERS = Limits.JUDGE.most(PLAYERS);

  private record Sides(int rows, int columns) {}

  /** The boss and one player. */
  @Override
  public int leastSize() {
    return 2;
  }

  @Override
  public int leastJudgeSize() {
    return LEAST_SIDE * LEAST_SIDE;
  }

  @Override
  public int judgeSize() {
    return JUDGE_SIDE * JUDGE_SIDE;
  }

  @Override
  public int mostSize() {
    return BossProblem.MOST_CELLS;
  }

  @Override
  public List<Instance> generate(Shape shape, int size, Dice dice) {
    Limits limits = Limits.forSize(size, this);
    Sides sides = sides(size, shape == Shape.WORST || limits == Limits.ACCEPTED, dice);
    int mostPlayers = Math.min(LETTERS, size - 1);
    return List.of(
        switch (shape) {
          case RANDOM -> random(sides, dice.between(1, mostPlayers), limits, dice);
          case TIES ->
              tied(sides, dice.skewed(Math.min(2, mostPlayers), mostPlayers), limits, dice);
          case WORST ->
              dice.oneIn(3) ? overkill(sides, limits, dice) : endless(sides, limits, dice);
        });
  }

  @Override
  public Stream<List<Instance>> simpler(List<Instance> cases) {
    return BossShrinker.simpler((BossInstance) cases.get(0)).map(List::of);
  }

  /** Of the most cells up to the size that sides within the limits can make. */
  private Sides sides(int size, boolean squarest, Dice dice) {
    int least = size < leastJudgeSize() ? 1 : LEAST_SIDE;
    int most = Limits.forSize(size, this).most(ROWS);
    int[] shorter =
        IntStream.rangeClosed(least, (int) StrictMath.sqrt(size))
            .filter(side -> size % side == 0 && size / side <= most)
            .toArray();
    if (shorter.length == 0) {
      return sides(size - 1, squarest, dice);
    }
    int side = shorter[squarest ? shorter.length - 1 : dice.below(shorter.length)];
    return dice.oneIn(2) ? new Sides(side, size / side) : new Sides(size / side, side);
  }

  private static BossInstance random(Sides sides, int count, Limits limits, Dice dice) {
    MapDrawing map = MapDrawing.scattered(sides.rows, sides.columns, count, dice);
    int mostDps = dice.skewed(1, limits.most(DPS));
    List<Player> players = players(map, letters(dice), () -> dice.between(1, mostDps));
    // Hit points far above what the players deal on their way would let them all loot.
    long enough = (long) mostDps * count * (sides.rows + sides.columns) / 4;
    long hp = Math.min(limits.mostLong(HP), LEAST_HP + dice.below(enough + 1));
    return new BossInstance(map.terrain(), map.boss(), players, hp);
  }

  /** The boss dies exactly as some player arrives, or is then alive by one point. */
  private static BossInstance tied(Sides sides, int count, Limits limits, Dice dice) {
    MapDrawing map =
        dice.oneIn(3)
            ? MapDrawing.scattered(sides.rows, sides.columns, count, dice)
            : MapDrawing.fenced(sides.rows, sides.columns, count, dice);
    List<Character> letters = letters(dice);
    // In another case, these two are the boss and a wall.
    for (char lookalike : new char[] {'b', 'x'}) {
      if (dice.oneIn(2)) {
        Collections.swap(letters, letters.indexOf(lookalike), dice.below(count));
      }
    }
    long affordable = limits.mostLong(HP) / count / (sides.rows + sides.columns);
    int mostDps = dice.skewed(LEAST_HP, (int) Math.min(limits.most(DPS), LEAST_HP + affordable));
    List<Player> players = players(map, letters, () -> dice.between(LEAST_HP, mostDps));
    int spare = dice.below(2);
    long[] ties =
        Arrival.allOf(new BossInstance(map.terrain(), map.boss(), players, LEAST_HP)).stream()
            .mapToLong(arrival -> arrival.damageBefore() + spare)
            .filter(hp -> hp >= LEAST_HP && hp <= limits.mostLong(HP))
            .toArray();
    long hp = ties.length == 0 ? LEAST_HP : ties[dice.below(ties.length)];
    return new BossInstance(map.terrain(), map.boss(), players, hp);
  }

  /** The longest walk, and then the longest fight. */
  private static BossInstance endless(Sides sides, Limits limits, Dice dice) {
    MapDrawing map = MapDrawing.farApart(sides.rows, sides.columns, LETTERS, dice);
    List<Player> players = players(map, letters(dice), () -> 1);
    return new BossInstance(map.terrain(), map.boss(), players, limits.mostLong(HP));
  }

  /** Strong players far apart, whose damage up to the last arrival is too much for 32 bits. */
  private static BossInstance overkill(Sides sides, Limits limits, Dice dice) {
    MapDrawing map = MapDrawing.strungOut(sides.rows, sides.columns, LETTERS, dice);
    List<Player> players = players(map, letters(dice), () -> dice.within(limits, DPS));
    return new BossInstance(map.terrain(), map.boss(), players, limits.mostLong(HP));
  }

  private static List<Character> letters(Dice dice) {
    List<Character> letters = new ArrayList<>();
    for (int letter : dice.order(LETTERS)) {
      letters.add((char) ('a' + letter));
    }
    return letters;
  }

  private static List<Player> players(MapDrawing map, List<Character> letters, IntSupplier dps) {
    List<Player> players = new ArrayList<>();
    for (Cell cell : map.players()) {
      players.add(new Player(letters.get(players.size()), cell, dps.getAsInt()));
    }
    return players;
  }
}
