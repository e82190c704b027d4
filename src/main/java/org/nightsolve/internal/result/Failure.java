package org.nightsolve.internal.result;

/** What keeps a whole command from doing its job, in one line for its user. */
public final class Failure extends RuntimeException {
  /** The exit codes are those of sysexits.h, and never change. */
  public enum Kind {
    USAGE(64),
    NO_INPUT(66),
    INTERNAL(70),
    CANNOT_WRITE(74),
    BUSY(75),
    INTERRUPTED(130);

    private final int exitCode;

    Kind(int exitCode) {
      this.exitCode = exitCode;
    }

    public int exitCode() {
      return exitCode;
    }
  }

  private final Kind kind;
  private final String reason;

  public Failure(Kind kind, String reason) {
    super(reason);
    this.kind = kind;
    this.reason = reason;
  }

  public static Failure interrupted() {
    return new Failure(Kind.INTERRUPTED, "interrupted");
  }

  public Kind kind() {
    return kind;
  }

  public String reason() {
    return reason;
  }
}
