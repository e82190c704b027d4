package org.nightsolve.internal.job.audit;

import java.util.List;
import org.nightsolve.internal.base.Deadline;
import org.nightsolve.internal.builtin.BuiltinProblem;
import org.nightsolve.internal.builtin.Instance;
import org.nightsolve.internal.builtin.PlainText;
import org.nightsolve.internal.builtin.catalog.ParsedFile;
import org.nightsolve.internal.builtin.catalog.SolvedFile;

/** A test within the contest limits, in plain form and with its right answers. */
record PlainTest(byte[] input, SolvedFile solved) {
  static PlainTest of(BuiltinProblem problem, List<Instance> cases) {
    return new PlainTest(
        PlainText.of(problem, cases),
        new ParsedFile(problem, cases, List.of()).solve(Deadline.NONE));
  }

  BuiltinProblem problem() {
    return solved.problem();
  }
}
