package org.nightsolve.internal.store;

import java.math.BigDecimal;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.row.Answer;
import org.nightsolve.internal.row.Change;
import org.nightsolve.internal.row.FileResult;
import org.nightsolve.internal.row.Outcome;
import org.nightsolve.internal.row.Status;

/**
 * What comparing two runs needs of a row.
 *
 * @param caseNumber {@link Outcome#ABSENT} for a whole file
 * @param failingSince null in a row of release 1.0.0, even if it fails
 */
public record StoredRow(
    String path,
    int caseNumber,
    Status status,
    @Nullable Answer answer,
    @Nullable Answer expected,
    @Nullable String code,
    List<String> warnings,
    boolean hasAnswerFile,
    @Nullable String sha256,
    @Nullable BigDecimal score,
    @Nullable String owner,
    @Nullable String failingSince,
    boolean known) {

  public static StoredRow of(FileResult file, Outcome outcome) {
    return new StoredRow(
        file.path(),
        outcome.caseNumber(),
        outcome.status(),
        outcome.answer(),
        outcome.expected(),
        outcome.code(),
        file.warnings(),
        file.expectedPath() != null,
        file.sha256(),
        file.score(),
        file.folder().owner(),
        null,
        false);
  }

  /** Whether it stands for its file: the file's only row, or its first. */
  public boolean isFirstOfFile() {
    return caseNumber <= 1;
  }

  /** Whether both have the same status, answer and score. */
  public boolean cameOutLike(StoredRow other) {
    return status == other.status
        && Answer.same(answer, other.answer)
        && (score == null
            ? other.score == null
            : other.score != null && score.compareTo(other.score) == 0);
  }

  public boolean isWholeFile() {
    return caseNumber == Outcome.ABSENT;
  }

  public Change.State state() {
    return new Change.State(status, answer, score);
  }
}
