package org.nightsolve.internal.model;

import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What is known of a run when it starts.
 *
 * @param inputs their real paths
 * @param options by long name; values are strings, numbers, booleans, lists of strings or null
 */
public record RunInfo(
    String id,
    Instant start,
    String version,
    String javaVersion,
    List<String> inputs,
    Map<String, @Nullable Object> options) {
  /** The version of the stored JSON files. */
  public static final int FORMAT = 1;

  /** The command that was judged, or null in a run of nightsolve's own solvers. */
  public @Nullable String program() {
    return (String) options.get("program");
  }
}
