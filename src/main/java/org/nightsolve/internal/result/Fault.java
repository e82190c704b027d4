package org.nightsolve.internal.result;

import org.jspecify.annotations.Nullable;

/** What is wrong with a row, with the line and column in the instance file where it has one. */
public record Fault(
    @Nullable String code, @Nullable Integer line, @Nullable Integer column, String message) {
  public static Fault of(@Nullable String code, String message) {
    return new Fault(code, null, null, message);
  }
}
