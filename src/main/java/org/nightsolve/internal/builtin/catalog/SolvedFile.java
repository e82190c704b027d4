package org.nightsolve.internal.builtin.catalog;

import java.io.IOException;
import java.math.BigDecimal;
import java.util.List;
import org.nightsolve.internal.builtin.BuiltinProblem;
import org.nightsolve.internal.builtin.parse.Warning;

/** A file's answers, with each case's size and solving time. It no longer holds the instances. */
public record SolvedFile(
    BuiltinProblem problem,
    List<BigDecimal> answers,
    int[] sizes,
    long[] solveNanos,
    List<Warning> warnings) {
  /** Writes the answers exactly as the judge expects them. */
  public void writeAnswers(Appendable out) throws IOException {
    out.append(problem.answerText(answers));
  }
}
