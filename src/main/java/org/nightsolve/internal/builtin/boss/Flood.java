package org.nightsolve.internal.builtin.boss;

import java.util.ArrayList;
import java.util.List;
import org.nightsolve.internal.base.Deadline;
import org.nightsolve.internal.builtin.boss.BossInstance.Cell;
import org.nightsolve.internal.builtin.boss.BossInstance.Player;

/**
 * One breadth-first search outward from the boss, which meets the players in order of distance. It
 * moves whole tiles of the {@link Terrain} at once: a step is four shifts of a word.
 *
 * <p>Invariant: {@code wave} holds exactly the cells at {@link #distance()} from the boss, and
 * {@code dry} the open cells that are farther or walled off.
 *
 * <p>A tile is in the wave only while it gains a cell, so time is O(cells). Space is two bits a
 * cell, and up to two bytes on a map that is one cell wide.
 */
final class Flood {
  private static final long LEFT_EDGE = 0x0101010101010101L;
  private static final long RIGHT_EDGE = LEFT_EDGE << 7;
  private static final int MOVES = 5;

  /** A player whom the wave has yet to meet, with that cell's tile and its bit there. */
  private record Waiting(Player player, int tile, long bit) {}

  private final Terrain terrain;
  private final Deadline deadline;
  private final List<Waiting> waiting;
  private final List<Player> arrivals = new ArrayList<>();
  private final boolean[] holdsPlayer;
  private final long[] dry;

  /** The cells gained so far in the step under way, by tile; all zero between steps. */
  private final long[] gained;

  /** The wave: its tiles, and its cells in each. */
  private int[] waveTiles = new int[4 * MOVES];

  private long[] waveCells = new long[waveTiles.length];
  private int waveSize;
  private int[] nextTiles = new int[waveTiles.length];
  private int distance;
  private int work;

  Flood(BossInstance instance, Deadline deadline) {
    this.terrain = instance.terrain();
    this.deadline = deadline;
    this.waiting = new ArrayList<>(instance.players().size());
    this.dry = terrain.copyOfTiles();
    this.gained = new long[dry.length];
    this.holdsPlayer = new boolean[dry.length];
    for (Player player : instance.players()) {
      int tile = tileOf(player.cell());
      waiting.add(new Waiting(player, tile, bitOf(player.cell())));
      holdsPlayer[tile] = true;
    }
    waveTiles[0] = tileOf(instance.boss());
    waveCells[0] = bitOf(instance.boss());
    dry[waveTiles[0]] ^= waveCells[0];
    waveSize = 1;
  }

  /** Spreads to the nearest players not yet met, and says whether any is nearer than the limit. */
  boolean reachNextPlayers(long limit) {
    arrivals.clear();
    while (arrivals.isEmpty() && !waiting.isEmpty() && waveSize > 0 && distance + 1 < limit) {
      step();
    }
    return !arrivals.isEmpty();
  }

  /** Spreads by one cell, unless every player has been met or nothing is left to flood. */
  boolean advance() {
    arrivals.clear();
    if (waiting.isEmpty() || waveSize == 0) {
      return false;
    }
    step();
    return true;
  }

  /** Sets the bits of the cells at {@link #distance()}, in tiles laid out as the terrain's. */
  void addWaveTo(long[] tiles) {
    for (int i = 0; i < waveSize; i++) {
      tiles[waveTiles[i]] |= waveCells[i];
    }
  }

  /** The players that have just been met, all at {@link #distance()}. */
  List<Player> arrivals() {
    return arrivals;
  }

  int distance() {
    return distance;
  }

  int tileCount() {
    return dry.length;
  }

  private void step() {
    if (nextTiles.length <= MOVES * waveSize) {
      nextTiles = new int[2 * MOVES * waveSize];
    }
    int across = terrain.tilesAcross();
    int count = 0;
    for (int i = 0; i < waveSize; i++) {
      int tile = waveTiles[i];
      long cells = waveCells[i];
      long within =
          (cells & ~RIGHT_EDGE) << 1 | (cells & ~LEFT_EDGE) >>> 1 | cells << 8 | cells >>> 8;
      count = enter(tile, within, count);
      count = enter(tile - 1, (cells & LEFT_EDGE) << 7, count);
      count = enter(tile + 1, (cells & RIGHT_EDGE) >>> 7, count);
      count = enter(tile - across, cells << 56, count);
      count = enter(tile + across, cells >>> 56, count);
      deadline.checkAt(work++);
    }
    takeGainsAsWave(count);
    distance++;
  }

  /** Floods some cells of a tile, and returns how many tiles have now gained any. */
  private int enter(int tile, long cells, int count) {
    if (tile < 0 || tile >= dry.length) {
      return count;
    }
    long before = gained[tile];
    long after = before | (cells & dry[tile]);
    gained[tile] = after;
    nextTiles[count] = tile;
    // Counts a tile at its first gain, without a branch: walls make that one unpredictable.
    return count + (int) (((after | -after) & ~(before | -before)) >>> 63);
  }

  private void takeGainsAsWave(int count) {
    int[] tiles = nextTiles;
    nextTiles = waveTiles;
    waveTiles = tiles;
    waveSize = count;
    if (waveCells.length < count) {
      waveCells = new long[2 * count];
    }
    boolean nearPlayer = false;
    for (int i = 0; i < count; i++) {
      int tile = tiles[i];
      waveCells[i] = gained[tile];
      dry[tile] ^= gained[tile];
      gained[tile] = 0;
      nearPlayer |= holdsPlayer[tile];
    }
    if (nearPlayer) {
      meetPlayers();
    }
  }

  private void meetPlayers() {
    for (int i = waiting.size() - 1; i >= 0; i--) {
      Waiting next = waiting.get(i);
      if ((dry[next.tile] & next.bit) == 0) {
        arrivals.add(waiting.remove(i).player);
      }
    }
  }

  private int tileOf(Cell cell) {
    return terrain.tile(cell.row(), cell.column());
  }

  private static long bitOf(Cell cell) {
    return Terrain.bit(cell.row(), cell.column());
  }
}
