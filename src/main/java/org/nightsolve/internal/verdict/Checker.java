package org.nightsolve.internal.verdict;

import java.io.IOException;
import org.nightsolve.internal.base.Content;

/** Decides whether an output is right. Thread-safe. */
interface Checker {

  /** Fails only if something cannot be read or run, which is never the program's fault. */
  Decision check(Content input, Content output, Content answer) throws IOException;

  /** Changes with whatever could change a decision. */
  default String fingerprint() throws IOException {
    return toString();
  }
}
