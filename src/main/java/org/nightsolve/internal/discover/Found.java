package org.nightsolve.internal.discover;

import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.problem.Problem;
import org.nightsolve.internal.text.Refusal;

/**
 * A file that gets rows in the results.
 *
 * @param path how reports name it
 * @param named the problems that its path names, nearest first
 * @param refusal why it cannot be solved, where that is plain without reading it
 */
public record Found(
    Path file,
    String path,
    long size,
    List<Problem> named,
    @Nullable Answer answer,
    @Nullable Refusal refusal) {
  /** The file that holds the expected answers. */
  public record Answer(Path file, String path, long size) {}
}
