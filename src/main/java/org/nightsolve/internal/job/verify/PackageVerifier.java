package org.nightsolve.internal.job.verify;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.base.CommandException;
import org.nightsolve.internal.base.ExitCode;
import org.nightsolve.internal.base.Parallel;
import org.nightsolve.internal.base.Words;
import org.nightsolve.internal.exec.Unbuilt;
import org.nightsolve.internal.files.Entry;
import org.nightsolve.internal.format.icpc.FileCheck;
import org.nightsolve.internal.format.icpc.Finding;
import org.nightsolve.internal.format.icpc.PackageCase;
import org.nightsolve.internal.format.icpc.PackageException;
import org.nightsolve.internal.format.icpc.PackageReader;
import org.nightsolve.internal.format.icpc.ProblemPackage;
import org.nightsolve.internal.job.Bench;
import org.nightsolve.internal.problem.Group;
import org.nightsolve.internal.problem.Part;
import org.nightsolve.internal.problem.Problem;
import org.nightsolve.internal.problem.Scoring;
import org.nightsolve.internal.problem.Settings;
import org.nightsolve.internal.problem.Solution;
import org.nightsolve.internal.problem.Source;
import org.nightsolve.internal.problem.TestCase;
import org.nightsolve.internal.row.ErrorCode;
import org.nightsolve.internal.row.Outcome;
import org.nightsolve.internal.row.Status;
import org.nightsolve.internal.verdict.Evaluation;
import org.nightsolve.internal.verdict.Evaluator;
import org.nightsolve.internal.verdict.TimeLimits;

/**
 * Verifies one package, phase by phase. Each phase spreads over the pool.
 *
 * @param prefix of its files' reported paths
 */
