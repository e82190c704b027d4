package org.nightsolve.internal.cli;

import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.problem.Check;
import picocli.CommandLine.Option;

/** How grade and hunt check an output of any problem. */
final class CheckerOptions {
  static final String COMPARE =
      "Compare numbers by value, words, or bytes. Default: the problem's checker; else values"
          + " against nightsolve's own answers, and otherwise tokens.";

  @Option(names = "--compare", paramLabel = "values|tokens|exact", description = COMPARE)
  Check.@Nullable Compare compare;

  @Option(
      names = "--tolerance",
      paramLabel = "X",
      description =
          "Absolute or relative error allowed in numbers. Default: the problem's; else none.")
  @Nullable BigDecimal tolerance;

  @Option(
      names = "--checker",
      paramLabel = "FILE",
      description = "The source of an output validator, by ICPC's convention.")
  @Nullable Path icpc;

  @Option(
      names = "--testlib-checker",
      paramLabel = "FILE",
      description = "The source of a checker, by testlib's convention.")
  @Nullable Path testlib;

  List<Path> files() {
    return Stream.of(icpc, testlib).filter(Objects::nonNull).toList();
  }
}
