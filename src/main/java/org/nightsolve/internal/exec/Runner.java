package org.nightsolve.internal.exec;

import java.io.IOException;

/** Runs programs at one {@link Site}, one at a time. */
interface Runner extends AutoCloseable {

  /** Fails only for a fault of the machine, after which the runner must be closed. */
  Execution run(Request request) throws IOException;

  /** False once a run has left something behind that could not be cleared. */
  default boolean isClean() {
    return true;
  }

  /** Ends it and its program. Any thread may call this. */
  @Override
  void close();
}
