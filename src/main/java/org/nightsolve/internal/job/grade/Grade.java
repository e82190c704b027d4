package org.nightsolve.internal.job.grade;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.ObjectUtils;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.exec.Unbuilt;
import org.nightsolve.internal.problem.TestCase;
import org.nightsolve.internal.row.Diagnostic;
import org.nightsolve.internal.row.ErrorCode;
import org.nightsolve.internal.row.Outcome;
import org.nightsolve.internal.row.Status;
import org.nightsolve.internal.row.TestRun;
import org.nightsolve.internal.row.Verdict;
import org.nightsolve.internal.verdict.Result;
import org.nightsolve.internal.verdict.Scorecard;

/**
 * What came of one submission on one problem.
 *
 * @param failure why there was no program; else there is a card
 * @param doubt why it has no score, if it has none
 */
record Grade(
    Exercise exercise,
    String name,
    Program program,
    @Nullable Unbuilt failure,
    @Nullable Scorecard card,
    List<TestRun> lines,
    @Nullable Doubt doubt) {

  /**
   * Which program was found. All is empty if there is none.
   *
   * @param remark which of the source files were left out, or what setting it may fail for
   */
  record Program(String language, String interpreter, @Nullable String sha256, String remark) {}

  static Grade ofNoProgram(Exercise exercise, String name, Unbuilt failure) {
    return new Grade(
        exercise,
        name,
        new Program("", "", null, ""),
        failure,
        null,
        List.of(failure.line(name)),
        null);
  }

  Grade doubting(@Nullable Doubt why) {
    return new Grade(exercise, name, program, failure, card, lines, why);
  }

  @Nullable BigDecimal score() {
    return doubt != null ? null : exercise.shown(card == null ? 0 : card.score());
  }

  /** Whether no program could do better. */
  boolean isFull() {
    return card != null
        && card.tests().values().stream().allMatch(Result::isAccepted)
        && (!exercise.read().isPackage()
            || ObjectUtils.compare(score(), exercise.fullScore()) == 0);
  }

  /** For two that have scores. */
  boolean isBetterThan(Grade other) {
    return Objects.requireNonNull(score()).compareTo(other.score()) > 0;
  }

  Verdict verdict() {
    return card != null ? card.overall().verdict() : Objects.requireNonNull(failure).verdict();
  }

  long passed() {
    return lines.stream().filter(line -> line.judgement().accepted()).count();
  }

  /** Null if it was not run on the test. */
  @Nullable Verdict verdictOn(TestCase test) {
    Result result = card == null ? null : card.tests().get(test.name());
    return result == null ? null : result.verdict();
  }

  String scoreText() {
    return Objects.requireNonNull(score()).toPlainString();
  }

  /** One line for the staff, which may quote a secret test. */
  String message() {
    List<String> parts = new ArrayList<>(List.of(failures(), program.remark));
    if (doubt != null) {
      parts.add(
          "no score yet"
              + (doubt.reason().isEmpty() ? "" : ", as " + doubt.reason())
              + ": "
              + doubt.advice());
    }
    parts.removeIf(String::isEmpty);
    return String.join("; ", parts);
  }

  /** One sentence for the teacher on why it has no score, and what to do. Empty if it has one. */
  String todo() {
    return doubt == null
        ? ""
        : (doubt.equals(Doubt.BROKEN_TESTS)
                ? ""
                : StringUtils.defaultIfEmpty(doubt.reason(), failures()) + "; ")
            + doubt.advice();
  }

  private String failures() {
    if (card == null) {
      return verdict() + ": " + Objects.requireNonNull(failure).reason();
    }
    return Stream.concat(Stream.of(card.overall()), card.judgeError().stream())
        .filter(result -> !result.isAccepted())
        .map(Result::describe)
        .distinct()
        .collect(Collectors.joining("; "));
  }

  Outcome outcome() {
    String message = message();
    ErrorCode own = doubt == null ? null : doubt.code();
    return Outcome.ofProgram(
        own != null ? Status.ERROR : verdict().status(),
        verdict(),
        Verdict.AC.name(),
        message.isEmpty()
            ? null
            : Diagnostic.of(
                own != null ? own : failure != null ? failure.code() : verdict().code(), message),
        Outcome.ABSENT);
  }
}
