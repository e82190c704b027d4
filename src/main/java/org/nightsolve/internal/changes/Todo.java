package org.nightsolve.internal.changes;

import java.io.Serializable;
import org.jspecify.annotations.Nullable;

/**
 * One thing for someone to look at: a failing row, a lost file, or a job's finding.
 *
 * @param label a status's label, {@code lost} or {@code finding}
 * @param since the id of the run since which it fails, if that is not this one
 * @param advice what to do about all that have this label
 */
public record Todo(
    @Nullable String owner,
    String folder,
    String label,
    String location,
    String message,
    @Nullable String since,
    String advice)
    implements Serializable {}
