package org.nightsolve;

import java.math.BigDecimal;
import java.util.List;

/** The answers to one instance file. It is immutable. */
public final class Solution {
  private final String problem;
  private final List<BigDecimal> answers;
  private final List<String> warnings;

  Solution(String problem, List<BigDecimal> answers, List<String> warnings) {
    this.problem = problem;
    this.answers = List.copyOf(answers);
    this.warnings = List.copyOf(warnings);
  }

  /**
   * The problem as which the file was read.
   *
   * @return its id, such as {@code "towers"}
   */
  public String problem() {
    return problem;
  }

  /**
   * The exact answers. {@link BigDecimal#toPlainString()} writes each as the judge does.
   *
   * @return one for each case, in the file's order
   */
  public List<BigDecimal> answers() {
    return answers;
  }

  /**
   * What was unusual about the file.
   *
   * @return any of {@code encoding}, {@code punctuation}, {@code text-skipped} and {@code
   *     beyond-judge-limits}; later releases may add more
   */
  public List<String> warnings() {
    return warnings;
  }

  @Override
  public String toString() {
    return problem + " " + answers + (warnings.isEmpty() ? "" : " with warnings " + warnings);
  }
}
