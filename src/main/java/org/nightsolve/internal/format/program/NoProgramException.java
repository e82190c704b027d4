package org.nightsolve.internal.format.program;

/** A submission holds nothing that could be built, so someone has to look at it. */
public final class NoProgramException extends Exception {
  private static final long serialVersionUID = 1L;

  private final boolean overLimit;

  NoProgramException(String reason, boolean overLimit) {
    super(reason);
    this.overLimit = overLimit;
  }

  /** Whether it only holds more than nightsolve reads. */
  public boolean isOverLimit() {
    return overLimit;
  }
}
