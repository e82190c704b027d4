package org.nightsolve.internal.builtin.towers;

import static org.assertj.core.api.Assertions.assertThat;
import static org.nightsolve.internal.builtin.towers.TowersProblem.MAX_COORDINATE;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Arrays;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.nightsolve.internal.base.Deadline;
import org.nightsolve.internal.builtin.SeededRandom;
import org.nightsolve.internal.builtin.Shape;

class TowersSolverTest {
  @Test
  void agreesOnGeneratedTowersWithinAndPastTheJudgesLimits() {
    for (int seed = 0; seed < 3000; seed++) {
      SeededRandom random = new SeededRandom(seed, 0);
      Shape shape = seed % 2 == 0 ? Shape.TIES : Shape.values()[random.below(3)];
      int size = random.between(1, seed % 20 == 0 ? 600 : 80);
      check((TowersInstance) new TowersGenerator().generate(shape, size, random).get(0), seed);
    }
  }

  @Test
  void agreesOnSmallLatticesInEveryCornerOfThePlane() {
    for (int seed = 0; seed < 3000; seed++) {
      SeededRandom random = new SeededRandom(seed, 1);
      int reach = random.between(1, 15);
      int side = reach * random.between(1, 6);
      int[] x = new int[random.between(2, 40)];
      int[] y = new int[x.length];
      Arrays.setAll(x, i -> random.between(0, side));
      Arrays.setAll(y, i -> random.between(0, side));
      check(placed(reach, x, y, random), seed);
    }
  }

  /** Each crowd is exactly R from the one before, give or take its own spread. */
  @Test
  void agreesOnCrowdsThatBarelyReachEachOther() {
    for (int seed = 0; seed < 1500; seed++) {
      SeededRandom random = new SeededRandom(seed, 2);
      int m = random.between(1, 12);
      int n = random.oneIn(2) ? 0 : random.below(m);
      int longest = 600_000_000 / (m * m + n * n);
      int scale =
          random.oneIn(2) ? random.between(longest / 2, longest) : random.skewed(4, longest);
      int reach = scale * (m * m + n * n);
      int stepX = scale * (m * m - n * n);
      int stepY = scale * 2 * m * n;
      int spreadX = random.skewed(0, random.oneIn(2) ? 3 : reach / 4);
      int spreadY = random.skewed(0, random.oneIn(2) ? 30 : reach / 4);
      int crowd = random.between(50, 90);
      int[] x = new int[3 * crowd + 1];
      int[] y = new int[x.length];
      Arrays.setAll(x, i -> i / crowd % 3 * stepX + random.between(0, spreadX));
      Arrays.setAll(y, i -> i / crowd % 3 * stepY + random.between(0, spreadY));
      x[3 * crowd] = -stepX / 2;
      y[3 * crowd] = -stepY / 2;
      check(random.oneIn(2) ? placed(reach, x, y, random) : placed(reach, y, x, random), seed);
    }
  }

  @Test
  void theEnvelopeReachesWhatSomePairDoes() {
    for (int seed = 0; seed < 5000; seed++) {
      SeededRandom random = new SeededRandom(seed, 3);
      int reach = random.skewed(2, 60);
      int relays = random.between(1, 30);
      int length = reach * random.between(1, 5);
      int[] u = new int[relays + random.between(1, 30)];
      int[] t = new int[u.length];
      Arrays.setAll(u, i -> i < relays ? -random.between(1, reach / 2) : random.below(reach));
      Arrays.setAll(t, i -> random.below(length));
      int[] via =
          new Envelope(u, t, true, reach, Deadline.NONE).relays(0, relays, relays, u.length);
      for (int i = 0; i < via.length; i++) {
        int target = relays + i;
        IntPredicate reaches = r -> TowersOracle.within(reach, u[r], t[r], u[target], t[target]);
        boolean right =
            via[i] == Envelope.NONE
                ? IntStream.range(0, relays).noneMatch(reaches)
                : reaches.test(via[i]);
        assertThat(right).as("seed %d, target %d", seed, target).isTrue();
      }
    }
  }

  @Test
  void comparesRootsThatDifferByLessThanADoubleCanShow() {
    MathContext digits = new MathContext(60);
    SeededRandom random = new SeededRandom(1, 4);
    for (int round = 0; round < 2000; round++) {
      long d = random.skewed(0, 700_000_000);
      long root = random.between(2, (int) (999_999_999 - d));
      long a = root * root + random.between(-2, 2);
      long b = (root + d) * (root + d) + random.between(-2, 2);
      int expected =
          BigDecimal.valueOf(d)
              .add(BigDecimal.valueOf(a).sqrt(digits))
              .compareTo(BigDecimal.valueOf(b).sqrt(digits));
      assertThat(Envelope.compareRoots(d, a, b)).as("%d %d %d", d, a, b).isEqualTo(expected);
      assertThat(Envelope.compareRoots(-d, b, a)).isEqualTo(-expected);
    }
  }

  /** Nine decimals end halfway on a chain of 11 towers; a longer one has to tip the balance. */
  @Test
  void roundsHalfToEven() {
    for (int length = 1; length <= 70; length++) {
      for (int energy : new int[] {1, 2, 3, 5, 7, 12, 100, 999_999_999, 1_000_000_000}) {
        int[] x = IntStream.rangeClosed(1, length).toArray();
        check(new TowersInstance(1, energy, 0, 0, x, new int[length]), length);
      }
    }
  }

  @Test
  void measuresAcrossTheWholePlane() {
    int far = MAX_COORDINATE;
    int[] x = {-far, 0, far, far, far, -far};
    int[] y = {-far, -far, -far, 0, far, far};
    assertThat(new TowersInstance(far, 16, -far, -far, x, y).solve(Deadline.NONE))
        .hasToString("46.0");
  }

  /** The last point becomes the enemy. */
  private static TowersInstance placed(int reach, int[] pointX, int[] pointY, SeededRandom random) {
    int[] x = movedToAnEdge(pointX, random);
    int[] y = movedToAnEdge(pointY, random);
    int last = x.length - 1;
    int energy = random.skewed(1, 1_000_000_000);
    return new TowersInstance(
        reach, energy, x[last], y[last], Arrays.copyOf(x, last), Arrays.copyOf(y, last));
  }

  private static int[] movedToAnEdge(int[] values, SeededRandom random) {
    int least = Arrays.stream(values).min().orElseThrow();
    int room = 2 * MAX_COORDINATE - (Arrays.stream(values).max().orElseThrow() - least);
    int start = random.skewed(0, room) - MAX_COORDINATE;
    int sign = random.sign();
    return Arrays.stream(values).map(value -> sign * (value - least + start)).toArray();
  }

  /** Compares every tower's hops, since rounding hides the deep ones in the answer. */
  private static void check(TowersInstance towers, int seed) {
    int[] expected = TowersOracle.hops(towers);
    int[] found = new int[towers.size()];
    Arrays.fill(found, TowersOracle.CUT_OFF);
    RelaySearch.run(towers, Deadline.NONE, (tower, via, hops) -> found[tower] = hops);
    assertThat(found).as("seed %d", seed).isEqualTo(expected);
    assertThat(towers.solve(Deadline.NONE))
        .as("seed %d", seed)
        .isEqualTo(TowersOracle.damage(towers.energy(), expected));
  }
}
