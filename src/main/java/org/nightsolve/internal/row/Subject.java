package org.nightsolve.internal.row;

import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.base.Content;

/** What a row is about, with the facts that only such a thing has. */
public sealed interface Subject {
  /** Its length, if that is known. */
  default @Nullable Long bytes() {
    return null;
  }

  /** Of its bytes. It tells an edited file from one that only moved. */
  default @Nullable String sha256() {
    return null;
  }

  /**
   * What is known only of a test that its problem's own solutions ran on.
   *
   * @param problemPath the problem's folder
   */
  record BySolutions(String problemPath, String answerSha256) {}

  /** A test, or a file that was taken for one. */
  record Test(
      @Nullable Long bytes,
      @Nullable String sha256,
      @Nullable String answerPath,
      @Nullable ProblemBy problemBy,
      @Nullable Long parseNanos,
      @Nullable BySolutions bySolutions)
      implements Subject {
    public Test(
        @Nullable Long bytes,
        @Nullable String sha256,
        @Nullable String answerPath,
        @Nullable ProblemBy problemBy,
        @Nullable Long parseNanos) {
      this(bytes, sha256, answerPath, problemBy, parseNanos, null);
    }

    public static final Test UNREAD = new Test(null, null, null, null, null);
  }

  /**
   * A submission or a solution.
   *
   * @param testsHash of the tests and answer files that it was run on
   */
  record Program(
      @Nullable Long bytes,
      @Nullable String sha256,
      @Nullable BigDecimal score,
      @Nullable String testsHash)
      implements Subject {}

  /**
   * A folder, an archive or a package. While it fails, its missing rows are not reported as lost.
   *
   * @param folder the path below which its rows lie; empty for all
   */
  record Container(String folder, @Nullable Long bytes, @Nullable String sha256)
      implements Subject {}

  /**
   * A test that is not checked, and has no row.
   *
   * @param input read only if the test had a row before, to tell whether it was changed
   */
  record SetAside(String reason, Unchecked.Kind kind, Content input) implements Subject {}
}
