package org.nightsolve.internal.ctd;

import org.nightsolve.internal.base.Printable;

/** Where a piece of a script starts, and its text as messages show it. */
record Place(String script, int line, int column, String text) {
  @Override
  public String toString() {
    return Printable.escape(script) + ":" + line + ":" + column;
  }
}
