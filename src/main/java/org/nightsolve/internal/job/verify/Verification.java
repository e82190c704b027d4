package org.nightsolve.internal.job.verify;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.format.icpc.Finding;
import org.nightsolve.internal.format.icpc.ProblemPackage;
import org.nightsolve.internal.row.Outcome;

/**
 * All that was found out about one package.
 *
 * @param tests the rows of its test files, by their paths from the package's folder
 * @param timeLimit null where no submission was run
 */
record Verification(
    ProblemPackage problem,
    List<Finding> findings,
    Map<String, Outcome> tests,
    List<SubmissionResult> submissions,
    @Nullable TimeLimit timeLimit) {}
