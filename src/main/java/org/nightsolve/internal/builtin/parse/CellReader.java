package org.nightsolve.internal.builtin.parse;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import org.nightsolve.internal.row.ErrorCode;
import org.nightsolve.internal.row.InvalidInputException;

/**
 * Reads the rows of a map, a line each. Spaces may stand between cells; nothing else is skipped.
 */
public final class CellReader {
  /** What {@link #next} returns at the end of a row. */
  public static final int END_OF_ROW = -1;

  private static final VarHandle EIGHT_BYTES =
      MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);

  private final Cursor cursor;
  private int cellOffset;

  CellReader(Cursor cursor) {
    this.cursor = cursor;
  }

  /**
   * Moves from the end of a header to the map. Comments may come between, but a line that starts
   * with {@code #} and is as wide as the map is a row whose walls were drawn wrongly.
   */
  public void startMap(int columns) throws InvalidInputException {
    if (cursor.skipToDataOnLine()) {
      throw cursor.refuse(
          ErrorCode.SYNTAX,
          cursor.position,
          "expected the map on the next line, found " + cursor.source.quoteLine(cursor.position));
    }
    while (startRow() && cursor.atComment()) {
      int start = cursor.position;
      boolean isRow = cursor.holds(start, '#') && skipRestOfRow() == columns;
      cursor.position = start;
      if (isRow) {
        return;
      }
      cursor.skipToDataOnLine();
    }
  }

  /** Moves past blank lines to the next row, and says whether there is one. */
  public boolean startRow() {
    for (cursor.skipSpaces(); cursor.atLineEnd() && !atEndOfFile(); cursor.skipSpaces()) {
      cursor.position++;
    }
    return !atEndOfFile();
  }

  /** Eight bytes from so far ahead, the first in the lowest bits; 0 near the end of the file. */
  public long peekEight(int ahead) {
    int at = cursor.position + ahead;
    return at + Long.BYTES <= cursor.end ? (long) EIGHT_BYTES.get(cursor.bytes, at) : 0;
  }

  /** Moves past cells that {@link #peekEight} showed. */
  public void skip(int cells) {
    cursor.position += cells;
  }

  /** The row's next cell, or {@link #END_OF_ROW}. */
  public int next() {
    // A space outside ASCII starts with a negative byte.
    if (!cursor.atLineEnd() && cursor.bytes[cursor.position] <= ' ') {
      cursor.skipSpaces();
    }
    cellOffset = cursor.position;
    if (cursor.atLineEnd()) {
      return END_OF_ROW;
    }
    cursor.position++;
    return cursor.source.characterAt(cellOffset);
  }

  /** Moves to the end of the row, and returns how many cells it passed. */
  public int skipRestOfRow() {
    int count = 0;
    while (next() != END_OF_ROW) {
      count++;
    }
    return count;
  }

  /** Where the last cell, or the end of its row, was found. */
  public int offset() {
    return cellOffset;
  }

  public boolean atEndOfFile() {
    return cursor.position == cursor.end;
  }

  public InvalidInputException truncated(String reason) {
    return cursor.truncated(reason);
  }
}
