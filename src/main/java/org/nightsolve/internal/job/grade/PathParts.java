package org.nightsolve.internal.job.grade;

import org.apache.commons.lang3.StringUtils;

/** Splits reported paths, in which only a slash is special. */
final class PathParts {
  private PathParts() {}

  /** With its last slash; empty at the top. */
  static String folder(String path) {
    return path.substring(0, path.lastIndexOf('/') + 1);
  }

  /** The file's name without its extension. */
  static String stem(String path) {
    return StringUtils.substringBeforeLast(path.substring(folder(path).length()), ".");
  }
}
