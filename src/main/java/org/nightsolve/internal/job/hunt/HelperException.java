package org.nightsolve.internal.job.hunt;

/** The generator, the reference or the checker failed, so the hunt can tell nothing. */
public final class HelperException extends RuntimeException {

  private final String details;

  /** With further lines, such as a compiler's message. */
  public HelperException(String reason, String details) {
    super(reason);
    this.details = details;
  }

  public String details() {
    return details;
  }
}
