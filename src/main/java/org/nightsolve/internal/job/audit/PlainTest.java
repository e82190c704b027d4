package org.nightsolve.internal.job.audit;

import java.util.List;
import org.nightsolve.internal.catalog.ParsedFile;
import org.nightsolve.internal.catalog.SolvedFile;
import org.nightsolve.internal.limit.Deadline;
import org.nightsolve.internal.problem.Instance;
import org.nightsolve.internal.problem.PlainText;
import org.nightsolve.internal.problem.Problem;

/** A test within the judge's limits, in plain form and with its right answers. */
record PlainTest(byte[] input, SolvedFile solved) {
  static PlainTest of(Problem problem, List<Instance> cases) {
    return new PlainTest(
        PlainText.of(problem, cases),
        new ParsedFile(problem, cases, List.of()).solve(Deadline.NONE));
  }

  Problem problem() {
    return solved.problem();
  }
}
