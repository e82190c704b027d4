package org.nightsolve.internal.cli;

import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.base.CommandException;
import org.nightsolve.internal.base.ExitCode;
import org.nightsolve.internal.exec.Engine;
import org.nightsolve.internal.exec.RunLimits;
import org.nightsolve.internal.verdict.Checker;
import org.nightsolve.internal.verdict.CompareMode;
import org.nightsolve.internal.verdict.ProgramChecker;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParseResult;

/** How grade and hunt check an output of any problem. */
final class CheckerOptions {

  @Mixin CompareOption compare = new CompareOption();

  @Option(
      names = "--checker",
      paramLabel = "FILE",
      converter = Values.NonEmptyPath.class,
      description = "The source of an output validator, by ICPC's convention.")
  @Nullable Path icpc;

  @Option(
      names = "--testlib-checker",
      paramLabel = "FILE",
      converter = Values.NonEmptyPath.class,
      description = "The source of a checker, by testlib's convention.")
  @Nullable Path testlib;

  /** A choice on the command line takes the place of any in the configuration file. */
  void settle(ParseResult given) {
    if (Stream.of("--checker", "--testlib-checker", "--compare")
        .anyMatch(given::hasMatchedOption)) {
      icpc = given.hasMatchedOption("--checker") ? icpc : null;
      testlib = given.hasMatchedOption("--testlib-checker") ? testlib : null;
      compare.comparison = given.hasMatchedOption("--compare") ? compare.comparison : null;
    }
  }

  /** Builds the checker that was named, if any. */
  Optional<Checker> program(Engine engine) {
    if (Stream.of(icpc, testlib, compare.comparison).filter(Objects::nonNull).count() > 1) {
      throw new CommandException(
          ExitCode.USAGE, "give only one of --checker, --testlib-checker and --compare");
    } else if (icpc != null) {
      return Optional.of(
          ProgramChecker.icpc(engine.require(icpc, "checker"), List.of(), RunLimits.HELPER));
    } else if (testlib != null) {
      return Optional.of(
          ProgramChecker.testlib(engine.require(testlib, "checker"), RunLimits.HELPER));
    }
    return Optional.empty();
  }

  /** The checker that was named, or else a comparison, by tokens unless another was asked for. */
  Checker checker(Engine engine, @Nullable BigDecimal tolerance) {
    return program(engine)
        .orElse(
            Objects.requireNonNullElse(compare.comparison, CompareMode.TOKENS).checker(tolerance));
  }
}
