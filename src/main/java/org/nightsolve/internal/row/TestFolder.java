package org.nightsolve.internal.row;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The folder under which a file counts in the reports, with what {@code testset.toml} says of it.
 *
 * @param path as reported; {@code .} or a folder above the file
 * @param known the accepted failures of this folder and of those above it, nearest first
 * @param describedBy the {@code testset.toml} files of this folder and of those above it
 */
public record TestFolder(
    String path, @Nullable String owner, List<KnownFailure> known, List<SettingsFile> describedBy) {
  /** For a file that lies directly in an input that has no {@code testset.toml}. */
  public static final TestFolder ROOT = new TestFolder(".", null, List.of(), List.of());

  /**
   * A {@code testset.toml}.
   *
   * @param path as reported; it starts with {@code ../} for one above the reported paths
   * @param location its absolute path, which may lead through an archive
   * @param text empty if the file is at fault
   */
  public record SettingsFile(String path, String location, String text) {}

  public TestFolder withPath(String other) {
    return new TestFolder(other, owner, known, describedBy);
  }
}
