package org.nightsolve.internal.model;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What is known of a run when its last row is written.
 *
 * @param summaries one for each problem present, then the one for all
 * @param previousId the run that this one was compared with, if any
 * @param changes how many rows have each kind of change; one that none has is left out
 */
public record RunSummary(
    RunInfo info,
    Duration duration,
    long filesSkipped,
    int exitCode,
    List<Summary> summaries,
    @Nullable String previousId,
    Map<Change.Kind, Long> changes) {
  public Summary all() {
    return summaries.get(summaries.size() - 1);
  }
}
