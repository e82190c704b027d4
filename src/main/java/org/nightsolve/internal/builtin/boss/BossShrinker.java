package org.nightsolve.internal.builtin.boss;

import static org.nightsolve.internal.builtin.Shrinking.inTurn;
import static org.nightsolve.internal.builtin.Shrinking.towards;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.ToIntFunction;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.nightsolve.internal.builtin.Limits;
import org.nightsolve.internal.builtin.Shrinking;
import org.nightsolve.internal.builtin.boss.BossInstance.Cell;
import org.nightsolve.internal.builtin.boss.BossInstance.Player;

/**
 * Simpler fights. The measure is players, then cells, walls, the sum of dps, and hit points. Most
 * steps change the damage dealt, so where the boss's death was a close call for some player, each
 * is first tried with the hit points that make it as close again.
 */
final class BossShrinker {
  private static final int MIN_HP = Limits.JUDGE.min(BossProblem.HP);

  private final BossInstance fight;
  private final Terrain terrain;
  private final Optional<Arrival> closeCall;

  private BossShrinker(BossInstance fight) {
    this.fight = fight;
    this.terrain = fight.terrain();
    this.closeCall =
        Arrival.allOf(fight).stream()
            .filter(arrival -> Math.abs(fight.hp() - arrival.damageBefore()) <= 1)
            .findFirst();
  }

  static Stream<BossInstance> simpler(BossInstance fight) {
    BossShrinker shrinker = new BossShrinker(fight);
    Stream<BossInstance> steps =
        inTurn(
            shrinker.fewerPlayers(),
            shrinker.fewerLines(),
            shrinker.fewerWalls(),
            shrinker.lowerDps());
    return inTurn(
        steps.flatMap(step -> inTurn(shrinker.asCloseAgain(step).stream(), Stream.of(step))),
        towards(Math.min(MIN_HP, fight.hp()), fight.hp()).mapToObj(fight::withHp));
  }

  private Optional<BossInstance> asCloseAgain(BossInstance step) {
    return closeCall.flatMap(
        before ->
            Arrival.allOf(step).stream()
                .filter(now -> now.id() == before.id() && !now.equals(before))
                .map(now -> step.withHp(fight.hp() - before.damageBefore() + now.damageBefore()))
                .findFirst());
  }

  private Stream<BossInstance> fewerPlayers() {
    return Shrinking.fewer(fight.players().size())
        .map(kept -> Arrays.stream(kept).mapToObj(fight.players()::get).toList())
        .map(fight::withPlayers);
  }

  private Stream<BossInstance> fewerLines() {
    int[] rows = IntStream.range(0, terrain.rows()).toArray();
    int[] columns = IntStream.range(0, terrain.columns()).toArray();
    return inTurn(
        withoutEmpty(rows, Cell::row).map(kept -> cropped(kept, columns)),
        withoutEmpty(columns, Cell::column).map(kept -> cropped(rows, kept)));
  }

  /** The rows or columns that are left without some of those on which nobody stands. */
  private Stream<int[]> withoutEmpty(int[] lines, ToIntFunction<Cell> lineOf) {
    int[] held =
        Stream.concat(Stream.of(fight.boss()), fight.players().stream().map(Player::cell))
            .mapToInt(lineOf)
            .distinct()
            .sorted()
            .toArray();
    int[] empty =
        Arrays.stream(lines).filter(line -> Arrays.binarySearch(held, line) < 0).toArray();
    return Shrinking.withoutRuns(empty.length)
        .map(kept -> Arrays.stream(Shrinking.picked(empty, kept)))
        .map(kept -> IntStream.concat(Arrays.stream(held), kept).sorted().toArray());
  }

  private BossInstance cropped(int[] rows, int[] columns) {
    Terrain smaller =
        Terrain.of(
            rows.length,
            columns.length,
            (row, column) -> terrain.isOpen(rows[row], columns[column]));
    UnaryOperator<Cell> moved =
        cell ->
            new Cell(
                Arrays.binarySearch(rows, cell.row()), Arrays.binarySearch(columns, cell.column()));
    List<Player> players =
        fight.players().stream()
            .map(player -> new Player(player.id(), moved.apply(player.cell()), player.dps()))
            .toList();
    return new BossInstance(smaller, moved.apply(fight.boss()), players, fight.hp());
  }

  private Stream<BossInstance> fewerWalls() {
    int columns = terrain.columns();
    int[] walls =
        IntStream.range(0, fight.size())
            .filter(cell -> !terrain.isOpen(cell / columns, cell % columns))
            .toArray();
    return Shrinking.withoutRuns(walls.length)
        .map(kept -> withWalls(Shrinking.picked(walls, kept)));
  }

  private BossInstance withWalls(int[] walls) {
    int columns = terrain.columns();
    Terrain opened =
        Terrain.of(
            terrain.rows(),
            columns,
            (row, column) -> Arrays.binarySearch(walls, row * columns + column) < 0);
    return new BossInstance(opened, fight.boss(), fight.players(), fight.hp());
  }

  /** All players slowed, along with the hit points; and then each player alone. */
  private Stream<BossInstance> lowerDps() {
    int[] dps = fight.players().stream().mapToInt(Player::dps).toArray();
    int greatest = Arrays.stream(dps).max().orElseThrow();
    return inTurn(
        towards(1, greatest)
            .mapToObj(
                cap ->
                    fight
                        .withDps(Shrinking.mapped(dps, each -> Math.min(each, cap)))
                        .withHp(Math.max(MIN_HP, fight.hp() / greatest * cap))),
        Shrinking.eachTowards(1, dps).map(fight::withDps));
  }
}
