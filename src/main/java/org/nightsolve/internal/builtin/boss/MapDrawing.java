package org.nightsolve.internal.builtin.boss;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntSupplier;
import org.nightsolve.internal.builtin.SeededRandom;
import org.nightsolve.internal.builtin.boss.BossInstance.Cell;
import org.nightsolve.internal.builtin.boss.BossInstance.Player;
import org.nightsolve.internal.builtin.boss.Terrain.Plan;

/** A generated map, with the cells of the boss and the players. The first player can reach it. */
record MapDrawing(Terrain terrain, Cell boss, List<Cell> players) {
  private static final int MAX_WALL_PERCENT = 40;

  /** Walls and pieces anywhere. */
  static MapDrawing scattered(int rows, int columns, int players, SeededRandom random) {
    int wallPercent = random.between(0, MAX_WALL_PERCENT);
    List<Cell> pieces = pieces(rows, columns, players, random);
    return around(
        pieces, Terrain.of(rows, columns, (row, column) -> random.below(100) >= wallPercent));
  }

  /** Fences with one gap each, which force detours; half the time, a player is walled in. */
  static MapDrawing fenced(int rows, int columns, int players, SeededRandom random) {
    List<Cell> pieces = pieces(rows, columns, players, random);
    Cell prisoner = pieces.get(players);
    boolean walledIn = random.oneIn(2);
    boolean upright = random.oneIn(2);
    int spacing = random.skewed(2, Math.max(2, upright ? columns : rows));
    int[] gaps = new int[(upright ? columns : rows) / spacing];
    Arrays.setAll(gaps, fence -> random.below(upright ? rows : columns));
    Plan plan =
        (row, column) -> {
          int across = upright ? column : row;
          int along = upright ? row : column;
          int toPrisoner = Math.abs(row - prisoner.row()) + Math.abs(column - prisoner.column());
          return !(walledIn && toPrisoner == 1)
              && (across % spacing < spacing - 1 || along == gaps[across / spacing]);
        };
    return around(pieces, Terrain.of(rows, columns, plan));
  }

  /**
   * The players as far from the boss as can be: across an open map, which has the most cells to
   * search, or along a winding corridor, which has the most seconds to wait.
   */
  static MapDrawing farApart(int rows, int columns, int mostPlayers, SeededRandom random) {
    Plan plan = random.oneIn(2) ? (row, column) -> true : corridor(columns);
    List<Cell> players = new ArrayList<>();
    for (int cell = rows * columns - 1; cell > 0 && players.size() < mostPlayers; cell--) {
      if (plan.isOpen(cell / columns, cell % columns)) {
        players.add(new Cell(cell / columns, cell % columns));
      }
    }
    return new MapDrawing(Terrain.of(rows, columns, plan), new Cell(0, 0), players);
  }

  /** The players anywhere along the winding corridor. */
  static MapDrawing strungOut(int rows, int columns, int mostPlayers, SeededRandom random) {
    // The cells of the corridor's straight stretches, but for the boss's.
    long places = (rows + 1L) / 2 * columns - 1;
    if (places == 0) {
      return farApart(rows, columns, mostPlayers, random);
    }
    List<Cell> players =
        Arrays.stream(random.distinct((int) Math.min(mostPlayers, places), places))
            .mapToObj(
                place -> new Cell((int) ((place + 1) / columns * 2), (int) ((place + 1) % columns)))
            .toList();
    return new MapDrawing(Terrain.of(rows, columns, corridor(columns)), new Cell(0, 0), players);
  }

  /** One corridor, which runs to and fro along every other row. */
  static Plan corridor(int columns) {
    return (row, column) -> row % 2 == 0 || column == (row % 4 == 1 ? columns - 1 : 0);
  }

  /** A boss of one hit point, and the first players, as far as there are letters for them. */
  BossInstance fight(List<Character> letters, IntSupplier dps) {
    List<Player> named = new ArrayList<>();
    for (int i = 0; i < Math.min(letters.size(), players.size()); i++) {
      named.add(new Player(letters.get(i), players.get(i), dps.getAsInt()));
    }
    return new BossInstance(terrain, boss, named, 1);
  }

  /** The boss's cell, and then the players'. */
  private static List<Cell> pieces(int rows, int columns, int players, SeededRandom random) {
    return Arrays.stream(random.distinct(players + 1, (long) rows * columns))
        .mapToObj(cell -> new Cell((int) (cell / columns), (int) (cell % columns)))
        .toList();
  }

  private static MapDrawing around(List<Cell> pieces, Terrain terrain) {
    pieces.forEach(piece -> terrain.open(piece.row(), piece.column()));
    MapDrawing map = new MapDrawing(terrain, pieces.get(0), pieces.subList(1, pieces.size()));
    if (Arrival.allOf(map.fight(List.of('a'), () -> 1)).isEmpty()) {
      map.digToBoss(map.players.get(0));
    }
    return map;
  }

  private void digToBoss(Cell from) {
    for (int row = from.row(); row != boss.row(); row += Integer.signum(boss.row() - row)) {
      terrain.open(row, from.column());
    }
    int step = Integer.signum(boss.column() - from.column());
    for (int column = from.column(); column != boss.column(); column += step) {
      terrain.open(boss.row(), column);
    }
  }
}
