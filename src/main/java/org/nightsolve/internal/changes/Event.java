package org.nightsolve.internal.changes;

import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.row.Change;

/**
 * What the history keeps: a row began to fail or was fixed, a file was lost, or a file or a folder
 * moved.
 *
 * @param topic {@code NEW}, {@code FIXED}, {@code LOST} or {@code MOVED}
 * @param goneFolder the folder with which a file was lost, if that is gone as a whole
 */
public record Event(Topic topic, Change change, @Nullable String goneFolder) {
  public Event(Topic topic, Change change) {
    this(topic, change, null);
  }

  static Event lost(Todo loss, Change.@Nullable Cause cause, @Nullable String goneFolder) {
    return new Event(
        Topic.LOST,
        new Change(
            loss.location(),
            null,
            Change.Kind.REMOVED,
            cause,
            null,
            null,
            loss.owner(),
            null,
            null),
        goneFolder);
  }

  /** A folder's paths end in a slash. */
  public static Event moved(String from, String to, @Nullable String owner) {
    return new Event(
        Topic.MOVED, new Change(to, null, Change.Kind.NEW, null, null, null, owner, from, to));
  }
}
