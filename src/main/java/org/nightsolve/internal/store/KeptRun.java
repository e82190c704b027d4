package org.nightsolve.internal.store;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * A run that was published and has not been pruned. Someone may have deleted its folder since.
 *
 * @param jobKey null if neither the journal nor the run itself tells it
 */
public record KeptRun(Path folder, @Nullable String jobKey) {
  public String id() {
    return folder.getFileName().toString();
  }
}
