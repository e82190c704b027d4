package org.nightsolve.internal.exec;

import java.util.List;

/** What came of building a program. */
public sealed interface Build permits Program, Build.Failure {

  /** The lines of a compiler's or linker's message from its first error on, or else all. */
  static List<String> fromFirstError(String message) {
    List<String> lines =
        message.lines().map(String::strip).filter(line -> !line.isEmpty()).toList();
    String error = "(?i).*(error\\b.*:|undefined reference|multiple definition).*";
    List<String> rest = lines.stream().dropWhile(line -> !line.matches(error)).toList();
    return rest.isEmpty() ? lines : rest;
  }

  /** The first of those lines; empty if the message is. */
  static String firstError(String message) {
    return fromFirstError(message).stream().findFirst().orElse("");
  }

  /** Why there is no program. */
  enum Kind {
    /** The source is at fault; the message is the compiler's, and may have many lines. */
    COMPILE_ERROR,
    /** As that, but it only passed nightsolve's own limits on a build. */
    OVER_LIMIT,
    /** The message says what to install. */
    NO_COMPILER,
    /** No file is in a known language. */
    NO_SOURCE,
    /** The machine is at fault, or a source file could not be read. */
    FAULT
  }

  /** A build that gave no program. */
  record Failure(Kind kind, String message) implements Build {}
}
