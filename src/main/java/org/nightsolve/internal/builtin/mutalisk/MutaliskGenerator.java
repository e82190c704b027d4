package org.nightsolve.internal.builtin.mutalisk;

import static org.nightsolve.internal.builtin.mutalisk.MutaliskProblem.COUNT;
import static org.nightsolve.internal.builtin.mutalisk.MutaliskProblem.HP;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.nightsolve.internal.builtin.Generator;
import org.nightsolve.internal.builtin.Instance;
import org.nightsolve.internal.builtin.Limits;
import org.nightsolve.internal.builtin.SeededRandom;
import org.nightsolve.internal.builtin.Shape;
import org.nightsolve.internal.builtin.parse.Field;

/** Makes SCVs. */
final class MutaliskGenerator implements Generator {
  @Override
  public Field sizes() {
    return COUNT;
  }

  /** Only three SCVs are hard. One or two catch the programs that assume three. */
  @Override
  public int usualSize(Shape shape, SeededRandom random) {
    return shape == Shape.WORST || random.oneIn(2)
        ? maxJudgeSize()
        : random.between(1, maxJudgeSize());
  }

  @Override
  public List<Instance> generate(Shape shape, int size, SeededRandom random) {
    Limits limits = Limits.forSize(size, this);
    int most = limits.max(HP);
    int[] hp =
        switch (shape) {
          case RANDOM -> drawn(size, limits.min(HP), most, random);
          case TIES ->
              random.oneIn(6) ? extremes(size, limits, random) : tight(size, limits, random);
          case WORST -> drawn(size, most - 2, most, random);
        };
    return List.of(new MutaliskInstance(hp));
  }

  @Override
  public List<List<Instance>> edgeTests() {
    return MutaliskEdges.all();
  }

  @Override
  public Stream<List<Instance>> simpler(List<Instance> cases) {
    return MutaliskShrinker.simpler((MutaliskInstance) cases.get(0)).map(List::of);
  }

  private static int[] drawn(int size, int least, int most, SeededRandom random) {
    int[] hp = new int[size];
    Arrays.setAll(hp, scv -> random.between(least, most));
    return hp;
  }

  /** Each SCV at or next to an end of the range. */
  private static int[] extremes(int size, Limits limits, SeededRandom random) {
    int[] hp = new int[size];
    Arrays.setAll(
        hp,
        scv -> {
          int inward = random.oneIn(4) ? 1 : 0;
          return random.oneIn(2) ? limits.min(HP) + inward : limits.max(HP) - inward;
        });
    return hp;
  }

  /**
   * The damage of some attacks, so that only a plan that wastes nothing matches their number; or
   * one point more. Sometimes one SCV takes every nine, which defeats pooling the damage.
   */
  private static int[] tight(int size, Limits limits, SeededRandom random) {
    int[] hp = new int[size];
    int most = limits.max(HP);
    int volleys = random.between(Math.max(1, size / 2), 4 * size + 2);
    boolean lopsided = random.oneIn(4);
    int share = lopsided ? volleys : 16;
    int mostRepeats = random.skewed(1, Math.max(1, most / Hits.damage(0) / share));
    for (int volley = 0; volley < volleys; volley++) {
      int repeats = random.between(1, mostRepeats);
      long[] targets = random.distinct(Math.min(size, Hits.KINDS), size);
      for (int hit = 0; hit < targets.length; hit++) {
        int scv = (int) (lopsided ? (targets[hit] - targets[0] + size) % size : targets[hit]);
        hp[scv] = (int) Math.min(most, hp[scv] + (long) Hits.damage(hit) * repeats);
      }
    }
    hp[random.below(size)] += random.oneIn(3) ? 1 : 0;
    return Arrays.stream(random.order(size))
        .map(scv -> Math.max(limits.min(HP), Math.min(most, hp[scv])))
        .toArray();
  }
}
