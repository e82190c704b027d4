package org.nightsolve.internal.job.hunt;

import java.math.BigDecimal;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.builtin.Instance;
import org.nightsolve.internal.builtin.catalog.ParsedFile;
import org.nightsolve.internal.problem.Source;
import org.nightsolve.internal.problem.TestCase;

/**
 * A valid test, with its answer.
 *
 * @param author of the answer; null for nightsolve
 * @param parsed null unless it is of one of the four problems
 * @param rightValues null unless the answer is nightsolve's
 * @param withinLimits whether the original problem allows it, as far as that is known
 */
record Question(
    Candidate candidate,
    byte[] answer,
    @Nullable Source author,
    @Nullable ParsedFile parsed,
    @Nullable List<BigDecimal> rightValues,
    boolean withinLimits) {
  byte[] input() {
    return candidate.input();
  }

  TestCase test() {
    return TestCase.of(candidate.origin(), input(), answer, candidate.like().settings());
  }

  /** Its cases' sizes together, or else its bytes. */
  long size() {
    return parsed == null
        ? input().length
        : parsed.cases().stream().mapToLong(Instance::size).sum();
  }
}
