package org.nightsolve.internal.text;

import java.io.IOException;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.limit.Heap;

/** A file that yields no answer. It is an ordinary outcome, so it carries no stack trace. */
public final class Refusal extends Exception {
  private final Code code;
  private final @Nullable Place place;
  private final String reason;
  private final @Nullable String problem;

  public Refusal(Code code, String reason) {
    this(code, null, reason);
  }

  public Refusal(Code code, @Nullable Place place, String reason) {
    this(code, place, reason, null);
  }

  private Refusal(Code code, @Nullable Place place, String reason, @Nullable String problem) {
    super(reason, null, false, false);
    this.code = code;
    this.place = place;
    this.reason = reason;
    this.problem = problem;
  }

  public static Refusal tooLargeForHeap() {
    return new Refusal(Code.TOO_LARGE, "the file " + Heap.advice());
  }

  public static Refusal unreadable(IOException cause) {
    return new Refusal(Code.UNREADABLE, "cannot be read: " + Printable.reason(cause));
  }

  public Code code() {
    return code;
  }

  public @Nullable Place place() {
    return place;
  }

  public String reason() {
    return reason;
  }

  /** The id of the problem as which the file was read, if it got that far. */
  public @Nullable String problem() {
    return problem;
  }

  public Refusal reworded(String newReason) {
    return new Refusal(code, place, newReason, problem);
  }

  public Refusal readAs(String problemId) {
    return new Refusal(code, place, reason, problemId);
  }
}
