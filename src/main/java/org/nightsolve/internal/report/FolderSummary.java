package org.nightsolve.internal.report;

import java.io.Serializable;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.row.Status;

/**
 * A line of {@code folders.csv}.
 *
 * @param rows how many rows have each status; one that none has is left out
 */
public record FolderSummary(
    String folder, @Nullable String owner, long files, Map<Status, Long> rows, long setAside)
    implements Serializable {

  public boolean hasFailures() {
    return rows.keySet().stream().anyMatch(Status::failing);
  }
}
