package org.nightsolve.internal.builtin.towers;

import static org.nightsolve.internal.builtin.Shrinking.inTurn;
import static org.nightsolve.internal.builtin.Shrinking.mapped;
import static org.nightsolve.internal.builtin.Shrinking.picked;
import static org.nightsolve.internal.builtin.Shrinking.towards;

import java.util.Arrays;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.nightsolve.internal.builtin.Shrinking;

/** Simpler towers. The measure is their number, and then the weight of all numbers. */
final class TowersShrinker {
  private final TowersInstance towers;

  /** The towers' coordinates and then the enemy's, since they often have to move together. */
  private final int[] x;

  private final int[] y;

  private TowersShrinker(TowersInstance towers) {
    this.towers = towers;
    this.x = appended(towers.x(), towers.enemyX());
    this.y = appended(towers.y(), towers.enemyY());
  }

  static Stream<TowersInstance> simpler(TowersInstance towers) {
    TowersShrinker shrinker = new TowersShrinker(towers);
    long weight = weight(towers);
    return inTurn(
        shrinker.fewerTowers(),
        shrinker.smallerNumbers().filter(smaller -> weight(smaller) < weight));
  }

  private Stream<TowersInstance> fewerTowers() {
    int count = towers.size();
    return inTurn(
        Shrinking.fewer(count).map(kept -> keeping(appended(kept, count))),
        // A chain can only lose its first link if the enemy takes that tower's place.
        IntStream.range(0, count)
            .filter(tower -> count > 1 && firesDirectly(tower))
            .mapToObj(this::withEnemyInPlaceOf));
  }

  private Stream<TowersInstance> smallerNumbers() {
    int reach = towers.reach();
    int divisor = Shrinking.commonDivisor(x, y, new int[] {reach});
    return inTurn(
        Stream.of(at(reach, Shrinking.shiftedToZero(x), Shrinking.shiftedToZero(y))),
        towards(1, towers.energy()).mapToObj(this::withEnergy),
        Stream.of(scaledTo(reach / divisor)),
        towards(1, reach).mapToObj(this::scaledTo),
        towards(1, reach).mapToObj(shorter -> at(shorter, x, y)),
        Shrinking.eachTowards(0, x).map(moved -> at(reach, moved, y)),
        Shrinking.eachTowards(0, y).map(moved -> at(reach, x, moved)));
  }

  private boolean firesDirectly(int tower) {
    long dx = (long) x[tower] - towers.enemyX();
    long dy = (long) y[tower] - towers.enemyY();
    return dx * dx + dy * dy <= (long) towers.reach() * towers.reach();
  }

  private TowersInstance withEnemyInPlaceOf(int tower) {
    int[] others = IntStream.range(0, towers.size()).filter(other -> other != tower).toArray();
    return keeping(appended(others, tower));
  }

  private TowersInstance keeping(int[] points) {
    return at(towers.reach(), picked(x, points), picked(y, points));
  }

  private TowersInstance scaledTo(int reach) {
    IntUnaryOperator scale = value -> (int) ((long) value * reach / towers.reach());
    return at(reach, mapped(x, scale), mapped(y, scale));
  }

  private TowersInstance withEnergy(int energy) {
    return new TowersInstance(
        towers.reach(), energy, towers.enemyX(), towers.enemyY(), towers.x(), towers.y());
  }

  private TowersInstance at(int reach, int[] pointX, int[] pointY) {
    int enemy = pointX.length - 1;
    return new TowersInstance(
        reach,
        towers.energy(),
        pointX[enemy],
        pointY[enemy],
        Arrays.copyOf(pointX, enemy),
        Arrays.copyOf(pointY, enemy));
  }

  private static long weight(TowersInstance towers) {
    int[] header = {towers.reach(), towers.energy(), towers.enemyX(), towers.enemyY()};
    return Shrinking.weight(header, towers.x(), towers.y());
  }

  private static int[] appended(int[] values, int last) {
    int[] longer = Arrays.copyOf(values, values.length + 1);
    longer[values.length] = last;
    return longer;
  }
}
