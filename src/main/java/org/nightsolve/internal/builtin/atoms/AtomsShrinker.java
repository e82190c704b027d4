package org.nightsolve.internal.builtin.atoms;

import static org.nightsolve.internal.builtin.Shrinking.inTurn;
import static org.nightsolve.internal.builtin.Shrinking.mapped;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.nightsolve.internal.builtin.Instance;
import org.nightsolve.internal.builtin.Shrinking;

/** Simpler files of atoms. The measure is cases, then atoms, then the weight of all numbers. */
final class AtomsShrinker {
  /** Later cases are only ever removed, as each one here nests the streams a level deeper. */
  private static final int MAX_CASES_SIMPLIFIED = 200;

  private final AtomsInstance atoms;

  private AtomsShrinker(AtomsInstance atoms) {
    this.atoms = atoms;
  }

  static Stream<List<Instance>> simpler(List<Instance> cases) {
    return inTurn(
        Shrinking.fewer(cases.size())
            .map(kept -> Arrays.stream(kept).mapToObj(cases::get).toList()),
        inEachCase(cases, AtomsShrinker::fewerAtoms),
        inEachCase(cases, AtomsShrinker::smallerNumbers));
  }

  private static Stream<List<Instance>> inEachCase(
      List<Instance> cases, Function<AtomsShrinker, Stream<AtomsInstance>> step) {
    return IntStream.range(0, Math.min(cases.size(), MAX_CASES_SIMPLIFIED))
        .mapToObj(
            i ->
                step.apply(new AtomsShrinker((AtomsInstance) cases.get(i)))
                    .map(simpler -> replaced(cases, i, simpler)))
        .reduce(Stream.empty(), Stream::concat);
  }

  private static List<Instance> replaced(List<Instance> cases, int index, Instance instance) {
    List<Instance> copy = new ArrayList<>(cases);
    copy.set(index, instance);
    return copy;
  }

  private Stream<AtomsInstance> fewerAtoms() {
    return Shrinking.fewer(atoms.size()).map(atoms::keeping);
  }

  private Stream<AtomsInstance> smallerNumbers() {
    int[] x = atoms.x();
    int[] y = atoms.y();
    int farthest =
        IntStream.concat(Arrays.stream(x), Arrays.stream(y)).map(Math::abs).max().orElseThrow();
    long weight = weight(atoms);
    return inTurn(
            Stream.of(
                withEnergy(mapped(atoms.energy(), energy -> 1)),
                nearOrigin(x, y),
                dividedBy(Shrinking.commonDivisor(x, y)),
                dividedBy(2)),
            Shrinking.towards(0, farthest).mapToObj(rest -> after(farthest - rest)),
            IntStream.concat(gaps(x), gaps(y))
                .filter(gap -> gap > 1)
                .distinct()
                .sorted()
                .mapToObj(gap -> at(narrowed(x, gap), narrowed(y, gap))),
            Shrinking.eachTowards(1, atoms.energy()).map(this::withEnergy),
            Shrinking.eachTowards(0, x).map(moved -> at(moved, y)),
            Shrinking.eachTowards(0, y).map(moved -> at(x, moved)))
        .filter(smaller -> weight(smaller) < weight);
  }

  /** Letting time pass brings the atoms closer, and keeps every meeting that is still to come. */
  private AtomsInstance after(int seconds) {
    int[] x = atoms.x().clone();
    int[] y = atoms.y().clone();
    for (int i = 0; i < x.length; i++) {
      x[i] += seconds * atoms.speedX(i);
      y[i] += seconds * atoms.speedY(i);
    }
    return nearOrigin(x, y);
  }

  /** The distances between neighbouring coordinates. */
  private static IntStream gaps(int[] values) {
    int[] sorted = Arrays.stream(values).sorted().toArray();
    return IntStream.range(1, sorted.length).map(i -> sorted[i] - sorted[i - 1]);
  }

  /** Shortens all gaps of at least this length alike, so that far groups keep their timing. */
  private static int[] narrowed(int[] values, int gap) {
    int[] sorted = Arrays.stream(values).sorted().distinct().toArray();
    int[] moved = sorted.clone();
    for (int i = 1; i < sorted.length; i++) {
      int length = sorted[i] - sorted[i - 1];
      moved[i] = moved[i - 1] + (length >= gap ? length - gap + 1 : length);
    }
    return Shrinking.shiftedToZero(
        mapped(values, value -> moved[Arrays.binarySearch(sorted, value)]));
  }

  private AtomsInstance dividedBy(int divisor) {
    IntUnaryOperator divide = value -> Math.floorDiv(value, divisor);
    return at(mapped(atoms.x(), divide), mapped(atoms.y(), divide));
  }

  private AtomsInstance nearOrigin(int[] x, int[] y) {
    return at(Shrinking.shiftedToZero(x), Shrinking.shiftedToZero(y));
  }

  private AtomsInstance at(int[] x, int[] y) {
    return new AtomsInstance(x, y, atoms.direction(), atoms.energy());
  }

  private AtomsInstance withEnergy(int[] energy) {
    return new AtomsInstance(atoms.x(), atoms.y(), atoms.direction(), energy);
  }

  private static long weight(AtomsInstance atoms) {
    return Shrinking.weight(atoms.x(), atoms.y(), atoms.energy());
  }
}
