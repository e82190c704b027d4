package org.nightsolve.internal.error;

/** What keeps a whole command from doing its job, in one line for its user. */
public final class CommandException extends RuntimeException {
  private final ExitCode exitCode;
  private final String reason;

  public CommandException(ExitCode exitCode, String reason) {
    super(reason);
    this.exitCode = exitCode;
    this.reason = reason;
  }

  public static CommandException interrupted() {
    return new CommandException(ExitCode.INTERRUPTED, "interrupted");
  }

  public ExitCode exitCode() {
    return exitCode;
  }

  public String reason() {
    return reason;
  }
}
