package org.nightsolve.internal.job.grade;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.exec.Build;
import org.nightsolve.internal.row.ErrorCode;
import org.nightsolve.internal.row.Judgement;
import org.nightsolve.internal.row.TestRun;
import org.nightsolve.internal.row.Verdict;

/**
 * What came of building one submission and running it on the tests.
 *
 * @param remark which of its source files were left out; empty if none
 * @param runs one a test; or, if there was no program, a single one that has no test
 * @param code why there was no program
 * @param byKey the judgements that the next run may reuse
 */
record Attempt(
    String name,
    String language,
    @Nullable String sha256,
    String remark,
    List<TestRun> runs,
    @Nullable ErrorCode code,
    Map<String, Judgement> byKey) {

  static Attempt notRun(
      String name, String language, @Nullable String sha256, ErrorCode code, String message) {
    Verdict verdict =
        switch (code) {
          case COMPILE_ERROR, NO_PROGRAM, BAD_ARCHIVE -> Verdict.CE;
          default -> Verdict.JE;
        };
    TestRun run = new TestRun(name, null, Judgement.of(verdict, message), false);
    return new Attempt(name, language, sha256, "", List.of(run), code, Map.of());
  }

  Attempt withRemark(String text) {
    return new Attempt(name, language, sha256, text, runs, code, byKey);
  }

  boolean ran() {
    return code == null;
  }

  /**
   * Whether its verdicts are all its own doing, and so make a score. A compile error may be for
   * want of a file that was left out.
   */
  boolean isScored() {
    return ran()
        ? first(Verdict.JE::equals).isEmpty()
        : code == ErrorCode.COMPILE_ERROR && remark.isEmpty();
  }

  Optional<TestRun> first(Predicate<Verdict> wanted) {
    return runs.stream().filter(run -> wanted.test(run.judgement().verdict())).findFirst();
  }

  Optional<TestRun> firstFailure() {
    return first(verdict -> verdict != Verdict.AC);
  }

  Verdict verdict() {
    return firstFailure().map(run -> run.judgement().verdict()).orElse(Verdict.AC);
  }

  /** The most that any run used of something; null if that was never measured. */
  @Nullable Long max(Function<Judgement, @Nullable Long> measure) {
    return runs.stream()
        .map(run -> measure.apply(run.judgement()))
        .filter(Objects::nonNull)
        .max(Long::compare)
        .orElse(null);
  }

  /** One line for the staff, which may quote a secret test. */
  String message() {
    StringJoiner parts = new StringJoiner("; ");
    firstFailure().map(Attempt::describe).ifPresent(parts::add);
    if (verdict() != Verdict.JE) {
      first(Verdict.JE::equals).ifPresent(run -> parts.add("no score, for " + describe(run)));
    }
    return (remark.isEmpty() ? parts : parts.add(remark)).toString();
  }

  private static String describe(TestRun run) {
    Judgement judgement = run.judgement();
    if (run.test() != null) {
      return judgement.verdict() + " on " + run.test() + ": " + judgement.message();
    }
    return judgement.verdict() + ": " + Build.firstError(judgement.message());
  }
}
