package org.nightsolve.internal.job.verify;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.report.Section;
import org.nightsolve.internal.row.FileResult;
import org.nightsolve.internal.row.Judgement;
import org.nightsolve.internal.row.TestRun;

/**
 * What is recorded of one package.
 *
 * @param rows in path order
 * @param judgements for the next run's {@code --incremental}
 * @param table null where there is no package, or it could not be read
 */
record PackageReport(
    FoundPackage found,
    List<FileResult> rows,
    List<TestRun> runs,
    Map<String, Judgement> judgements,
    Section.@Nullable Grid table) {
  long failingRows() {
    return rows.stream().filter(row -> row.outcomes().get(0).status().failing()).count();
  }
}
