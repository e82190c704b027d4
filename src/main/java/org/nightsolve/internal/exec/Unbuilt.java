package org.nightsolve.internal.exec;

import java.io.IOException;
import java.util.List;
import org.apache.commons.lang3.StringUtils;
import org.nightsolve.internal.base.CommandException;
import org.nightsolve.internal.base.ExitCode;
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
public record Unbuilt(ErrorCode code, String message, boolean overLimit) implements Build {
  private static final int MAX_REASON_CHARACTERS = 600;

  public Unbuilt(ErrorCode code, String message) {
    this(code, message, false);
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
        String.join(" | ", fromFirstError(message)), MAX_REASON_CHARACTERS);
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

  public boolean lacksCompiler() {
    return code == ErrorCode.NO_COMPILER || code == ErrorCode.NO_PROGRAM;
  }

  /** The lines of a compiler's or linker's message from its first error on, or else all. */
  static List<String> fromFirstError(String message) {
    List<String> lines =
        message.lines().map(String::strip).filter(line -> !line.isEmpty()).toList();
    String error = "(?i).*(error\\b.*:|undefined reference|multiple definition).*";
    List<String> rest = lines.stream().dropWhile(line -> !line.matches(error)).toList();
    return rest.isEmpty() ? lines : rest;
  }
}
