package org.nightsolve.internal.store;

import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import org.nightsolve.internal.row.Status;

/**
 * A published run, as the history keeps it.
 *
 * @param job its {@code --job} name, or empty
 * @param rows how many rows have each status; one that none has may be left out
 */
public record Night(
    String run,
    Instant start,
    String command,
    String job,
    long files,
    Map<Status, Long> rows,
    long setAside,
    long lost,
    long exitCode,
    Duration duration) {
  public long cases() {
    return rows.values().stream().mapToLong(Long::longValue).sum();
  }

  public long failures() {
    return cases() - rows.getOrDefault(Status.PASS, 0L) - rows.getOrDefault(Status.SOLVED, 0L);
  }
}
