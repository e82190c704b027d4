package org.nightsolve.internal.report;

import java.io.Serializable;
import java.util.EnumMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.row.Counts;
import org.nightsolve.internal.row.Status;

/** The counts of a folder, or of all the folders of one owner. */
public record FolderSummary(
    String folder, @Nullable String owner, long files, Map<Status, Long> rows, long setAside)
    implements Counts, Serializable {
  static final FolderSummary EMPTY = new FolderSummary("", null, 0, Map.of(), 0);

  FolderSummary plus(FolderSummary other) {
    Map<Status, Long> sums = new EnumMap<>(Status.class);
    sums.putAll(rows);
    other.rows.forEach((status, count) -> sums.merge(status, count, Long::sum));
    return new FolderSummary("", owner, files + other.files, sums, setAside + other.setAside);
  }
}
