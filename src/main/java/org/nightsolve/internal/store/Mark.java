package org.nightsolve.internal.store;

import org.jspecify.annotations.Nullable;

/**
 * Something that has no row, and that the next run must know of to tell whether it is new or gone.
 *
 * @param key the same from run to run
 * @param path as reported, for the filters and for messages
 * @param sha256 tells one that moved from one that is gone
 * @param goneSince the id of the first run that did not meet it
 */
public record Mark(
    Kind kind,
    String key,
    String path,
    @Nullable String owner,
    String sha256,
    @Nullable String goneSince) {
  /** The names are stored. */
  public enum Kind {
    /** A test of a job whose rows are programs. */
    TEST,
    /** A {@code testset.toml}. */
    SETTINGS,
    /** Something that the user has been told of. */
    NOTICE
  }
}
