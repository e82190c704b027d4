package org.nightsolve.internal.store;

import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import org.nightsolve.internal.row.Counts;
import org.nightsolve.internal.row.Status;

/**
 * A published run, as the history keeps it.
 *
 * @param job its {@code --job} name, or empty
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
    Duration duration)
    implements Counts {}
