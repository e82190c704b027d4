package org.nightsolve.internal.builtin.atoms;

import static org.assertj.core.api.Assertions.assertThat;
import static org.nightsolve.internal.builtin.atoms.AtomsProblem.MAX_COORDINATE;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.nightsolve.internal.base.Deadline;
import org.nightsolve.internal.builtin.Instance;
import org.nightsolve.internal.builtin.SeededRandom;
import org.nightsolve.internal.builtin.Shape;

class AtomsSolverTest {
  @Test
  void agreesOnCrowdedBoxesAndOnTheirEnlargements() {
    for (int seed = 0; seed < 4000; seed++) {
      SeededRandom random = new SeededRandom(seed, 0);
      int side = random.between(2, seed % 20 == 0 ? 40 : 9);
      AtomsInstance atoms = crowded(side, random);
      long[] times = AtomsOracle.vanishingTimes(atoms);
      check(atoms, times, seed);

      // Enlarging the plane makes the same atoms meet, that many times later.
      int most = 2 * MAX_COORDINATE / (side - 1);
      int scale = random.oneIn(2) ? most : random.skewed(1, most);
      AtomsInstance enlarged =
          new AtomsInstance(
              enlarged(atoms.x(), scale, side, random),
              enlarged(atoms.y(), scale, side, random),
              atoms.direction(),
              atoms.energy());
      check(enlarged, Arrays.stream(times).map(time -> time * scale).toArray(), seed);
    }
  }

  @ParameterizedTest
  @EnumSource(Shape.class)
  void agreesOnGeneratedAtoms(Shape shape) {
    for (int seed = 0; seed < (shape == Shape.TIES ? 200 : 20); seed++) {
      SeededRandom random = new SeededRandom(seed, 1);
      for (Instance instance :
          new AtomsGenerator().generate(shape, random.between(1, 40), random)) {
        AtomsInstance atoms = (AtomsInstance) instance;
        check(atoms, AtomsOracle.vanishingTimes(atoms), seed);
      }
    }
  }

  @Test
  void anAtomThatIsGoneAddsNothingToALaterCollisionOnItsPath() {
    AtomsInstance atoms =
        new AtomsInstance(
            new int[] {-5, 5, 0, 0},
            new int[] {0, 0, -5, -3},
            new byte[] {3, 2, 0, 1},
            new int[] {1, 2, 4, 8});
    check(atoms, new long[] {10, 10, 2, 2}, 0);
  }

  /** Sometimes of only two or three directions, whose lines then stay full for longer. */
  private static AtomsInstance crowded(int side, SeededRandom random) {
    long[] spots = random.distinct(random.between(1, side * side), (long) side * side);
    int[] directions = random.order(4);
    int used = random.oneIn(2) ? 4 : random.between(2, 3);
    AtomsInstance atoms = AtomsInstance.withRoomFor(spots.length);
    for (int i = 0; i < spots.length; i++) {
      atoms.x()[i] = (int) spots[i] % side;
      atoms.y()[i] = (int) spots[i] / side;
      atoms.direction()[i] = (byte) directions[random.below(used)];
      atoms.energy()[i] = random.skewed(0, 1_000_000_000);
    }
    return atoms;
  }

  /** Pushed against one edge of the accepted range. */
  private static int[] enlarged(int[] values, int scale, int side, SeededRandom random) {
    int start = random.oneIn(2) ? -MAX_COORDINATE : MAX_COORDINATE - scale * (side - 1);
    return Arrays.stream(values).map(value -> start + scale * value).toArray();
  }

  private static void check(AtomsInstance atoms, long[] expected, int seed) {
    long[] found = new long[atoms.size()];
    Annihilation.run(atoms, Deadline.NONE, (atom, halfSeconds) -> found[atom] += halfSeconds);
    assertThat(found).as("seed %d", seed).isEqualTo(expected);
    long released =
        IntStream.range(0, atoms.size())
            .filter(atom -> expected[atom] != AtomsOracle.SURVIVES)
            .mapToLong(atom -> atoms.energy()[atom])
            .sum();
    assertThat(atoms.solve(Deadline.NONE).longValueExact()).as("seed %d", seed).isEqualTo(released);
  }
}
