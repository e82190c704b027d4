package org.nightsolve.internal.store;

import java.time.Instant;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What is known of a run when it starts.
 *
 * @param name what {@code --job} gave
 * @param options the job's and the batch sequence's together
 */
public record RunInfo(
    String id,
    Instant start,
    String version,
    String javaVersion,
    @Nullable String name,
    JobInfo job,
    Map<String, @Nullable Object> options) {}
