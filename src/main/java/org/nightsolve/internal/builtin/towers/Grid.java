package org.nightsolve.internal.builtin.towers;

import org.nightsolve.internal.base.Deadline;
import org.nightsolve.internal.builtin.RadixSort;

/**
 * The towers sorted into square cells so small that all in a cell reach each other, and so large
 * that a tower reaches only the 5 x 5 cells around its own. Only occupied cells exist, in order of
 * column and then row. A tower's position in that order is its slot.
 */
final class Grid {
  /** How many cells away a tower can reach. */
  static final int SPAN = 2;

  static final int COLUMNS_AROUND = 2 * SPAN + 1;

  /** Enough for the five neighbours that a cell can have in a column. */
  private static final int COUNT_BITS = 3;

  /** The coordinates and the index in the file of the tower in each slot. */
  final int[] x;

  final int[] y;
  final int[] tower;

  final int cells;

  /** Cell c has the slots from start[c] up to start[c + 1]. */
  final int[] start;

  /** Each cell's column in the high half and its row in the low half, then a sentinel. */
  private final long[] key;

  /**
   * For each cell and each column around it, its neighbours: {@code first << COUNT_BITS | count}.
   */
  private final int[] around;

  Grid(TowersInstance towers, Deadline deadline) {
    int side = side(towers.reach());
    int count = towers.size();
    x = new int[count];
    y = new int[count];
    tower = new int[count];
    long[] keys = sortIntoSlots(towers, side, deadline);
    int[] starts = new int[count + 1];
    int found = 0;
    for (int slot = 0; slot < count; slot++) {
      if (found == 0 || keys[slot] != keys[found - 1]) {
        starts[found] = slot;
        keys[found++] = keys[slot];
      }
    }
    starts[found] = count;
    keys[found] = Long.MAX_VALUE;
    cells = found;
    start = starts;
    key = keys;
    around = new int[COLUMNS_AROUND * cells];
    for (int column = 0; column < COLUMNS_AROUND; column++) {
      deadline.check();
      findNeighbours(column);
    }
  }

  /** The first of a cell's neighbours in one of the columns around it, if it has any there. */
  int firstNeighbour(int cell, int column) {
    return around[COLUMNS_AROUND * cell + column] >> COUNT_BITS;
  }

  /** How many neighbours a cell has in that column. They follow each other. */
  int neighbours(int cell, int column) {
    return around[COLUMNS_AROUND * cell + column] & ((1 << COUNT_BITS) - 1);
  }

  boolean sameColumn(int cell, int other) {
    return key[cell] >> Integer.SIZE == key[other] >> Integer.SIZE;
  }

  void swap(int slot, int other) {
    swap(x, slot, other);
    swap(y, slot, other);
    swap(tower, slot, other);
  }

  private static void swap(int[] values, int i, int j) {
    int value = values[i];
    values[i] = values[j];
    values[j] = value;
  }

  /** Fills the slots, and returns the key of each one's cell. */
  private long[] sortIntoSlots(TowersInstance towers, int side, Deadline deadline) {
    int count = towers.size();
    long[] order = new long[count + 1];
    for (int i = 0; i < count; i++) {
      order[i] = RadixSort.pack(band(towers.y()[i], side), i);
    }
    RadixSort.sort(order, count, RadixSort.INDEX_BITS, deadline);
    for (int i = 0; i < count; i++) {
      int index = RadixSort.index(order[i]);
      order[i] = RadixSort.pack(band(towers.x()[index], side), index);
    }
    RadixSort.sort(order, count, RadixSort.INDEX_BITS, deadline);
    for (int slot = 0; slot < count; slot++) {
      tower[slot] = RadixSort.index(order[slot]);
      x[slot] = towers.x()[tower[slot]];
      y[slot] = towers.y()[tower[slot]];
      order[slot] = RadixSort.key(order[slot]) << Integer.SIZE | band(y[slot], side);
    }
    return order;
  }

  /** Cells are in order, so the answer for one is never before that for the one before. */
  private void findNeighbours(int column) {
    int first = 0;
    int end = 0;
    for (int cell = 0; cell < cells; cell++) {
      long beside = key[cell] + ((long) (column - SPAN) << Integer.SIZE);
      while (key[first] < beside - SPAN) {
        first++;
      }
      while (key[end] <= beside + SPAN) {
        end++;
      }
      around[COLUMNS_AROUND * cell + column] = first << COUNT_BITS | (end - first);
    }
  }

  private static int band(int coordinate, int side) {
    return (coordinate + TowersProblem.MAX_COORDINATE) / side;
  }

  private static int side(long reach) {
    long half = reach * reach / 2;
    // A double's root may round up to the next whole number, but never down past one.
    long root = (long) Math.sqrt((double) half);
    return (int) (root * root > half ? root : root + 1);
  }
}
