package org.nightsolve.internal.exec;

/** What came of building a program. */
public sealed interface Build permits Program, Build.Failure {

  /** The language's name, such as "C++"; empty if there is none. */
  String language();

  /** Why there is no program. */
  enum Kind {
    /** The source is at fault; the message is the compiler's, and may have many lines. */
    COMPILE_ERROR,
    /** The message says what to install. */
    NO_COMPILER,
    /** No file is in a known language. */
    NO_SOURCE,
    /** The machine is at fault, or a source file could not be read. */
    FAULT
  }

  /** A build that gave no program. */
  record Failure(Kind kind, String language, String message) implements Build {

    /** The line of the message that names the first error, or else its first. */
    public String firstError() {
      return message
          .lines()
          .filter(line -> line.matches("(?i).*(error\\b.*:|undefined reference).*"))
          .findFirst()
          .or(() -> message.lines().findFirst())
          .orElse("")
          .strip();
    }
  }
}
