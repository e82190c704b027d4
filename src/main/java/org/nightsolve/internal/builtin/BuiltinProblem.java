package org.nightsolve.internal.builtin;

import java.io.IOException;
import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import org.nightsolve.internal.builtin.parse.Field;
import org.nightsolve.internal.builtin.parse.Opening;
import org.nightsolve.internal.builtin.parse.RecordReader;
import org.nightsolve.internal.row.InvalidInputException;

/** A contest problem's file format. Implementations hold no state. */
public interface BuiltinProblem {
  /**
   * What a problem is called.
   *
   * @param id the name in commands and reports
   * @param words the lower-case words that name it in a path
   * @param koreanTitle the original title, without spaces, which names it in a path too
   * @param judgeNumbers its numbers on the judges' sites, which name it in a path where no word
   *     does
   */
  record Title(String id, List<String> words, String koreanTitle, List<Integer> judgeNumbers) {}

  Title title();

  default String id() {
    return title().id();
  }

  /** Whether a file that starts so may be of this problem. */
  boolean opensLike(Opening opening);

  /** Reads a file's cases, from its first record to its last. */
  List<Instance> parse(RecordReader reader) throws InvalidInputException;

  /** The numbers that {@link #parse} reads, in the order of the format. */
  List<Field> fields();

  /** The known ways to get this problem wrong. */
  List<Mistake> mistakes();

  /** Makes and shrinks test files. */
  Generator generator();

  /** Writes cases as one file in the judge's plain format. */
  default void write(List<Instance> cases, Appendable out) throws IOException {
    cases.get(0).write(out);
  }

  /** A case's line of output as the judge expects it, without the line end. */
  default String answerLine(int caseNumber, BigDecimal answer) {
    return answer.toPlainString();
  }

  /** The text of an answer file, a line a case. */
  default String answerText(List<BigDecimal> answers) {
    StringBuilder text = new StringBuilder();
    for (int i = 0; i < answers.size(); i++) {
      text.append(answerLine(i + 1, answers.get(i))).append('\n');
    }
    return text.toString();
  }

  /** Anyone's answer, with the decimals that this problem's answers are written with. */
  default BigDecimal withPlainDecimals(BigDecimal answer) {
    return answer.stripTrailingZeros();
  }

  /** Whether the judge accepts answers that are merely close. */
  default boolean allowsTolerance() {
    return false;
  }

  /** The promise of the judge that a case with this answer breaks, if it does. */
  default Optional<String> judgeLimitBrokenBy(BigDecimal answer) {
    return Optional.empty();
  }
}
