package org.nightsolve.internal.row;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One line of the results.
 *
 * @param change against the previous run; null if there is none
 * @param failingSince the id of the first run of an unbroken failure
 * @param known the note under which its failure is accepted
 * @param mismatchedSince when its mismatch began, kept while its answer file is missing
 */
public record Row(
    FileResult file,
    Outcome outcome,
    Change.@Nullable Kind change,
    @Nullable String failingSince,
    @Nullable String known,
    @Nullable String mismatchedSince) {
  /** A row of which no earlier run is known. */
  public Row(FileResult file, Outcome outcome) {
    this(file, outcome, null, null, null, null);
  }

  /** {@code path:line:column} as far as they are known, and the case if the file has several. */
  public String location() {
    Diagnostic diagnostic = outcome.diagnostic();
    if (diagnostic != null && diagnostic.line() != null) {
      String column = diagnostic.column() == null ? "" : ":" + diagnostic.column();
      return file.path() + ":" + diagnostic.line() + column;
    }
    boolean ofOneCase =
        file.outcomes().size() > 1 && !new Row(file, file.outcomes().get(1)).repeatsFailure();
    return ofOneCase ? file.path() + ": case " + outcome.caseNumber() : file.path();
  }

  /** Whether it fails only for the fault of its file's first case, such as a bad answer file. */
  public boolean repeatsFailure() {
    return outcome.caseNumber() > 1
        && outcome.status() == Status.INVALID
        && Objects.equals(outcome.diagnostic(), file.first().diagnostic());
  }
}
