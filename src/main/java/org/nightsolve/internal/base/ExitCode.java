package org.nightsolve.internal.base;

/** Why a command could not do its job. The numbers are those of sysexits.h, and never change. */
public enum ExitCode {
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
