package org.nightsolve.internal.builtin.boss;

import java.util.HashMap;
import java.util.Map;
import org.nightsolve.internal.base.Deadline;
import org.nightsolve.internal.builtin.boss.BossInstance.Cell;
import org.nightsolve.internal.builtin.boss.BossInstance.Player;

/**
 * Every player's distance and shortest path to the boss, from one {@link Flood} that goes on until
 * it has met them all.
 *
 * <p>Invariant: the distances of neighbouring cells differ by one at most, so distances modulo 3
 * tell which neighbour is nearer. Each flooded cell keeps 1 + distance % 3, and any other 0, across
 * two planes of bits.
 *
 * <p>Time O(cells); space two bits a cell, beside the flood's.
 */
final class Routes {
  static final int WALLED_OFF = -1;

  static final int[][] STEPS = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

  private final Terrain terrain;
  private final long[] lowBits;
  private final long[] highBits;
  private final Map<Player, Integer> distances = new HashMap<>();

  private Routes(Terrain terrain, int tiles) {
    this.terrain = terrain;
    this.lowBits = new long[tiles];
    this.highBits = new long[tiles];
  }

  static Routes of(BossInstance instance) {
    Flood flood = new Flood(instance, Deadline.NONE);
    Routes routes = new Routes(instance.terrain(), flood.tileCount());
    do {
      routes.keepWave(flood);
    } while (flood.advance());
    return routes;
  }

  /** The player's steps to the boss, or {@link #WALLED_OFF}. */
  int distance(Player player) {
    return distances.getOrDefault(player, WALLED_OFF);
  }

  /** The next cell of a path. It depends on the cell alone, so paths that meet stay together. */
  Cell towardsBoss(Cell cell) {
    int nearer = 1 + (mark(cell.row(), cell.column()) + 1) % 3;
    for (int[] step : STEPS) {
      if (mark(cell.row() + step[0], cell.column() + step[1]) == nearer) {
        return new Cell(cell.row() + step[0], cell.column() + step[1]);
      }
    }
    throw new IllegalArgumentException(cell + " is on no path to the boss");
  }

  private void keepWave(Flood flood) {
    int mark = 1 + flood.distance() % 3;
    if ((mark & 1) != 0) {
      flood.addWaveTo(lowBits);
    }
    if ((mark & 2) != 0) {
      flood.addWaveTo(highBits);
    }
    for (Player player : flood.arrivals()) {
      distances.put(player, flood.distance());
    }
  }

  private int mark(int row, int column) {
    if (row < 0 || row >= terrain.rows() || column < 0 || column >= terrain.columns()) {
      return 0;
    }
    int tile = terrain.tile(row, column);
    long bit = Terrain.bit(row, column);
    return Long.bitCount(lowBits[tile] & bit) + 2 * Long.bitCount(highBits[tile] & bit);
  }
}
