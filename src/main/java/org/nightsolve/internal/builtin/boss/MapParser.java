package org.nightsolve.internal.builtin.boss;

import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.base.Printable;
import org.nightsolve.internal.base.Words;
import org.nightsolve.internal.builtin.boss.BossInstance.Cell;
import org.nightsolve.internal.builtin.parse.CellReader;
import org.nightsolve.internal.builtin.parse.RecordReader;
import org.nightsolve.internal.row.ErrorCode;
import org.nightsolve.internal.row.InvalidInputException;

/** Reads a map's rows into a {@link Terrain}, and notes where the boss and the players stand. */
final class MapParser {
  private static final int LETTERS = 26;
  private static final long EACH_BYTE = 0x0101010101010101L;

  /** Multiplying by this moves the lowest bit of each byte into the top byte, in order. */
  private static final long GATHER = 0x0102040810204080L;

  /** The terrain and the search's two copies take a byte each for eight cells of a row. */
  private static final int HEAP_BYTES_PER_TILE_ROW = 3;

  private final RecordReader reader;
  private final CellReader cells;
  private final int rows;
  private final int columns;
  private final @Nullable Cell[] players = new Cell[LETTERS];
  private final int[] playerOffsets = new int[LETTERS];
  private final boolean[] claimed = new boolean[LETTERS];
  private @Nullable Cell boss;

  /**
   * A piece that was found twice. It is reported only once all rows are read, because the true
   * fault may be a missing row, in whose place the list of players was read.
   */
  private @Nullable InvalidInputException twin;

  MapParser(RecordReader reader, int rows, int columns) {
    this.reader = reader;
    this.cells = reader.cells();
    this.rows = rows;
    this.columns = columns;
  }

  static boolean isPlayer(int cell) {
    return cell >= 'a' && cell <= 'z';
  }

  Terrain read() throws InvalidInputException {
    cells.startMap(columns);
    int width = Math.min(columns, reader.remainingBytes() + 1);
    int height =
        reader.roomFor(rows, columns, HEAP_BYTES_PER_TILE_ROW * (width / Terrain.SIDE + 1L));
    Terrain terrain = new Terrain(height, width);
    for (int row = 0; row < rows; row++) {
      if (!cells.startRow()) {
        throw cells.truncated("the file ends after " + row + " of " + Words.count(rows, "map row"));
      }
      reader.deadline().checkAt(row);
      readRow(terrain, row);
    }
    if (twin != null) {
      throw twin;
    }
    return terrain;
  }

  Cell boss(int headerOffset) throws InvalidInputException {
    if (boss == null) {
      throw reader.refuse(
          ErrorCode.INCONSISTENT, headerOffset, "expected one boss, B, on the map, found none");
    }
    return boss;
  }

  /** The cell of a player whom the list names at this offset. */
  Cell claim(char id, int offset) throws InvalidInputException {
    Cell cell = players[id - 'a'];
    if (cell == null || claimed[id - 'a']) {
      String fault = cell == null ? " is listed, but is not on the map" : " is listed twice";
      throw reader.refuse(ErrorCode.INCONSISTENT, offset, "player " + id + fault);
    }
    claimed[id - 'a'] = true;
    return cell;
  }

  void requireAllClaimed() throws InvalidInputException {
    for (int letter = 0; letter < LETTERS; letter++) {
      if (players[letter] != null && !claimed[letter]) {
        char id = (char) ('a' + letter);
        String reason = "player " + id + " is on the map, but not among the P that are listed";
        throw reader.refuse(ErrorCode.INCONSISTENT, playerOffsets[letter], reason + wallHint(id));
      }
    }
  }

  private void readRow(Terrain terrain, int row) throws InvalidInputException {
    int column = readPlainTiles(terrain, row, 0);
    while (column < columns) {
      int end = Math.min(columns, column + Terrain.SIDE);
      readCellByCell(terrain, row, column, end);
      column = readPlainTiles(terrain, row, end);
    }
    int extra = cells.next();
    if (extra != CellReader.END_OF_ROW) {
      throw isCell(extra)
          ? wrongWidth(row, cells.offset(), columns + 1 + cells.skipRestOfRow())
          : unknownCell(extra, row);
    }
  }

  /** Reads eight cells at a time while all are floor or wall, and returns the column reached. */
  private int readPlainTiles(Terrain terrain, int row, int from) {
    int tile = terrain.tile(row, from);
    long firstBit = Terrain.bit(row, 0);
    int column = from;
    while (column < columns) {
      int run = Math.min(Terrain.SIDE, columns - column);
      long eight = cells.peekEight(column - from);
      // '.' has its second bit set and 'X' has not; rebuilding the bytes from those bits proves
      // that there was nothing else.
      long open = eight >>> 1 & EACH_BYTE;
      long strangers = eight ^ 'X' * EACH_BYTE ^ ('X' ^ '.') * open;
      if (strangers << (Long.SIZE - Byte.SIZE * run) != 0) {
        break;
      }
      terrain.openInTile(tile++, (((open * GATHER) >>> 56) & ((1 << run) - 1)) * firstBit);
      column += run;
    }
    cells.skip(column - from);
    return column;
  }

  private void readCellByCell(Terrain terrain, int row, int from, int to)
      throws InvalidInputException {
    for (int column = from; column < to; column++) {
      int cell = cells.next();
      if (cell == CellReader.END_OF_ROW) {
        throw cells.atEndOfFile()
            ? cells.truncated("the file ends within map row " + (row + 1) + " of " + rows)
            : wrongWidth(row, cells.offset(), column);
      } else if (!isCell(cell)) {
        throw unknownCell(cell, row);
      } else if (cell != 'X') {
        terrain.open(row, column);
        place(cell, row, column);
      }
    }
  }

  private void place(int cell, int row, int column) {
    if (cell == 'B') {
      if (boss != null) {
        noteTwin("expected one boss, B, on the map, found a second");
      }
      boss = new Cell(row, column);
    } else if (isPlayer(cell)) {
      if (players[cell - 'a'] != null) {
        noteTwin("player " + (char) cell + " is on the map twice" + wallHint(cell));
      }
      players[cell - 'a'] = new Cell(row, column);
      playerOffsets[cell - 'a'] = cells.offset();
    }
  }

  private void noteTwin(String reason) {
    if (twin == null) {
      twin = reader.refuse(ErrorCode.INCONSISTENT, cells.offset(), reason);
    }
  }

  private InvalidInputException wrongWidth(int row, int offset, int width) {
    String cause = row == 0 && width == rows ? "; rows and columns look swapped" : "";
    String expected = "expected " + Words.count(columns, "cell") + " in map row " + (row + 1);
    return reader.refuse(ErrorCode.SYNTAX, offset, expected + ", found " + width + cause);
  }

  private InvalidInputException unknownCell(int cell, int row) {
    String cause = "";
    if (cell == '#') {
      cause = "; walls are X, and comments cannot stand among map rows";
    } else if (cell == ',' || cell == ';') {
      cause = "; only spaces may stand between cells";
    } else if (row > 0 && Character.isDigit(cell)) {
      cause = "; the map seems to end after " + row + " of " + rows + " rows";
    }
    String found = Printable.quote(Character.toString(cell)) + cause;
    return reader.refuse(
        ErrorCode.SYNTAX, cells.offset(), "expected a map cell (. X B or a to z), found " + found);
  }

  private static String wallHint(int player) {
    return player == 'x' ? "; a wall is a capital X" : "";
  }

  private static boolean isCell(int cell) {
    return cell == '.' || cell == 'X' || cell == 'B' || isPlayer(cell);
  }
}
