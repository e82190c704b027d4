package org.nightsolve.internal.job.verify;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.base.Hashed;
import org.nightsolve.internal.base.Parallel;
import org.nightsolve.internal.base.Printable;
import org.nightsolve.internal.files.FileBytes;
import org.nightsolve.internal.format.icpc.Finding;
import org.nightsolve.internal.format.icpc.PackageCase;
import org.nightsolve.internal.format.icpc.PackageCase.Purpose;
import org.nightsolve.internal.format.icpc.ProblemPackage;
import org.nightsolve.internal.problem.Settings;
import org.nightsolve.internal.problem.Source;
import org.nightsolve.internal.problem.TestCase;
import org.nightsolve.internal.problem.Validator;
import org.nightsolve.internal.row.Diagnostic;
import org.nightsolve.internal.row.ErrorCode;
import org.nightsolve.internal.row.Outcome;
import org.nightsolve.internal.row.Status;
import org.nightsolve.internal.row.Verdict;
import org.nightsolve.internal.verdict.Decision;
import org.nightsolve.internal.verdict.Evaluator;

/**
 * Checks a package's tests with its validators, and the validators with the tests.
 *
 * @param unusable the validators that cannot be run
 * @param author whose files the output validator finds when it checks a file of the package
 */
record TestChecks(
    Evaluator evaluator,
    ProblemPackage read,
    Set<Source> unusable,
    boolean canJudge,
    @Nullable Source author) {

  /**
   * The rows of these tests by their paths. A test that could not be checked in full has none,
   * unless it fails.
   */
  Map<String, Outcome> rows(List<PackageCase> cases) {
    Map<String, Outcome> rows = new HashMap<>();
    Parallel.toMap(cases, this::check)
        .forEach((found, row) -> row.ifPresent(outcome -> rows.put(found.test().path(), outcome)));
    return rows;
  }

  private Optional<Outcome> check(PackageCase found) {
    TestCase test = found.test();
    inputKey(test);
    try {
      FileBytes.refusePointer(test.input());
      FileBytes.refusePointer(test.expected());
    } catch (IOException e) {
      return invalid(
          ErrorCode.UNREADABLE, "it, or its answer file, cannot be read: " + Printable.reason(e));
    }
    List<Validator> validators =
        test.settings().get(Settings.VALIDATORS).stream()
            .filter(validator -> !unusable.contains(validator.source()))
            .toList();
    Optional<Outcome> pass = Optional.of(Outcome.ofFile(Status.PASS, null));
    boolean validated = validators.size() == read.inputValidators().size();
    Decision input = evaluator.validate(test.with(Settings.VALIDATORS, validators));
    if (found.purpose() == Purpose.INVALID_INPUT && input.verdict() != Verdict.JE) {
      return input.verdict() == Verdict.WA
          ? pass
          : invalid(ErrorCode.BAD_PACKAGE, "it must be rejected, but no input validator rejects it")
              .filter(unused -> validated && !validators.isEmpty());
    } else if (input.verdict() != Verdict.AC) {
      return input.rowOfTest();
    } else if (test.answer() == null) {
      return invalid(ErrorCode.MISSING_ANSWER, "it has no .ans file");
    } else if (!canJudge) {
      return Optional.empty();
    }
    return (read.settings().interactive() ? Optional.<Outcome>empty() : checkAnswer(found))
        .or(() -> pass.filter(unused -> validated));
  }

  private Optional<Outcome> checkAnswer(PackageCase found) {
    TestCase test = found.test();
    Hashed output = found.output();
    boolean byDefaultValidator = test.settings().checkers().isEmpty();
    if (!found.purpose().isJudged()) {
      return output == null
          ? invalid(ErrorCode.MISSING_ANSWER, "it has no .out file")
          : expect(
              found.purpose() == Purpose.VALID_OUTPUT ? Verdict.AC : Verdict.WA,
              ".out",
              test,
              output);
    } else if (byDefaultValidator
        && test.expected().size() > test.settings().get(Settings.OUTPUT_LIMIT)) {
      return invalid(
          ErrorCode.BAD_ANSWER,
          "the .ans file is larger than a submission may print; raise limits.output");
    } else if (output != null) {
      return expect(Verdict.AC, ".out", test, output);
    }
    // The default validator accepts any answer as its own output.
    return byDefaultValidator || !found.showsAnswer()
        ? Optional.empty()
        : expect(Verdict.AC, ".ans", test, test.expected());
  }

  private Optional<Outcome> expect(Verdict wanted, String file, TestCase test, Hashed output) {
    Decision decision = evaluator.check(test, author, output, test.expected());
    if (decision.verdict() == wanted) {
      return Optional.empty();
    }
    return invalid(
        ErrorCode.BAD_ANSWER,
        switch (decision.verdict()) {
          case AC -> "the output validator accepts the " + file + " file, which it must reject";
          case WA -> "the output validator rejects the " + file + " file: " + decision.message();
          default -> "the output validator fails on the " + file + " file: " + decision.message();
        });
  }

  /** Links are copies on purpose, and do not count. */
  List<Finding> duplicates() {
    Map<String, TestCase> first = new HashMap<>();
    List<Finding> findings = new ArrayList<>();
    for (PackageCase found : read.cases()) {
      TestCase earlier =
          found.linked() || !found.purpose().isJudged()
              ? null
              : first.putIfAbsent(inputKey(found.test()), found.test());
      if (earlier != null) {
        findings.add(
            Finding.Kind.DUPLICATE_TESTS.of(
                found.test().path() + " is the same as " + earlier.path()));
      }
    }
    return findings;
  }

  /** A test that cannot be read ends the package's verification. */
  private static String inputKey(TestCase test) {
    try {
      test.expected().sha256();
      return test.inputKey();
    } catch (IOException e) {
      throw new UncheckedIOException("the test " + test.path(), e);
    }
  }

  private static Optional<Outcome> invalid(ErrorCode code, String message) {
    return Optional.of(Outcome.ofFile(Status.INVALID, Diagnostic.of(code, message)));
  }
}
