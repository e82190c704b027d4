package org.nightsolve.internal.job.verify;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.nightsolve.internal.base.Content;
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
 */
record TestChecks(
    Evaluator evaluator, ProblemPackage read, Set<Source> unusable, boolean canJudge) {
  private static final int JUNK_TESTS = 3;
  private static final List<Map.Entry<String, String>> JUNK =
      List.of(
          Map.entry("an empty output", ""),
          Map.entry("random characters", "~q]Z? ;w{#^ |&x\n`j@ \\*<\n"),
          Map.entry("control characters", "\0\1\177\u00ff\33\n"),
          Map.entry("a huge negative number", "-92233720368547758080\n"));

  /**
   * The rows of the test files by their paths. A test that could not be checked in full has none,
   * unless it fails.
   */
  Map<String, Outcome> checkAll(List<Finding> findings) {
    List<PackageCase> cases = read.cases();
    List<Optional<Outcome>> outcomes = Parallel.map(cases, this::check);
    Map<String, Outcome> rows = new HashMap<>();
    for (int i = 0; i < cases.size(); i++) {
      String path = cases.get(i).test().path();
      outcomes.get(i).ifPresent(outcome -> rows.put(path, outcome));
    }
    read.brokenFiles().forEach((path, why) -> rows.put(path, Outcome.ofFile(Status.INVALID, why)));
    findings.addAll(duplicates());
    if (canJudge && !read.settings().interactive()) {
      Parallel.map(JUNK, junk -> tryJunk(junk.getKey(), new Hashed(Content.of(junk.getValue()))))
          .forEach(found -> found.ifPresent(findings::add));
    }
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
    Decision input =
        evaluator.validate(test.with(test.settings().with(Settings.VALIDATORS, validators)));
    if (found.purpose() == Purpose.INVALID_INPUT && input.verdict() != Verdict.JE) {
      return input.verdict() == Verdict.WA
          ? pass
          : invalid(ErrorCode.BAD_PACKAGE, "it must be rejected, but no input validator rejects it")
              .filter(unused -> validated);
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
    } else if (output != null && found.purpose() == Purpose.SAMPLE) {
      return expect(Verdict.AC, ".out", test, output);
    }
    // The default validator accepts any answer as its own output.
    return byDefaultValidator
        ? Optional.empty()
        : expect(Verdict.AC, ".ans", test, test.expected());
  }

  private Optional<Outcome> expect(Verdict wanted, String file, TestCase test, Hashed output) {
    Decision decision = evaluator.check(test, output, test.expected());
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
  private List<Finding> duplicates() {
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

  /** Gives the package's own output validator junk, on the first few tests. */
  private Optional<Finding> tryJunk(String name, Hashed junk) {
    List<TestCase> tests =
        read.problem().tests().stream()
            .filter(test -> !test.settings().checkers().isEmpty())
            .limit(JUNK_TESTS)
            .toList();
    boolean alwaysAccepted = !tests.isEmpty();
    for (TestCase test : tests) {
      Decision decision = evaluator.check(test, junk, test.expected());
      if (decision.verdict() == Verdict.JE) {
        return Optional.of(
            Finding.Kind.FRAGILE_VALIDATOR.of(
                "the output validator dies of "
                    + name
                    + " on "
                    + test.path()
                    + ": "
                    + decision.message()));
      }
      alwaysAccepted &= decision.verdict() == Verdict.AC;
    }
    return alwaysAccepted
        ? Optional.of(Finding.Kind.FRAGILE_VALIDATOR.of("the output validator accepts " + name))
        : Optional.empty();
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
