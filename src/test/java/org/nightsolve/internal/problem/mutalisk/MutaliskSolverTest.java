package org.nightsolve.internal.problem.mutalisk;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.nightsolve.internal.limit.Deadline;
import org.nightsolve.internal.problem.Dice;
import org.nightsolve.internal.problem.Shrinking;

class MutaliskSolverTest {
  private static final int[] HITS = {9, 3, 1};

  @Test
  void agreesWithExhaustiveSearchOnEveryTripleUpTo60() {
    MutaliskOracle oracle = new MutaliskOracle();
    List<String> wrong = new ArrayList<>();
    for (int triple = 0; triple < 61 * 61 * 61; triple++) {
      int[] hp = {triple % 61, triple / 61 % 61, triple / 61 / 61};
      if (solve(hp) != oracle.fewestAttacks(hp)) {
        wrong.add(Arrays.toString(hp));
      }
    }
    assertThat(wrong).isEmpty();
  }

  /** This also vouches for counting hits in place of ordering them, as the next test does. */
  @Test
  void agreesWithExhaustiveSearchOnFourOrFiveScvs() {
    MutaliskOracle oracle = new MutaliskOracle();
    for (int seed = 0; seed < 1000; seed++) {
      Dice dice = new Dice(seed, 0);
      int[] hp = nudged(damageOf(dice.between(1, 5), 1, dice.between(4, 5), dice), dice);
      assertThat(solve(hp)).as(Arrays.toString(hp)).isEqualTo(oracle.fewestAttacks(hp));
      checkByCounting(hp);
    }
  }

  @ParameterizedTest
  @CsvSource({"6000, 2, 8, 14", "2000, 12, 40, 16", "200, 3, 20, 70"})
  void agreesWithCountingOnTightSets(int instances, int leastScvs, int mostScvs, int mostAttacks) {
    for (int seed = 0; seed < instances; seed++) {
      Dice dice = new Dice(seed, mostAttacks);
      int scvs = dice.between(leastScvs, mostScvs);
      checkByCounting(nudged(damageOf(dice.between(1, mostAttacks), 1, scvs, dice), dice));
    }
  }

  /**
   * Too rare for the seeded sets: a hit point short of all threes, and five SCVs short of turns.
   */
  @ParameterizedTest
  @CsvSource({
    "28 12 11 1, 4",
    "29 21 14 1, 5",
    "37 22 17 2, 6",
    "106 83 56 2, 19",
    "8 8 8 6 6, 4",
    "8 6 6 6 6, 4"
  })
  void getsTheNarrowestCornersRight(String hitPoints, int attacks) {
    int[] hp = Arrays.stream(hitPoints.split(" ")).mapToInt(Integer::parseInt).toArray();
    assertThat(solve(hp)).isEqualTo(attacks);
    checkByCounting(hp);
  }

  /** Attacks that wasted nothing cannot be bettered, and leave no room for one more point. */
  @Test
  void findsAPlanWithoutWasteAtAnyScale() {
    for (int seed = 0; seed < 3000; seed++) {
      Dice dice = new Dice(seed, 1);
      int volleys = dice.skewed(1, 100);
      int repeats = dice.skewed(1, 999_999_999 / 9 / volleys);
      int[] hp = damageOf(volleys, repeats, dice.skewed(3, 100), dice);
      assertThat(solve(hp)).as(Arrays.toString(hp)).isEqualTo(volleys * repeats);
      hp[dice.below(hp.length)]++;
      assertThat(solve(hp)).as(Arrays.toString(hp)).isEqualTo(volleys * repeats + 1);
    }
  }

  @Test
  void countsMoreAttacksThanAnIntHolds() {
    int[] hp = new int[1300];
    Arrays.fill(hp, 1_000_000_000);
    assertThat(solve(hp)).isEqualTo(100_000_000_000L);
  }

  private static void checkByCounting(int[] hp) {
    int attacks = (int) solve(hp);
    assertThat(MutaliskOracle.suffice(attacks, hp)).as(Arrays.toString(hp)).isTrue();
    assertThat(attacks > 0 && MutaliskOracle.suffice(attacks - 1, hp))
        .as(Arrays.toString(hp))
        .isFalse();
  }

  /**
   * Up to three favourites are hit by every attack, mostly with the same kind of hit. Their turns
   * then run out, which is where handing out hits greedily goes wrong.
   */
  private static int[] damageOf(int volleys, int repeats, int scvs, Dice dice) {
    int[] hp = new int[scvs];
    int struck = Math.min(HITS.length, scvs);
    int favourites = dice.between(0, struck);
    int steadiness = dice.skewed(1, 16);
    int[] usualHits = dice.order(HITS.length);
    for (int volley = 0; volley < volleys; volley++) {
      int[] hits = dice.oneIn(steadiness) ? dice.order(HITS.length) : usualHits;
      long[] others = dice.distinct(struck - favourites, (long) scvs - favourites);
      for (int i = 0; i < struck; i++) {
        int scv = i < favourites ? i : favourites + (int) others[i - favourites];
        hp[scv] += HITS[hits[i]] * repeats;
      }
    }
    return Shrinking.picked(hp, dice.order(scvs));
  }

  /** A little off, so that some hits are partly wasted or just fall short. */
  private static int[] nudged(int[] hp, Dice dice) {
    for (int nudges = dice.below(hp.length + 2); nudges > 0; nudges--) {
      int scv = dice.below(hp.length);
      hp[scv] = Math.max(0, hp[scv] + dice.between(dice.oneIn(4) ? -8 : -2, 1));
    }
    return hp;
  }

  private static long solve(int[] hp) {
    return new MutaliskInstance(hp).solve(Deadline.NONE).longValueExact();
  }
}
