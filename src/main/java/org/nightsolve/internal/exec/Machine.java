package org.nightsolve.internal.exec;

import java.io.IOException;

/** Turns sources into programs. {@link Engine} is the real one. Thread-safe. */
public interface Machine {

  Languages languages();

  /** The fingerprint that the sources' program would have, without building it. */
  String fingerprint(Sources sources) throws IOException;

  /** Builds a program, or takes it from the cache. */
  Build build(Sources sources);

  /** A command line, run in the caller's folder and environment. It is never isolated. */
  Program shell(String command);
}
