package org.nightsolve.internal.job.verify;

import org.nightsolve.internal.format.icpc.PackageCase;
import org.nightsolve.internal.format.icpc.TestGroup;
import org.nightsolve.internal.row.Judgement;
import org.nightsolve.internal.row.Verdict;

/**
 * How a submission did on a test case or on a group of them.
 *
 * @param where the path, from the package's folder, of the test or group that the verdict comes
 *     from
 * @param message why the verdict is not {@code AC}
 */
record GroupResult(Verdict verdict, double score, String where, String message) {
  static GroupResult accepted(double score) {
    return new GroupResult(Verdict.AC, score, "", "");
  }

  static GroupResult of(PackageCase test, Judgement judgement, double score) {
    return new GroupResult(judgement.verdict(), score, test.path(), judgement.message());
  }

  /** A fault of the package that shows in grading a group. */
  static GroupResult judgeError(TestGroup group, String message) {
    return new GroupResult(
        Verdict.JE, 0, group.name().isEmpty() ? "data" : "data/" + group.name(), message);
  }

  boolean isAccepted() {
    return verdict == Verdict.AC;
  }

  GroupResult withScore(double other) {
    return new GroupResult(verdict, other, where, message);
  }

  /** Such as "WA on data/secret/3.in: line 1 differs". */
  String describe() {
    return isAccepted()
        ? "AC"
        : verdict + " on " + where + (message.isEmpty() ? "" : ": " + message);
  }
}
