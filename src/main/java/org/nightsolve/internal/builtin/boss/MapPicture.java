package org.nightsolve.internal.builtin.boss;

import java.util.BitSet;
import java.util.function.BiConsumer;
import org.nightsolve.internal.builtin.boss.BossInstance.Cell;
import org.nightsolve.internal.builtin.boss.BossInstance.Player;
import org.nightsolve.internal.svg.Mosaic;
import org.nightsolve.internal.svg.Outline;
import org.nightsolve.internal.svg.Pen;
import org.nightsolve.internal.svg.Svg;
import org.nightsolve.internal.svg.Tone;

/**
 * Draws the walls, the players and their paths. A map that fits has a block for each cell, and
 * paths as lines. In a larger one a block stands for many cells, and paths colour whole blocks,
 * since a line through a maze could have millions of turns.
 */
final class MapPicture {
  private static final int LARGEST_BLOCK = 56;
  private static final int SMALLEST_RULED_BLOCK = 12;

  /** A narrow map is stretched to about this many blocks, so that its players stay apart. */
  private static final int BLOCKS_ACROSS_A_STRIP = 16;

  private static final double WALL_STRENGTH = 0.5;

  private final Raid raid;
  private final Terrain terrain;
  private final Svg svg;
  private final int rowsPerBlock;
  private final int columnsPerBlock;
  private final int rows;
  private final int columns;
  private final int side;
  private final Mosaic mosaic;

  /** The cells whose way to the boss is drawn. Paths share their ends, which are drawn once. */
  private final BitSet trodden = new BitSet();

  MapPicture(Raid raid, Svg svg) {
    this.raid = raid;
    this.terrain = raid.instance().terrain();
    this.svg = svg;
    int shrink =
        Math.max(
            ceilDiv(terrain.rows(), Mosaic.MAX_ROWS),
            ceilDiv(terrain.columns(), Mosaic.MAX_COLUMNS));
    this.rowsPerBlock = Math.min(shrink, ceilDiv(terrain.rows(), BLOCKS_ACROSS_A_STRIP));
    this.columnsPerBlock = Math.min(shrink, ceilDiv(terrain.columns(), BLOCKS_ACROSS_A_STRIP));
    this.rows = ceilDiv(terrain.rows(), rowsPerBlock);
    this.columns = ceilDiv(terrain.columns(), columnsPerBlock);
    this.side =
        Math.min(LARGEST_BLOCK, Math.min(Svg.MAX_PLOT_HEIGHT / rows, Svg.PLOT_WIDTH / columns));
    this.mosaic = new Mosaic(Svg.LEFT, side, rows, columns);
  }

  /** Returns the y at which the map ends. */
  int draw() {
    Cell boss = raid.instance().boss();
    trodden.set(indexOf(boss));
    paintWalls();
    drawGrid();
    if (rowsPerBlock == 1 && columnsPerBlock == 1) {
      mosaic.drawOn(svg);
      drawPaths();
    } else {
      paintPaths();
      mosaic.drawOn(svg);
      svg.note("A summary: a block is " + rowsPerBlock + " x " + columnsPerBlock + " cells.");
      svg.note("It is coloured where a path crosses it, and otherwise shaded by its walls.");
    }
    for (Player player : raid.byArrival()) {
      svg.badge(x(player.cell()), y(player.cell()), player.id(), BossPicture.toneOf(raid, player));
    }
    svg.badge(x(boss), y(boss), 'B', Tone.RED);
    return Svg.TOP + rows * side;
  }

  private void paintWalls() {
    int[] cells = new int[mosaic.size()];
    int[] walls = new int[mosaic.size()];
    for (int row = 0; row < terrain.rows(); row++) {
      for (int column = 0; column < terrain.columns(); column++) {
        int block = blockOf(row, column);
        cells[block]++;
        walls[block] += terrain.isOpen(row, column) ? 0 : 1;
      }
    }
    for (int block = 0; block < cells.length; block++) {
      mosaic.paint(block, Tone.GREY, WALL_STRENGTH * walls[block] / cells[block]);
    }
  }

  private void drawGrid() {
    Outline grid = new Outline().box(Svg.LEFT, Svg.TOP, columns * side, rows * side);
    if (side >= SMALLEST_RULED_BLOCK) {
      for (int row = 1; row < rows; row++) {
        grid.moveTo(Svg.LEFT, Svg.TOP + row * side).lineBy(columns * side, 0);
      }
      for (int column = 1; column < columns; column++) {
        grid.moveTo(Svg.LEFT + column * side, Svg.TOP).lineBy(0, rows * side);
      }
    }
    svg.draw(grid, Pen.THIN, Tone.FAINT);
  }

  private void drawPaths() {
    for (Player player : raid.byArrival()) {
      Outline path = new Outline().moveTo(x(player.cell()), y(player.cell()));
      walk(player, (from, to) -> path.lineBy(x(to) - x(from), y(to) - y(from)));
      svg.draw(path, Pen.BOLD, BossPicture.toneOf(raid, player));
    }
  }

  private void paintPaths() {
    BitSet painted = new BitSet();
    for (Player player : raid.byArrival()) {
      Tone tone = BossPicture.toneOf(raid, player);
      walk(
          player,
          (from, to) -> {
            int block = blockOf(from.row(), from.column());
            if (!painted.get(block)) {
              painted.set(block);
              mosaic.paint(block, tone, 0.7);
            }
          });
    }
  }

  /** Takes a player's steps until they join a path that has been walked before. */
  private void walk(Player player, BiConsumer<Cell, Cell> step) {
    Cell cell = player.cell();
    while (raid.arrives(player) && !trodden.get(indexOf(cell))) {
      trodden.set(indexOf(cell));
      Cell next = raid.routes().towardsBoss(cell);
      step.accept(cell, next);
      cell = next;
    }
  }

  private int indexOf(Cell cell) {
    return cell.row() * terrain.columns() + cell.column();
  }

  private int blockOf(int row, int column) {
    return row / rowsPerBlock * columns + column / columnsPerBlock;
  }

  private double x(Cell cell) {
    return Svg.LEFT + (cell.column() + 0.5) / columnsPerBlock * side;
  }

  private double y(Cell cell) {
    return Svg.TOP + (cell.row() + 0.5) / rowsPerBlock * side;
  }

  private static int ceilDiv(int amount, int each) {
    return (amount + each - 1) / each;
  }
}
