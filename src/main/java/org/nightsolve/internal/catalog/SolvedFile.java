package org.nightsolve.internal.catalog;

import java.io.IOException;
import java.math.BigDecimal;
import java.util.List;
import org.nightsolve.internal.parse.Warning;
import org.nightsolve.internal.problem.Problem;

/** A file's answers, with each case's size and solving time. It no longer holds the instances. */
public record SolvedFile(
    Problem problem,
    List<BigDecimal> answers,
    int[] sizes,
    long[] solveNanos,
    List<Warning> warnings) {
  /** Writes the answers exactly as the judge expects them. */
  public void writeAnswers(Appendable out) throws IOException {
    out.append(problem.answerText(answers));
  }
}
