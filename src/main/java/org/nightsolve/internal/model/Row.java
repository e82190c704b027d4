package org.nightsolve.internal.model;

import org.jspecify.annotations.Nullable;

/**
 * One line of the results.
 *
 * @param change against the previous run; null if there is none
 */
public record Row(FileResult file, Outcome outcome, Change.@Nullable Kind change) {
  public boolean firstOfFile() {
    return outcome.caseNumber() <= 1;
  }

  /** {@code path:line:column}, as far as they are known. */
  public String location() {
    Diagnostic fault = outcome.fault();
    if (fault != null && fault.line() != null) {
      return file.path() + ":" + fault.line() + ":" + fault.column();
    }
    return file.path();
  }
}
