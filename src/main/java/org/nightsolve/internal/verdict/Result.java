package org.nightsolve.internal.verdict;

import org.nightsolve.internal.row.Judgement;
import org.nightsolve.internal.row.Verdict;

/**
 * How a program did on a test, or on a group.
 *
 * @param where the path of the test or group that the verdict comes from
 */
public record Result(Judgement judgement, double score, String where) {
  static Result accepted(double score) {
    return new Result(Judgement.of(Verdict.AC, ""), score, "");
  }

  /** A fault of the problem that shows only in scoring. */
  static Result judgeError(String where, String message) {
    return new Result(Judgement.of(Verdict.JE, message), 0, where);
  }

  public Verdict verdict() {
    return judgement.verdict();
  }

  public boolean isAccepted() {
    return judgement.accepted();
  }

  public String describe() {
    return judgement.describe(where);
  }

  Result withScore(double other) {
    return new Result(judgement, other, where);
  }
}
