package org.nightsolve.internal.model;

import org.jspecify.annotations.Nullable;

/** What is wrong with a row, with the line and column in the instance file where it has one. */
public record Diagnostic(
    @Nullable String code, @Nullable Integer line, @Nullable Integer column, String message) {
  public static Diagnostic of(@Nullable String code, String message) {
    return new Diagnostic(code, null, null, message);
  }
}
