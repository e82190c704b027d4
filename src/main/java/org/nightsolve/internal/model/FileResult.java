package org.nightsolve.internal.model;

import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Everything that a run found out about one file.
 *
 * @param file where it is; only this opens a file whose name is not UTF-8
 * @param path how reports name it
 * @param problem an id, or {@link #UNKNOWN_PROBLEM}
 * @param outcomes one a case, or one for the whole file
 */
public record FileResult(
    Path file,
    String path,
    String problem,
    List<String> warnings,
    @Nullable Long bytes,
    @Nullable Long parseNanos,
    @Nullable String expectedPath,
    @Nullable String sha256,
    List<Outcome> outcomes) {
  public static final String UNKNOWN_PROBLEM = "unknown";
}
