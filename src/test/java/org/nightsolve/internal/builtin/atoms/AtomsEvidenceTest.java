package org.nightsolve.internal.builtin.atoms;

import static org.assertj.core.api.Assertions.assertThat;
import static org.nightsolve.internal.builtin.Explanations.assertPresentable;
import static org.nightsolve.internal.builtin.Explanations.assertSummarised;
import static org.nightsolve.internal.builtin.Explanations.evidence;
import static org.nightsolve.internal.builtin.Explanations.evidenceText;
import static org.nightsolve.internal.builtin.Explanations.explain;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.nightsolve.internal.builtin.Explanation;

class AtomsEvidenceTest {
  private static final int[] STEP_X = {0, 0, -1, 1};
  private static final int[] STEP_Y = {1, -1, 0, 0};

  private record Meeting(double time, double x, double y, List<Integer> atoms, int energy) {}

  @Test
  void collisionsAreThoseOfMovingHalfASecondAtATime() throws Exception {
    Random random = new Random(1);
    for (int round = 0; round < 400; round++) {
      int spread = 1 + random.nextInt(5);
      AtomsInstance atoms = scattered(random, 1 + random.nextInt(4 * spread * spread), spread);
      Explanation explanation = explain(atoms);
      List<Meeting> claimed = meetings(evidence(explanation));
      assertThat(claimed)
          .containsExactlyInAnyOrderElementsOf(simulate(atoms, 2 * spread))
          .isSortedAccordingTo(Comparator.comparingDouble(Meeting::time));
      assertThat(explanation.answer().intValueExact())
          .isEqualTo(claimed.stream().mapToInt(Meeting::energy).sum());
    }
  }

  @Test
  void halvesAreWrittenExactlyAtTheEdgeOfThePlane() throws Exception {
    int far = 1_000_000_000;
    Explanation explanation =
        explain(
            new AtomsInstance(
                new int[] {-far, far - 1},
                new int[] {-far, -far},
                new byte[] {AtomsInstance.RIGHT, AtomsInstance.LEFT},
                new int[] {far, far}));
    assertThat(evidenceText(explanation))
        .isEqualTo(
            "{\"collisions\":[{\"time\":999999999.5,\"x\":-0.5,\"y\":-1000000000,"
                + "\"atoms\":[1,2],\"energy\":2000000000}]}");
    assertThat(explanation.text())
        .contains("  999999999.5  (-0.5, -1000000000)  1, 2   2000000000");
    assertThat(explanation.picture()).contains("at 999999999.5 s").doesNotContain("summary");
  }

  @ParameterizedTest
  @CsvSource({"1,0", "40,3", "1000,16", "1000,1000000000"})
  void extremesArePresentable(int count, int spread) throws Exception {
    assertPresentable(explain(scattered(new Random(2), count, spread)));
  }

  @Test
  void crowdsAreSummarised() throws Exception {
    assertSummarised(explain(scattered(new Random(3), 20_000, 300)));
  }

  private static List<Meeting> meetings(JsonNode evidence) {
    List<Meeting> meetings = new ArrayList<>();
    for (JsonNode collision : evidence.get("collisions")) {
      List<Integer> atoms = new ArrayList<>();
      collision.get("atoms").forEach(atom -> atoms.add(atom.intValue()));
      meetings.add(
          new Meeting(
              collision.get("time").doubleValue(),
              collision.get("x").doubleValue(),
              collision.get("y").doubleValue(),
              atoms,
              collision.get("energy").intValue()));
    }
    return meetings;
  }

  private static List<Meeting> simulate(AtomsInstance atoms, int seconds) {
    List<Meeting> meetings = new ArrayList<>();
    Set<Integer> flying = new TreeSet<>(IntStream.rangeClosed(1, atoms.size()).boxed().toList());
    for (int half = 1; half <= 2 * seconds; half++) {
      double time = half / 2.0;
      Map<List<Double>, List<Integer>> byPoint = new HashMap<>();
      for (int number : flying) {
        int direction = atoms.direction()[number - 1];
        double x = atoms.x()[number - 1] + time * STEP_X[direction];
        double y = atoms.y()[number - 1] + time * STEP_Y[direction];
        byPoint.computeIfAbsent(List.of(x, y), point -> new ArrayList<>()).add(number);
      }
      byPoint.forEach(
          (point, numbers) -> {
            if (numbers.size() > 1) {
              int energy = numbers.stream().mapToInt(number -> atoms.energy()[number - 1]).sum();
              meetings.add(new Meeting(time, point.get(0), point.get(1), numbers, energy));
              flying.removeAll(numbers);
            }
          });
    }
    return meetings;
  }

  private static AtomsInstance scattered(Random random, int count, int spread) {
    AtomsInstance atoms = AtomsInstance.withRoomFor(count);
    Set<List<Integer>> taken = new HashSet<>();
    for (int atom = 0; atom < count; atom++) {
      do {
        atoms.x()[atom] = random.nextInt(-spread, spread + 1);
        atoms.y()[atom] = random.nextInt(-spread, spread + 1);
      } while (!taken.add(List.of(atoms.x()[atom], atoms.y()[atom])));
      atoms.direction()[atom] = (byte) random.nextInt(4);
      atoms.energy()[atom] = random.nextInt(100);
    }
    return atoms;
  }
}
