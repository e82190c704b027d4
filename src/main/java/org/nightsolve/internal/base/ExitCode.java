package org.nightsolve.internal.base;

/**
 * Why a command could not do its job. The numbers from 64 are those of sysexits.h. None ever
 * changes.
 */
public enum ExitCode {
  /** A generator, a reference or a checker failed. It is the code of an {@code error} row. */
  HELPER_FAILED(5),
  USAGE(64),
  NO_INPUT(66),
  UNAVAILABLE(69),
  INTERNAL(70),
  CANNOT_WRITE(74),
  BUSY(75),
  INTERRUPTED(130);

  private final int number;

  ExitCode(int number) {
    this.number = number;
  }

  public int number() {
    return number;
  }
}
