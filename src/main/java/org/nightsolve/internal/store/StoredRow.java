package org.nightsolve.internal.store;

import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.model.FileResult;
import org.nightsolve.internal.model.Outcome;
import org.nightsolve.internal.model.Status;

/**
 * What comparing needs of a row.
 *
 * @param caseNumber {@link Outcome#ABSENT} for a whole file
 */
record StoredRow(
    String path,
    int caseNumber,
    Status status,
    @Nullable BigDecimal answer,
    @Nullable BigDecimal expected,
    boolean hasAnswerFile,
    @Nullable String sha256) {
  static StoredRow of(FileResult file, Outcome outcome) {
    return new StoredRow(
        file.path(),
        outcome.caseNumber(),
        outcome.status(),
        outcome.answer(),
        outcome.expected(),
        file.expectedPath() != null,
        file.sha256());
  }

  boolean isWholeFile() {
    return caseNumber == Outcome.ABSENT;
  }

  @Nullable Integer caseOrNull() {
    return isWholeFile() ? null : caseNumber;
  }
}
