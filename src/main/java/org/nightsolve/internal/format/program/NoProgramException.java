package org.nightsolve.internal.format.program;

/** A submission holds nothing that could be built, so someone has to look at it. */
public final class NoProgramException extends Exception {
  private static final long serialVersionUID = 1L;

  NoProgramException(String reason) {
    super(reason);
  }
}
