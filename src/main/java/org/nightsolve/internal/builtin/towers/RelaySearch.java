package org.nightsolve.internal.builtin.towers;

import java.util.Arrays;
import org.nightsolve.internal.base.Deadline;

/**
 * Finds each tower's fewest hops to the enemy, by one breadth-first search over the cells of a
 * {@link Grid}. Edges, of which there can be N^2, are never listed.
 *
 * <p>Invariant: a cell's slots hold its reached towers first, in order of hops, and then the
 * unreached ones. One level after a cell's first tower is reached all of them are, so a cell is on
 * the frontier twice at most, and a tower takes part in a bounded number of meetings between cells.
 * A meeting of small groups tests their pairs; one of crowds asks the {@link Envelope}.
 *
 * <p>Time O(N log N), space O(N).
 */
final class RelaySearch {
  /** The {@code via} of a tower that fires at the enemy itself. */
  private static final int ENEMY = -1;

  private static final int SMALL_GROUP = 32;

  /** Hears of each tower that is not cut off, in order of hops. Towers count from 0. */
  interface Listener {
    void reached(int tower, int via, int hops);
  }

  private final Grid grid;
  private final long reach;
  private final Deadline deadline;
  private final Listener listener;

  /** Each cell's first slot that is not yet reached, and its first that is not yet spread from. */
  private final int[] unreached;

  private final int[] unspread;

  /** The cells in which this level has reached towers. */
  private int[] queue = new int[16];

  private int queued;
  private int hops;

  private RelaySearch(TowersInstance towers, Deadline deadline, Listener listener) {
    this.grid = new Grid(towers, deadline);
    this.reach = towers.reach();
    this.deadline = deadline;
    this.listener = listener;
    this.unreached = Arrays.copyOf(grid.start, grid.cells);
    this.unspread = unreached.clone();
  }

  static void run(TowersInstance towers, Deadline deadline, Listener listener) {
    RelaySearch search = new RelaySearch(towers, deadline, listener);
    search.reachFromEnemy(towers.enemyX(), towers.enemyY());
    search.spread();
  }

  private void reachFromEnemy(int enemyX, int enemyY) {
    for (int cell = 0; cell < grid.cells; cell++) {
      for (int slot = grid.start[cell]; slot < grid.start[cell + 1]; slot++) {
        if (inReach(slot, enemyX, enemyY)) {
          markReached(cell, slot, ENEMY);
        }
      }
    }
  }

  private void spread() {
    // Triples of a cell and the range of its slots that the last level reached.
    int[] frontier = new int[0];
    for (int step = 0; queued > 0; ) {
      int length = 3 * queued;
      frontier = frontier.length < length ? new int[2 * length] : frontier;
      for (int i = 0; i < queued; i++) {
        int cell = queue[i];
        frontier[3 * i] = cell;
        frontier[3 * i + 1] = unspread[cell];
        frontier[3 * i + 2] = unreached[cell];
        unspread[cell] = unreached[cell];
      }
      queued = 0;
      hops++;
      // Own cells go first: that needs no test, and leaves the neighbours less to do.
      for (int i = 0; i < length; i += 3) {
        reachRestOfCell(frontier[i], grid.tower[frontier[i + 1]]);
      }
      for (int i = 0; i < length; i += 3) {
        deadline.checkAt(step++);
        reachNeighbours(frontier[i], frontier[i + 1], frontier[i + 2]);
      }
    }
  }

  private void reachRestOfCell(int cell, int via) {
    while (unreached[cell] < grid.start[cell + 1]) {
      markReached(cell, unreached[cell], via);
    }
  }

  private void reachNeighbours(int cell, int from, int to) {
    for (int column = 0; column < Grid.COLUMNS_AROUND; column++) {
      int first = grid.firstNeighbour(cell, column);
      int end = first + grid.neighbours(cell, column);
      for (int other = first; other < end; other++) {
        int waiting = grid.start[other + 1] - unreached[other];
        if (Math.min(waiting, to - from) > SMALL_GROUP) {
          reachCrowd(cell, from, to, other);
        } else if (waiting > 0) {
          reachByPairs(from, to, other);
        }
      }
    }
  }

  private void reachByPairs(int from, int to, int cell) {
    for (int slot = unreached[cell]; slot < grid.start[cell + 1]; slot++) {
      for (int relay = from; relay < to; relay++) {
        if (inReach(relay, grid.x[slot], grid.y[slot])) {
          markReached(cell, slot, grid.tower[relay]);
          break;
        }
      }
    }
  }

  private void reachCrowd(int cell, int from, int to, int other) {
    int first = unreached[other];
    boolean alongY = grid.sameColumn(cell, other);
    Envelope envelope =
        new Envelope(
            alongY ? grid.y : grid.x, alongY ? grid.x : grid.y, other > cell, reach, deadline);
    int[] relays = envelope.relays(from, to, first, grid.start[other + 1]);
    for (int i = 0; i < relays.length; i++) {
      if (relays[i] != Envelope.NONE) {
        markReached(other, first + i, grid.tower[relays[i]]);
      }
    }
  }

  /** Moves the tower to the reached part of its cell; later slots stay as they are. */
  private void markReached(int cell, int slot, int via) {
    if (unspread[cell] == unreached[cell]) {
      if (queued == queue.length) {
        queue = Arrays.copyOf(queue, 2 * queued);
      }
      queue[queued++] = cell;
    }
    listener.reached(grid.tower[slot], via, hops);
    grid.swap(slot, unreached[cell]++);
  }

  private boolean inReach(int slot, long x, long y) {
    long dx = grid.x[slot] - x;
    long dy = grid.y[slot] - y;
    return dx * dx + dy * dy <= reach * reach;
  }
}
