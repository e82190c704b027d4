package org.nightsolve.internal.batch;

import java.util.List;
import org.nightsolve.internal.model.Row;
import org.nightsolve.internal.model.RunSummary;
import org.nightsolve.internal.model.Status;

/**
 * What a person is told at the end of a run.
 *
 * @param failures the first few failing rows, those that set the exit code ahead of the others
 * @param warnings the first few things that went wrong beside the rows
 */
public record Digest(RunSummary summary, List<Failing> failures, List<String> warnings) {
  static final int MAX_LISTED = 20;

  /** A failing row, without its hold on the rest of its file. */
  public record Failing(String location, Status status, String message) {
    static Failing of(Row row) {
      String inCase =
          row.file().outcomes().size() > 1 ? "case " + row.outcome().caseNumber() + ": " : "";
      return new Failing(row.location(), row.outcome().status(), inCase + row.outcome().message());
    }
  }
}
