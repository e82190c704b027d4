package org.nightsolve.internal.builtin.mutalisk;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.nightsolve.internal.base.Deadline;
import org.nightsolve.internal.builtin.SeededRandom;
import org.nightsolve.internal.builtin.Shrinking;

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
      SeededRandom random = new SeededRandom(seed, 0);
      int[] hp = nudged(damageOf(random.between(1, 5), 1, random.between(4, 5), random), random);
      assertThat(solve(hp)).as(Arrays.toString(hp)).isEqualTo(oracle.fewestAttacks(hp));
      checkByCounting(hp);
    }
  }

  @ParameterizedTest
  @CsvSource({"6000, 2, 8, 14", "2000, 12, 40, 16", "200, 3, 20, 70"})
  void agreesWithCountingOnTightSets(int instances, int leastScvs, int mostScvs, int mostAttacks) {
    for (int seed = 0; seed < instances; seed++) {
      SeededRandom random = new SeededRandom(seed, mostAttacks);
      int scvs = random.between(leastScvs, mostScvs);
      checkByCounting(nudged(damageOf(random.between(1, mostAttacks), 1, scvs, random), random));
    }
  }

  /**
   * Too rare for the seeded sets: a hit point short of all threes, and five SCVs short of turns.
   * The last two are those of docs/mutalisk-proof.md, which need the second start and the
   * tie-break.
   */
  @ParameterizedTest
  @CsvSource({
    "28 12 11 1, 4",
    "29 21 14 1, 5",
    "37 22 17 2, 6",
    "106 83 56 2, 19",
    "8 8 8 6 6, 4",
    "8 6 6 6 6, 4",
    "25 12 11 1 1, 4",
    "18 18 16 12, 5"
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
      SeededRandom random = new SeededRandom(seed, 1);
      int volleys = random.skewed(1, 100);
      int repeats = random.skewed(1, 999_999_999 / 9 / volleys);
      int[] hp = damageOf(volleys, repeats, random.skewed(3, 100), random);
      assertThat(solve(hp)).as(Arrays.toString(hp)).isEqualTo(volleys * repeats);
      hp[random.below(hp.length)]++;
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
  private static int[] damageOf(int volleys, int repeats, int scvs, SeededRandom random) {
    int[] hp = new int[scvs];
    int struck = Math.min(HITS.length, scvs);
    int favourites = random.between(0, struck);
    int steadiness = random.skewed(1, 16);
    int[] usualHits = random.order(HITS.length);
    for (int volley = 0; volley < volleys; volley++) {
      int[] hits = random.oneIn(steadiness) ? random.order(HITS.length) : usualHits;
      long[] others = random.distinct(struck - favourites, (long) scvs - favourites);
      for (int i = 0; i < struck; i++) {
        int scv = i < favourites ? i : favourites + (int) others[i - favourites];
        hp[scv] += HITS[hits[i]] * repeats;
      }
    }
    return Shrinking.picked(hp, random.order(scvs));
  }

  /** A little off, so that some hits are partly wasted or just fall short. */
  private static int[] nudged(int[] hp, SeededRandom random) {
    for (int nudges = random.below(hp.length + 2); nudges > 0; nudges--) {
      int scv = random.below(hp.length);
      hp[scv] = Math.max(0, hp[scv] + random.between(random.oneIn(4) ? -8 : -2, 1));
    }
    return hp;
  }

  private static long solve(int[] hp) {
    return new MutaliskInstance(hp).solve(Deadline.NONE).longValueExact();
  }
}
