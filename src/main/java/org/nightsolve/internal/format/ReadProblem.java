package org.nightsolve.internal.format;

import java.util.List;
import org.nightsolve.internal.problem.Problem;
import org.nightsolve.internal.row.FileResult;
import org.nightsolve.internal.row.TestFolder;
import org.nightsolve.internal.row.Unchecked;

/**
 * A problem, with what reading it brought to light.
 *
 * @param prefix what its rows have before its tests' own paths
 * @param folder with the owner of the problem as a whole
 * @param tests the facts of each usable test, by which the next run can tell that it is gone
 * @param faults an {@code invalid} row for each file that could not be used
 */
public record ReadProblem(
    Problem problem,
    boolean isPackage,
    String prefix,
    TestFolder folder,
    List<FileResult> tests,
    List<FileResult> faults,
    List<Unchecked> skipped,
    List<String> warnings) {}
