package org.nightsolve.internal.builtin.boss;

import static org.nightsolve.internal.builtin.boss.BossProblem.DPS;
import static org.nightsolve.internal.builtin.boss.BossProblem.HP;
import static org.nightsolve.internal.builtin.boss.BossProblem.PLAYERS;
import static org.nightsolve.internal.builtin.boss.BossProblem.ROWS;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.nightsolve.internal.builtin.Generator;
import org.nightsolve.internal.builtin.Instance;
import org.nightsolve.internal.builtin.Limits;
import org.nightsolve.internal.builtin.SeededRandom;
import org.nightsolve.internal.builtin.Shape;
import org.nightsolve.internal.builtin.parse.Field;

/** Makes fights: a map's sides, a {@link MapDrawing}, its players, and the boss's hit points. */
final class BossGenerator implements Generator {
  private static final int MIN_SIDE = Limits.JUDGE.min(ROWS);
  private static final int JUDGE_SIDE = Limits.JUDGE.max(ROWS);
  private static final int MIN_HP = Limits.JUDGE.min(HP);
  private static final int LETTERS = Limits.JUDGE.max(PLAYERS);

  private record Sides(int rows, int columns) {}

  /** The least map holds the boss and one player. */
  @Override
  public Field sizes() {
    long least = (long) MIN_SIDE * MIN_SIDE;
    long most = (long) JUDGE_SIDE * JUDGE_SIDE;
    return new Field("the number of cells", 2, BossProblem.MAX_CELLS, least, most);
  }

  @Override
  public List<Instance> generate(Shape shape, int size, SeededRandom random) {
    Limits limits = Limits.forSize(size, this);
    Sides sides = sides(size, shape == Shape.WORST || limits == Limits.ACCEPTED, random);
    int mostPlayers = Math.min(LETTERS, size - 1);
    return List.of(
        switch (shape) {
          case RANDOM -> random(sides, random.between(1, mostPlayers), limits, random);
          case TIES ->
              tied(sides, random.skewed(Math.min(2, mostPlayers), mostPlayers), limits, random);
          case WORST ->
              random.oneIn(3) ? overkill(sides, limits, random) : endless(sides, limits, random);
        });
  }

  @Override
  public List<List<Instance>> edgeTests() {
    return BossEdges.all();
  }

  @Override
  public Stream<List<Instance>> simpler(List<Instance> cases) {
    return BossShrinker.simpler((BossInstance) cases.get(0)).map(List::of);
  }

  /** The sides of the largest map of at most this many cells whose sides are within the limits. */
  private Sides sides(int size, boolean squarest, SeededRandom random) {
    int least = size < minJudgeSize() ? 1 : MIN_SIDE;
    int most = Limits.forSize(size, this).max(ROWS);
    int[] shorter =
        IntStream.rangeClosed(least, (int) StrictMath.sqrt(size))
            .filter(side -> size % side == 0 && size / side <= most)
            .toArray();
    if (shorter.length == 0) {
      return sides(size - 1, squarest, random);
    }
    int side = shorter[squarest ? shorter.length - 1 : random.below(shorter.length)];
    return random.oneIn(2) ? new Sides(side, size / side) : new Sides(size / side, side);
  }

  private static BossInstance random(Sides sides, int count, Limits limits, SeededRandom random) {
    MapDrawing map = MapDrawing.scattered(sides.rows, sides.columns, count, random);
    int mostDps = random.skewed(1, limits.max(DPS));
    BossInstance fight = map.fight(letters(random), () -> random.between(1, mostDps));
    // Hit points far above what the players deal on their way would let them all loot.
    long enough = (long) mostDps * count * (sides.rows + sides.columns) / 4;
    return fight.withHp(Math.min(limits.maxLong(HP), MIN_HP + random.below(enough + 1)));
  }

  /** The boss dies exactly as some player arrives, or is then alive by one point. */
  private static BossInstance tied(Sides sides, int count, Limits limits, SeededRandom random) {
    MapDrawing map =
        random.oneIn(3)
            ? MapDrawing.scattered(sides.rows, sides.columns, count, random)
            : MapDrawing.fenced(sides.rows, sides.columns, count, random);
    List<Character> letters = letters(random);
    // As capitals, these two are the boss and a wall.
    for (char lookalike : new char[] {'b', 'x'}) {
      if (random.oneIn(2)) {
        Collections.swap(letters, letters.indexOf(lookalike), random.below(count));
      }
    }
    long affordable = limits.maxLong(HP) / count / (sides.rows + sides.columns);
    // With a dps of MIN_HP, even one second's damage is a valid HP.
    int mostDps = random.skewed(MIN_HP, (int) Math.min(limits.max(DPS), MIN_HP + affordable));
    BossInstance fight = map.fight(letters, () -> random.between(MIN_HP, mostDps));
    int spare = random.below(2);
    long[] ties =
        Arrival.allOf(fight).stream()
            .mapToLong(arrival -> arrival.damageBefore() + spare)
            .filter(hp -> hp >= MIN_HP && hp <= limits.maxLong(HP))
            .toArray();
    return fight.withHp(ties.length == 0 ? MIN_HP : ties[random.below(ties.length)]);
  }

  /** The longest walk, and then the longest fight. */
  private static BossInstance endless(Sides sides, Limits limits, SeededRandom random) {
    MapDrawing map = MapDrawing.farApart(sides.rows, sides.columns, LETTERS, random);
    return map.fight(letters(random), () -> 1).withHp(limits.maxLong(HP));
  }

  /** Strong players far apart, whose damage up to the last arrival is too much for 32 bits. */
  private static BossInstance overkill(Sides sides, Limits limits, SeededRandom random) {
    MapDrawing map = MapDrawing.strungOut(sides.rows, sides.columns, LETTERS, random);
    return map.fight(letters(random), () -> random.within(limits, DPS)).withHp(limits.maxLong(HP));
  }

  private static List<Character> letters(SeededRandom random) {
    List<Character> letters = new ArrayList<>();
    for (int letter : random.order(LETTERS)) {
      letters.add((char) ('a' + letter));
    }
    return letters;
  }
}
