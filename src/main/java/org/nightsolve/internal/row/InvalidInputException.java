package org.nightsolve.internal.row;

import java.io.IOException;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.base.BadArchiveException;
import org.nightsolve.internal.base.Heap;
import org.nightsolve.internal.base.Printable;

/** A file that yields no answer. It is an ordinary outcome, so it carries no stack trace. */
public final class InvalidInputException extends Exception {
  private final ErrorCode code;
  private final @Nullable Position position;
  private final String reason;
  private final @Nullable String problem;

  public InvalidInputException(ErrorCode code, String reason) {
    this(code, null, reason);
  }

  public InvalidInputException(ErrorCode code, @Nullable Position position, String reason) {
    this(code, position, reason, null);
  }

  private InvalidInputException(
      ErrorCode code, @Nullable Position position, String reason, @Nullable String problem) {
    super(reason, null, false, false);
    this.code = code;
    this.position = position;
    this.reason = reason;
    this.problem = problem;
  }

  public static InvalidInputException tooLargeForHeap() {
    return new InvalidInputException(ErrorCode.TOO_LARGE, "the file " + Heap.advice());
  }

  public static InvalidInputException missingAnswer() {
    return new InvalidInputException(
        ErrorCode.MISSING_ANSWER,
        "no answer file goes with it, and --require-answers asks for one");
  }

  public static InvalidInputException unreadable(IOException cause) {
    if (cause instanceof BadArchiveException) {
      return new InvalidInputException(ErrorCode.BAD_ARCHIVE, Printable.reason(cause));
    }
    return new InvalidInputException(
        ErrorCode.UNREADABLE, "cannot be read: " + Printable.reason(cause));
  }

  public ErrorCode code() {
    return code;
  }

  public @Nullable Position position() {
    return position;
  }

  public String reason() {
    return reason;
  }

  /** The id of the problem as which the file was read, if it got that far. */
  public @Nullable String problem() {
    return problem;
  }

  /** As a row reports it. */
  public Diagnostic diagnostic() {
    return new Diagnostic(
        code,
        position == null ? null : position.line(),
        position == null ? null : position.column(),
        reason);
  }

  public InvalidInputException reworded(String newReason) {
    return new InvalidInputException(code, position, newReason, problem);
  }

  public InvalidInputException readAs(String problemId) {
    return new InvalidInputException(code, position, reason, problemId);
  }
}
