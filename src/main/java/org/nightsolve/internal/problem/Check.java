package org.nightsolve.internal.problem;

import java.util.List;

/** How it is decided whether an output is right. */
public sealed interface Check {

  /** The values of {@code compare}. */
  enum Compare implements Check {
    VALUES,
    TOKENS,
    EXACT
  }

  /** The ICPC format's default validator, with its flags. */
  record Tokens(boolean caseSensitive, boolean spaceSensitive) implements Check {}

  /** Programs, all of which must accept. */
  record Programs(List<Source> sources, Convention convention, List<String> flags)
      implements Check {
    public Programs(Source source, Convention convention) {
      this(List.of(source), convention, List.of());
    }
  }

  /** How a checker is started, and how it answers. */
  enum Convention {
    TESTLIB,
    /** ICPC's, for a folder's checker: a test with a part of its points is not passed. */
    ICPC,
    /** ICPC's, where the package's own rules say what a part of the points means. */
    PACKAGE
  }
}