record PackageVerifier(
    Bench bench, Evaluator evaluator, VerifyOptions options, String prefix, Entry folder) {

  /**
   * After answers are written the package is verified again, and the ledger has all but the new
   * tests.
   */
  Verification verify() throws PackageException, IOException {
    Verification first = verifyOnce();
    Map<String, Optional<String>> attempts =
        options.writeAnswers() ? MissingAnswers.write(evaluator, first, folder.file()) : Map.of();
    Verification last = attempts.containsValue(Optional.<String>empty()) ? verifyOnce() : first;
    attempts.forEach(
        (path, failure) ->
            last.tests().computeIfPresent(path, (unused, row) -> MissingAnswers.row(row, failure)));
    return last;
  }

  private Verification verifyOnce() throws PackageException, IOException {
    ProblemPackage read = PackageReader.read(folder, options.resolver());
    Focus.Parts parts = options.focus().of(folder);
    List<Finding> findings = new ArrayList<>(read.findings());
    if (parts.isAll()) {
      findings.addAll(FileCheck.of(folder, read));
    } else {
      findings.removeIf(finding -> !finding.preventsJudging());
    }
    Problem problem = chosen(read.problem(), parts);
    List<PackageCase> cases = chosenCases(read, parts);
    requireNamed(parts, problem, cases);
    List<Source> validators =
        cases.isEmpty()
            ? List.of()
            : read.inputValidators().stream()
                .filter(source -> !PackageReader.isViva(source))
                .toList();
    List<Source> checkers =
        Stream.concat(
                problem.checkers().stream(),
                cases.stream().flatMap(test -> test.test().settings().checkers().stream()))
            .distinct()
            .toList();
    Set<Source> unusable =
        buildAll(Stream.concat(checkers.stream(), validators.stream()).toList(), problem, findings);

    boolean canJudge =
        findings.stream().noneMatch(Finding::preventsJudging)
            && Collections.disjoint(checkers, unusable);
    TestChecks checks = new TestChecks(evaluator, read, unusable, canJudge, author(problem));
    Map<String, Outcome> tests = checks.rows(cases);
    read.brokenFiles()
        .forEach(
            (path, why) -> {
              if (parts.hasTest(path)) {
                tests.put(path, Outcome.ofFile(Status.INVALID, why));
              }
            });
    if (parts.isAll()) {
      findings.addAll(checks.duplicates());
      findings.addAll(new ValidatorProbes(checks, tests, options.strict()).findings());
    }
    // Without secret tests, every submission that is meant to fail would be blamed.
    boolean hasTests =
        problem.tests().stream()
            .anyMatch(test -> !parts.isAll() || test.name().startsWith("secret/"));
    Problem timed =
        canJudge && hasTests && canRunAccepted(problem, findings)
            ? withTimeLimit(read.problem(), problem, parts, findings)
            : null;
    return timed == null
        ? new Verification(read, problem, findings, tests, List.of()).with(unbuilt(read, problem))
        : judge(read, timed, parts, findings, tests);
  }

  /** The tests to validate: none if only submissions are named. */
  private static List<PackageCase> chosenCases(ProblemPackage read, Focus.Parts parts) {
    return read.cases().stream()
        .filter(
            found ->
                parts.isAll() || (!parts.tests().isEmpty() && parts.hasTest(found.test().path())))
        .toList();
  }

  /** The first accepted submission, whose output would be a missing answer. */
  private @Nullable Source author(Problem problem) {
    return problem.accepted().stream()
        .findFirst()
        .map(solution -> evaluation(evaluator, problem, solution).source())
        .orElse(null);
  }

  /** The problem with only the named submissions and tests. A part of the tests is not scored. */
  private Problem chosen(Problem whole, Focus.Parts parts) {
    List<Solution> solutions =
        whole.solutions().stream()
            .filter(
                solution ->
                    parts.hasSubmission(solution.source().path())
                        && !options.filter().excludes(prefix + solution.source().path()))
            .toList();
    if (parts.tests().isEmpty()) {
      return whole.withSolutions(solutions);
    }
    List<Part> tests =
        whole.tests().stream()
            .filter(test -> parts.hasTest(test.path()))
            .map(Part.class::cast)
            .toList();
    return new Problem(
        whole.name(),
        new Group("", "data", new Scoring.Points(0, false), tests),
        false,
        whole.timing(),
        solutions.stream()
            .map(
                solution ->
                    new Solution(
                        solution.source(),
                        solution.isAccepted(),
                        solution.expectation().onSomeTests(solution.isAccepted())))
            .toList(),
        whole.includes());
  }

  private static void requireNamed(Focus.Parts parts, Problem problem, List<PackageCase> cases) {
    if (!parts.tests().isEmpty() && cases.isEmpty()) {
      throw new CommandException(
          ExitCode.NO_INPUT,
          Words.some(parts.tests()) + " is no test of the package " + problem.name());
    } else if (!parts.submissions().isEmpty()
        && !problem.tests().isEmpty()
        && problem.solutions().isEmpty()) {
      throw new CommandException(
          ExitCode.NO_INPUT,
          Words.some(parts.submissions())
              + " is no submission that the package "
              + problem.name()
              + " asks a verdict of; 'nightsolve grade FILE --tests PACKAGE' runs any program");
    }
  }

  /**
   * Builds the validators and the submissions side by side, and returns the validators that cannot
   * be built.
   */
  private Set<Source> buildAll(List<Source> helpers, Problem problem, List<Finding> findings) {
    List<Source> all = new ArrayList<>(helpers);
    problem
        .solutions()
        .forEach(solution -> all.add(evaluation(evaluator, problem, solution).source()));
    List<Optional<Unbuilt>> failures = Parallel.map(all, evaluator::failure);
    Set<Source> unusable = new HashSet<>();
    for (int i = 0; i < all.size(); i++) {
      Source source = all.get(i);
      Unbuilt failure = failures.get(i).orElse(null);
      if (failure != null && i < helpers.size()) {
        unusable.add(source);
        findings.add(
            Finding.Kind.BAD_PACKAGE.of(source.path() + " cannot be built: " + failure.reason()));
      } else if (failure != null && failure.lacksCompiler()) {
        findings.add(
            Finding.Kind.NO_COMPILER.of(
                source.path()
                    + " ("
                    + (failure.code() == ErrorCode.NO_PROGRAM
                        ? "no language of languages.toml"
                        : failure.reason())
                    + ")"));
      } else if (i >= helpers.size()) {
        bench.interpreter(source);
      }
    }
    return unusable;
  }

  /**
   * False if no accepted, or no named, submission builds. A named one's compile error adds no
   * finding.
   */
  private boolean canRunAccepted(Problem problem, List<Finding> findings) {
    boolean named = !options.focus().of(folder).submissions().isEmpty();
    List<Solution> needed = named ? problem.solutions() : problem.accepted();
    List<Unbuilt> failures =
        needed.stream()
            .flatMap(solution -> evaluation(evaluator, problem, solution).failure().stream())
            .toList();
    if (needed.isEmpty() || failures.size() < needed.size()) {
      return true;
    } else if (!named || failures.stream().allMatch(Unbuilt::lacksCompiler)) {
      findings.add(
          Finding.Kind.BAD_PACKAGE.of(
              "no " + (named ? "named" : "accepted") + " submission can be run on this machine"));
    }
    return false;
  }

  /**
   * The problem with its time limit; null if none can be derived. A partial run takes the last
   * recorded limit.
   */
  private @Nullable Problem withTimeLimit(
      Problem whole, Problem problem, Focus.Parts parts, List<Finding> findings) {
    Problem withMargin = problem.with(Settings.SLOW_MARGIN, problem.timing().slowMargin());
    if (!TimeLimits.isDerived(problem)) {
      return withMargin;
    }
    Optional<Duration> limit =
        (parts.isAll()
                ? TimeLimits.derive(evaluator, problem)
                : evaluator.lastLimit(folder.location()))
            .or(() -> TimeLimits.derive(evaluator, whole.withSolutions(whole.accepted())));
    if (limit.isPresent()) {
      evaluator.recordLimit(folder.location(), limit.get());
    } else if (!parts.isAll() || !whole.accepted().isEmpty()) {
      findings.add(
          Finding.Kind.BAD_PACKAGE.of(
              "there is no time limit, and no submission to derive one from can be run"));
    }
    return limit.map(found -> withMargin.with(Settings.TIME_LIMIT, found)).orElse(null);
  }

  private Verification judge(
      ProblemPackage read,
      Problem problem,
      Focus.Parts parts,
      List<Finding> findings,
      Map<String, Outcome> tests) {
    if (parts.submissions().isEmpty()) {
      tests.putAll(new TestsAtFault(evaluator, problem.without(test -> fails(tests, test))).rows());
    }
    Problem sound = problem.without(test -> fails(tests, test));
    // Those that may run into the limit start first, so that no core waits for one at the end.
    List<Solution> slowFirst =
        problem.solutions().stream()
            .filter(solution -> evaluation(evaluator, problem, solution).failure().isEmpty())
            .sorted(
                Comparator.comparing(
                    solution -> !solution.source().path().contains("/time_limit_exceeded/")))
            .toList();
    List<Verification.Submission> submissions =
        Parallel.map(
            sound.tests().isEmpty() ? List.of() : slowFirst,
            solution -> {
              Verification.Submission onAll =
                  check(read, problem, solution).of(evaluation(evaluator, problem, solution));
              // A test that has a row of its own is not held against a submission too.
              return onAll.outcome().status().failing()
                      && sound.tests().size() < problem.tests().size()
                  ? check(read, sound, solution).of(evaluation(evaluator, sound, solution))
                  : onAll;
            });

    submissions.forEach(submission -> findings.addAll(submission.findings()));
    return new Verification(read, problem, findings, tests, submissions)
        .with(unbuilt(read, problem))
        .withOneJudgeError();
  }

  private static boolean fails(Map<String, Outcome> rows, TestCase test) {
    return rows.containsKey(test.path()) && rows.get(test.path()).status().failing();
  }

  /** A submission for which there is no compiler has no row. */
  private List<Verification.Submission> unbuilt(ProblemPackage read, Problem problem) {
    return problem.solutions().stream()
        .flatMap(
            solution ->
                evaluation(evaluator, problem, solution).failure().stream()
                    .filter(failure -> !failure.lacksCompiler())
                    .map(check(read, problem, solution)::unbuilt))
        .toList();
  }

  private SubmissionCheck check(ProblemPackage read, Problem problem, Solution solution) {
    return new SubmissionCheck(
        read,
        problem,
        solution,
        prefix,
        options.resolver().commandLine().find(Settings.TIME_LIMIT) != null,
        options.allTests() || !options.focus().of(folder).isAll());
  }

  static Evaluation evaluation(Evaluator evaluator, Problem problem, Solution solution) {
    try {
      return new Evaluation(evaluator, problem, solution.source());
    } catch (IOException e) {
      throw new UncheckedIOException(solution.source().path(), e);
    }
  }
}
