package org.nightsolve.internal.row;

import java.io.Serializable;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A file or folder that a run met and did not check: a line of {@code unchecked.csv}. */
public record Unchecked(String path, String reason, @Nullable String owner, Kind kind)
    implements Serializable {
  public static final Table<Unchecked> TABLE =
      Table.of(
          "Unchecked",
          "path,reason,owner",
          file -> new @Nullable Object[] {file.path, file.reason, file.owner});

  /** Its line in a dry run. */
  public List<String> listed() {
    return List.of(path, "skipped", reason);
  }

  /** How likely the file is to be a test. */
  public enum Kind {
    NO_TEST,
    /** It looks like a test only beside another that is numbered too, or has its stem. */
    MAYBE_TEST,
    TEST,
    ARCHIVE
  }
}
