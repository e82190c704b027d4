package org.nightsolve.internal.job.grade;

/** A submission holds nothing that could be built, so someone has to look at it. */
final class NoProgramException extends Exception {
  private static final long serialVersionUID = 1L;

  NoProgramException(String reason) {
    super(reason);
  }
}
