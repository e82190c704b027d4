package org.nightsolve.internal.ctd;

/** A fault of the script, found while parsing or running it. It says nothing about the test. */
public final class ScriptException extends Exception {
  private final int line;
  private final int column;

  ScriptException(Place place, String cause) {
    super(place + ": " + cause, null, false, false);
    line = place.line();
    column = place.column();
  }

  /** The line in the script, from 1. */
  public int line() {
    return line;
  }

  /** The column in the script, in bytes from 1. */
  public int column() {
    return column;
  }
}
