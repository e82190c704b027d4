package org.nightsolve.internal.job.grade;

import java.math.BigDecimal;
import java.util.List;
import java.util.Objects;
import java.util.StringJoiner;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.problem.TestCase;
import org.nightsolve.internal.row.Diagnostic;
import org.nightsolve.internal.row.Judgement;
import org.nightsolve.internal.row.Outcome;
import org.nightsolve.internal.row.TestRun;
import org.nightsolve.internal.row.Verdict;
import org.nightsolve.internal.verdict.Result;
import org.nightsolve.internal.verdict.Scorecard;
import org.nightsolve.internal.verdict.Unbuilt;

/**
 * What came of one submission.
 *
 * @param failure why there was no program; else there is a card
 * @param score null where someone has to look first
 */
record Grade(
    String name,
    Program program,
    @Nullable Unbuilt failure,
    @Nullable Scorecard card,
    List<TestRun> lines,
    @Nullable BigDecimal score) {

  /**
   * Which program was found. All is empty if there is none.
   *
   * @param remark which of the source files were left out
   */
  record Program(String language, String interpreter, @Nullable String sha256, String remark) {}

  static Grade ofNoProgram(String name, Unbuilt failure) {
    return new Grade(
        name, new Program("", "", null, ""), failure, null, List.of(failure.line(name)), null);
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

  /** The most that any execution used of something; null if that was never measured. */
  @Nullable Long max(Function<Judgement.Usage, @Nullable Long> measure) {
    return lines.stream()
        .flatMap(line -> Stream.ofNullable(line.judgement().usage()))
        .map(measure)
        .filter(Objects::nonNull)
        .max(Long::compare)
        .orElse(null);
  }

  /** For people: a dash stands for no score. */
  String scoreText() {
    return score == null ? "-" : score.toPlainString();
  }

  /** One line for the staff, which may quote a secret test. */
  String message() {
    StringJoiner parts = new StringJoiner("; ");
    if (card == null) {
      parts.add(verdict() + ": " + Objects.requireNonNull(failure).reason());
    } else if (!card.overall().isAccepted()) {
      parts.add(card.overall().describe());
    }
    if (card != null && verdict() != Verdict.JE) {
      card.judgeError().ifPresent(result -> parts.add("no score, for " + result.describe()));
    }
    return (program.remark.isEmpty() ? parts : parts.add(program.remark)).toString();
  }

  Outcome outcome() {
    String message = message();
    return Outcome.ofProgram(
        verdict().status(),
        verdict(),
        Verdict.AC.name(),
        message.isEmpty()
            ? null
            : Diagnostic.of(failure != null ? failure.code() : verdict().code(), message),
        Outcome.ABSENT);
  }
}
