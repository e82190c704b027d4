package org.nightsolve.internal.store;

import java.io.Serializable;
import java.math.BigDecimal;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.row.Answer;
import org.nightsolve.internal.row.Change;
import org.nightsolve.internal.row.ErrorCode;
import org.nightsolve.internal.row.FileResult;
import org.nightsolve.internal.row.Outcome;
import org.nightsolve.internal.row.Status;

/**
 * What comparing two runs needs of a row.
 *
 * @param caseNumber {@link Outcome#ABSENT} for a whole file
 * @param failingSince null in a row of release 1.0.0, even if it fails. A row that does not fail
 *     has one only while the answer file that it did not match is missing
 * @param absence null for a row that its run reported, and did not only remember
 */
public record StoredRow(
    String path,
    String problem,
    int caseNumber,
    Status status,
    @Nullable Answer answer,
    @Nullable Answer expected,
    @Nullable String code,
    List<String> warnings,
    boolean hasAnswerFile,
    @Nullable String sha256,
    @Nullable BigDecimal score,
    @Nullable String testsHash,
    @Nullable String owner,
    @Nullable String failingSince,
    boolean known,
    @Nullable Absence absence)
    implements Serializable {

  /**
   * Why a run remembers a row that it does not have.
   *
   * @param root the folder from which the row's path starts
   * @param goneSince the id of the run that found it gone; null if it was only left out
   */
  public record Absence(String root, @Nullable String goneSince) implements Serializable {}

  public static StoredRow of(FileResult file, Outcome outcome) {
    return new StoredRow(
        file.path(),
        file.problem(),
        outcome.caseNumber(),
        outcome.status(),
        outcome.answer(),
        outcome.expected(),
        outcome.code(),
        file.warnings(),
        file.test().answerPath() != null,
        file.subject().sha256(),
        file.score(),
        file.testsHash(),
        file.folder().owner(),
        null,
        false,
        null);
  }

  /** The row as a later run remembers it. */
  public StoredRow remembered(@Nullable String since, Absence why) {
    return new StoredRow(
        path,
        problem,
        caseNumber,
        status,
        answer,
        expected,
        code,
        warnings,
        hasAnswerFile,
        sha256,
        score,
        testsHash,
        owner,
        since,
        known,
        why);
  }

  public @Nullable String goneSince() {
    return absence == null ? null : absence.goneSince();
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

  public boolean hasCode(ErrorCode... codes) {
    return Stream.of(codes).anyMatch(one -> one.label().equals(code));
  }

  public boolean isWholeFile() {
    return caseNumber == Outcome.ABSENT;
  }

  public Change.State state() {
    return new Change.State(status, answer, score);
  }
}
