package org.nightsolve.internal.row;

import org.jspecify.annotations.Nullable;

/**
 * A spot in a file. Lines and columns count from 1, columns in characters.
 *
 * @param before the printable end of the line up to the spot
 * @param after the printable start of the rest of the line
 */
public record Position(int line, int column, String before, String after) {
  /** {@code name:line:column}, or the name alone where there is no place. */
  public static String in(String name, @Nullable Position position) {
    return position == null ? name : name + ":" + position.line + ":" + position.column;
  }
}
