package org.nightsolve;

import org.nightsolve.internal.row.InvalidInputException;
import org.nightsolve.internal.row.Position;

/** A file or text that yields no answer. The message says what was expected and what was found. */
public final class InvalidInstanceException extends Exception {
  private static final long serialVersionUID = 1;

  /** The reports' code. */
  private final String code;

  /** From 1, or 0. */
  private final int line;

  /** From 1, or 0. */
  private final int column;

  InvalidInstanceException(InvalidInputException invalid) {
    super(invalid.reason());
    Position position = invalid.position();
    this.code = invalid.code().label();
    this.line = position == null ? 0 : position.line();
    this.column = position == null ? 0 : position.column();
  }

  /**
   * The kind of fault, as in the reports' {@code code} column.
   *
   * @return a code such as {@code "syntax"} or {@code "truncated"}; later releases may add more
   */
  public String code() {
    return code;
  }

  /**
   * The line of the fault.
   *
   * @return its number from 1, or 0 if the fault has no one place
   */
  public int line() {
    return line;
  }

  /**
   * The column of the fault, in characters.
   *
   * @return its number from 1, or 0 if the fault has no one place
   */
  public int column() {
    return column;
  }
}
