package org.nightsolve.internal.job;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.builtin.parse.AnswerText;
import org.nightsolve.internal.builtin.parse.Warning;
import org.nightsolve.internal.problem.Check;
import org.nightsolve.internal.problem.Settings;
import org.nightsolve.internal.problem.Tolerance;
import org.nightsolve.internal.row.InvalidInputException;
import org.nightsolve.internal.row.Judgement;
import org.nightsolve.internal.row.Verdict;

/**
 * A program's answers to the cases of a test of the four problems, beside nightsolve's. The verdict
 * is the checker's; this only shows where the two differ.
 *
 * @param printed empty unless the program ended well, and printed one number a case
 * @param unreadable why the output of a program that ended well is not that
 */
public record CaseAnswers(
    List<BigDecimal> printed,
    List<BigDecimal> right,
    Tolerance tolerance,
    @Nullable String unreadable) {

  public static CaseAnswers of(Judgement judgement, List<BigDecimal> right, Settings settings) {
    Tolerance tolerance = settings.get(Settings.TOLERANCE);
    if (!judgement.accepted() && judgement.verdict() != Verdict.WA) {
      return new CaseAnswers(List.of(), right, tolerance, null);
    }
    String reason;
    try {
      AnswerText text = AnswerText.read(judgement.printed().getBytes(UTF_8), right.size());
      Optional<Warning> skipped =
          text.warnings().stream()
              .filter(warning -> warning.kind() == Warning.Kind.TEXT_SKIPPED)
              .findFirst();
      if (skipped.isEmpty()) {
        return new CaseAnswers(text.numbers(), right, tolerance, null);
      }
      reason = "expected nothing but answers, and " + skipped.get().message();
    } catch (InvalidInputException invalid) {
      reason = invalid.reason();
    }
    boolean byValues =
        !judgement.accepted() && settings.get(Settings.CHECK) == Check.Compare.VALUES;
    return new CaseAnswers(
        List.of(),
        right,
        tolerance,
        byValues
            ? "the program ended with exit status 0, but its output is unreadable: " + reason
            : null);
  }

  public boolean isWrong(int index) {
    return !tolerance.allows(printed.get(index), right.get(index));
  }

  /** From 0; or -1 if no value is wrong. */
  public int firstWrong() {
    return IntStream.range(0, printed.size()).filter(this::isWrong).findFirst().orElse(-1);
  }
}
