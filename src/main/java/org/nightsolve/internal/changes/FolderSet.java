package org.nightsolve.internal.changes;

import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.base.Sha256;

/** The folders above some paths, at eight bytes each. All are added before any is looked for. */
public final class FolderSet {
  private final LongMultiset folders = new LongMultiset();
  private String last = "";

  /** The highest of the folders above a path that passes the test. */
  static @Nullable String outermost(String path, Predicate<String> test) {
    for (int end = path.indexOf('/'); end >= 0; end = path.indexOf('/', end + 1)) {
      if (test.test(path.substring(0, end))) {
        return path.substring(0, end);
      }
    }
    return null;
  }

  public void addAbove(String path) {
    for (int end = path.indexOf('/'); end >= 0; end = path.indexOf('/', end + 1)) {
      if (!last.regionMatches(0, path, 0, end + 1)) {
        folders.add(Sha256.shortOf(path.substring(0, end)));
      }
    }
    last = path;
  }

  public boolean contains(String folder) {
    return folders.contains(Sha256.shortOf(folder));
  }
}
