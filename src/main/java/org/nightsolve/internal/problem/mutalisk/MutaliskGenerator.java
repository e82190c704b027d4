package org.nightsolve.internal.problem.mutalisk;

import static org.nightsolve.internal.problem.mutalisk.MutaliskProblem.COUNT;
import static org.nightsolve.internal.problem.mutalisk.MutaliskProblem.HP;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.nightsolve.internal.problem.Dice;
import org.nightsolve.internal.problem.Generator;
import org.nightsolve.internal.problem.Instance;
import org.nightsolve.internal.problem.Limits;
import org.nightsolve.internal.problem.Shape;

/** Makes SCVs. */
final class MutaliskGenerator implements Generator {
  @Override
  public int judgeSize() {
    return Limits.JUDGE.most(COUNT);
  }

  @Override
  public int mostSize() {
    return Limits.ACCEPTED.most(COUNT);
  }

  /** Of the three sizes, only the last is hard; the others catch programs that assume it. */
  @Override
  public int usualSize(Shape shape, Dice dice) {
    return shape == Shape.WORST || dice.oneIn(2) ? judgeSize() : dice.between(1, judgeSize());
  }

  @Override
  public List<Instance> generate(Shape shape, int size, Dice dice) {
    Limits limits = Limits.forSize(size, this);
    int most = limits.most(HP);
    int[] hp =
        switch (shape) {
          case RANDOM -> drawn(size, limits.least(HP), most, dice);
          case TIES -> dice.oneIn(6) ? extremes(size, limits, dice) : tight(size, limits, dice);
          case WORST -> drawn(size, most - 2, most, dice);
        };
    return List.of(new MutaliskInstance(hp));
  }

  @Override
  public Stream<List<Instance>> simpler(List<Instance> cases) {
    return MutaliskShrinker.simpler((MutaliskInstance) cases.get(0)).map(List::of);
  }

  private static int[] drawn(int size, int least, int most, Dice dice) {
    int[] hp = new int[size];
    Arrays.setAll(hp, scv -> dice.between(least, most));
    return hp;
  }

  /** Each SCV at or next to an end of the range. */
  private static int[] extremes(int size, Limits limits, Dice dice) {
    int[] hp = new int[size];
    Arrays.setAll(
        hp,
        scv -> {
          int inward = dice.oneIn(4) ? 1 : 0;
          return dice.oneIn(2) ? limits.least(HP) + inward : limits.most(HP) - inward;
        });
    return hp;
  }

  /**
   * The damage of some attacks, so that only a plan that wastes nothing matches their number; or
   * one point more. Sometimes one SCV takes every nine, which defeats pooling the damage.
   */
  private static int[] tight(int size, Limits limits, Dice dice) {
    int[] hp = new int[size];
    int most = limits.most(HP);
    int volleys = dice.between(Math.max(1, size / 2), 4 * size + 2);
    boolean lopsided = dice.oneIn(4);
    int share = lopsided ? volleys : 16;
    int mostRepeats = dice.skewed(1, Math.max(1, most / Hits.damage(0) / share));
    for (int volley = 0; volley < volleys; volley++) {
      int repeats = dice.between(1, mostRepeats);
      long[] targets = dice.distinct(Math.min(size, Hits.KINDS), size);
      for (int hit = 0; hit < targets.length; hit++) {
        int scv = (int) (lopsided ? (targets[hit] - targets[0] + size) % size : targets[hit]);
        hp[scv] = (int) Math.min(most, hp[scv] + (long) Hits.damage(hit) * repeats);
      }
    }
    hp[dice.below(size)] += dice.oneIn(3) ? 1 : 0;
    return Arrays.stream(dice.order(size))
        .map(scv -> Math.max(limits.least(HP), Math.min(most, hp[scv])))
        .toArray();
  }
}
