package org.nightsolve.internal.row;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The folder under which a file counts in the reports, with what {@code testset.toml} says of it.
 *
 * @param path as reported; {@code .} or a folder above the file
 * @param known the accepted failures of this folder and of those above it, nearest first
 */
public record TestFolder(String path, @Nullable String owner, List<KnownFailure> known) {
  /** For a file that lies directly in an input that has no {@code testset.toml}. */
  public static final TestFolder ROOT = new TestFolder(".", null, List.of());
}
