package org.nightsolve.internal.verdict;

import java.io.IOException;
import org.apache.commons.lang3.StringUtils;
import org.nightsolve.internal.base.CommandException;
import org.nightsolve.internal.base.ExitCode;
import org.nightsolve.internal.exec.Build;
import org.nightsolve.internal.row.ErrorCode;
import org.nightsolve.internal.row.InvalidInputException;
import org.nightsolve.internal.row.Judgement;
import org.nightsolve.internal.row.TestRun;
import org.nightsolve.internal.row.Verdict;

/**
 * Why there is no program to run.
 *
 * @param message may be a compiler's, of many lines
 * @param overLimit whether it only passed a limit of nightsolve's own
 */
public record Unbuilt(ErrorCode code, String message, boolean overLimit) {
  private static final int MAX_REASON_CHARACTERS = 600;

  public Unbuilt(ErrorCode code, String message) {
    this(code, message, false);
  }

  static Unbuilt of(Build.Failure failure) {
    return new Unbuilt(
        switch (failure.kind()) {
          case COMPILE_ERROR, OVER_LIMIT -> ErrorCode.COMPILE_ERROR;
          case NO_COMPILER -> ErrorCode.NO_COMPILER;
          case NO_SOURCE -> ErrorCode.NO_PROGRAM;
          case FAULT -> ErrorCode.JUDGE_ERROR;
        },
        failure.message(),
        failure.kind() == Build.Kind.OVER_LIMIT);
  }

  public static Unbuilt of(IOException failure) {
    InvalidInputException invalid = InvalidInputException.unreadable(failure);
    return new Unbuilt(invalid.code(), invalid.reason());
  }

  /** {@code CE} if the files are at fault, and {@code JE} if this machine is. */
  public Verdict verdict() {
    return switch (code) {
      case COMPILE_ERROR, NO_PROGRAM, BAD_ARCHIVE -> Verdict.CE;
      default -> Verdict.JE;
    };
  }

  /** The message on one line, from its first error on. */
  public String reason() {
    return StringUtils.abbreviate(
        String.join(" | ", Build.fromFirstError(message)), MAX_REASON_CHARACTERS);
  }

  /** Its one line of {@code verdicts.csv}. */
  public TestRun line(String submission) {
    return new TestRun(submission, null, Judgement.of(verdict(), message), null, false);
  }

  /** Ends a command that cannot go on without the program. */
  public CommandException ending(String program, ExitCode ifItDoesNotCompile) {
    return code == ErrorCode.COMPILE_ERROR
        ? new CommandException(ifItDoesNotCompile, program + " does not compile:", message)
        : new CommandException(
            code == ErrorCode.NO_PROGRAM ? ExitCode.USAGE : ExitCode.UNAVAILABLE,
            program + ": " + message);
  }
}
