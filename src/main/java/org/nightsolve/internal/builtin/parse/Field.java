package org.nightsolve.internal.builtin.parse;

/**
 * A whole number in a file format: its name in messages, the range that is accepted, and the
 * narrower one of the original judge.
 */
public record Field(String name, long min, long max, long judgeMin, long judgeMax) {
  /** The {@code judgeMax} of a field that the judge does not limit. */
  public static final long UNLIMITED = Long.MAX_VALUE;
}
