package org.nightsolve.internal.changes;

import java.io.Serializable;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.base.Words;

/**
 * A line of a night's story: a failing row, a lost file or folder, a finding, a move.
 *
 * @param label a status's label, or a word such as {@code lost} or {@code finding}
 * @param since the id of the run since which it is so, if that is not this one
 * @param advice what to do about all that have this label
 * @param count how many files it stands for, if it is about a folder; else 1
 */
public record Todo(
    @Nullable String owner,
    String folder,
    String label,
    String location,
    String message,
    @Nullable String since,
    String advice,
    long count)
    implements Serializable {
  public Todo(
      @Nullable String owner,
      String folder,
      String label,
      String location,
      String message,
      @Nullable String since,
      String advice) {
    this(owner, folder, label, location, message, since, advice, 1);
  }

  /**
   * The one line for a folder that is gone with so many files, of which this is one. A lone file
   * keeps its own.
   */
  public Todo withItsFolder(String path, long files) {
    return files == 1
        ? this
        : new Todo(
            owner,
            path,
            label,
            path + "/",
            "the folder is gone, with " + Words.count(files, "file"),
            since,
            advice,
            files);
  }

  Todo saying(String text) {
    return new Todo(owner, folder, label, location, text, since, advice, count);
  }

  Todo asNew() {
    return new Todo(owner, folder, label, location, message, null, advice, count);
  }
}
