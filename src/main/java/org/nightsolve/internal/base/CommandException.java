package org.nightsolve.internal.base;

/** What keeps a whole command from doing its job, in one line for its user. */
public final class CommandException extends RuntimeException {
  private final ExitCode exitCode;
  private final String reason;

  private final String details;

  public CommandException(ExitCode exitCode, String reason) {
    this(exitCode, reason, "");
  }

  /** With further lines, such as a compiler's message. */
  public CommandException(ExitCode exitCode, String reason, String details) {
    super(reason);
    this.details = details;
    this.exitCode = exitCode;
    this.reason = reason;
  }

  public static CommandException interrupted() {
    return new CommandException(ExitCode.INTERRUPTED, "interrupted");
  }

  public ExitCode exitCode() {
    return exitCode;
  }

  public String details() {
    return details;
  }

  public String reason() {
    return reason;
  }
}
