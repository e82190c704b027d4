package org.nightsolve.internal.base;

/** Splits reported paths, in which only a slash is special. */
public final class PathParts {
  private PathParts() {}

  /** With its last slash; empty at the top. */
  public static String folder(String path) {
    return path.substring(0, path.lastIndexOf('/') + 1);
  }

  /** Without a last slash; {@code .} at the top. */
  public static String parent(String path) {
    return path.contains("/") ? path.substring(0, path.lastIndexOf('/')) : ".";
  }

  public static String name(String path) {
    return path.substring(path.lastIndexOf('/') + 1);
  }

  /** The file's name without its extension. */
  public static String stem(String path) {
    String name = name(path);
    return name.lastIndexOf('.') <= 0 ? name : name.substring(0, name.lastIndexOf('.'));
  }

  /** The first folder of the path; {@code .} if it has none. */
  public static String top(String path) {
    return path.contains("/") ? path.substring(0, path.indexOf('/')) : ".";
  }

  /** Whether the file's name has a digit. */
  public static boolean isNumbered(String path) {
    return name(path).chars().anyMatch(Character::isDigit);
  }
}
