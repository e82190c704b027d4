package org.nightsolve.internal.builtin.boss;

/**
 * Which cells of a map are open, as tiles of 8 x 8 cells in one {@code long} each: a byte a row,
 * the leftmost cell in its lowest bit. Tiles run row by row. Every row of tiles ends in at least
 * one column of wall, so that a step off the map's side never wraps around onto an open cell.
 */
final class Terrain {
  static final int SIDE = 8;

  private final int rows;
  private final int columns;
  private final int tilesAcross;
  private final long[] tiles;

  /** A map that is all wall. */
  Terrain(int rows, int columns) {
    this.rows = rows;
    this.columns = columns;
    this.tilesAcross = columns / SIDE + 1;
    this.tiles = new long[(rows + SIDE - 1) / SIDE * tilesAcross];
  }

  /** Says which cells of a new map are open. */
  interface Plan {
    boolean isOpen(int row, int column);
  }

  /** The plan is asked once about each cell, row by row, so it may draw random numbers. */
  static Terrain of(int rows, int columns, Plan plan) {
    Terrain terrain = new Terrain(rows, columns);
    for (int row = 0; row < rows; row++) {
      for (int column = 0; column < columns; column++) {
        if (plan.isOpen(row, column)) {
          terrain.open(row, column);
        }
      }
    }
    return terrain;
  }

  int rows() {
    return rows;
  }

  int columns() {
    return columns;
  }

  int tilesAcross() {
    return tilesAcross;
  }

  long[] copyOfTiles() {
    return tiles.clone();
  }

  int tile(int row, int column) {
    return row / SIDE * tilesAcross + column / SIDE;
  }

  /** A cell's bit within its tile. */
  static long bit(int row, int column) {
    return 1L << (row % SIDE * SIDE + column % SIDE);
  }

  boolean isOpen(int row, int column) {
    return (tiles[tile(row, column)] & bit(row, column)) != 0;
  }

  void open(int row, int column) {
    openInTile(tile(row, column), bit(row, column));
  }

  void openInTile(int tile, long cells) {
    tiles[tile] |= cells;
  }
}
