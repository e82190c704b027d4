package org.nightsolve.internal.job.verify;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.nightsolve.internal.base.Parallel;
import org.nightsolve.internal.base.PathOrder;
import org.nightsolve.internal.base.Words;
import org.nightsolve.internal.files.Entry;
import org.nightsolve.internal.format.icpc.Finding;
import org.nightsolve.internal.format.icpc.PackageCase;
import org.nightsolve.internal.format.icpc.PackageException;
import org.nightsolve.internal.format.icpc.PackageReader;
import org.nightsolve.internal.format.icpc.ProblemPackage;
import org.nightsolve.internal.job.AnswerWriter;
import org.nightsolve.internal.job.Bench;
import org.nightsolve.internal.problem.Problem;
import org.nightsolve.internal.problem.ScoreRange;
import org.nightsolve.internal.problem.Settings;
import org.nightsolve.internal.problem.Solution;
import org.nightsolve.internal.problem.Source;
import org.nightsolve.internal.problem.TestCase;
import org.nightsolve.internal.row.Diagnostic;
import org.nightsolve.internal.row.ErrorCode;
import org.nightsolve.internal.row.Outcome;
import org.nightsolve.internal.row.Status;
import org.nightsolve.internal.verdict.Evaluation;
import org.nightsolve.internal.verdict.Evaluator;
import org.nightsolve.internal.verdict.TimeLimits;
import org.nightsolve.internal.verdict.Unbuilt;

/** Verifies one package, phase by phase. Each phase spreads over the pool. */
record PackageVerifier(
    Bench bench, Evaluator evaluator, VerifyOptions options, FoundPackage found) {

  /**
   * After answers are written the package is verified again, and the ledger has all but the new
   * tests.
   */
  Verification verify(Entry folder) throws PackageException {
    Verification first = verifyOnce(folder);
    Map<String, Optional<String>> attempts =
        options.writeAnswers() ? writeAnswers(first, folder) : Map.of();
    Verification last =
        attempts.containsValue(Optional.<String>empty()) ? verifyOnce(folder) : first;
    attempts.forEach(
        (path, failure) ->
            last.tests().computeIfPresent(path, (unused, row) -> afterWriting(row, failure)));
    return last;
  }

  private Verification verifyOnce(Entry folder) throws PackageException {
    ProblemPackage read = PackageReader.read(folder, options.resolver());
    List<Finding> findings = new ArrayList<>(read.findings());
    Problem problem =
        read.problem()
            .withSolutions(
                read.problem().solutions().stream()
                    .filter(
                        solution ->
                            !options.filter().excludes(found.prefix() + solution.source().path()))
                    .toList());
    List<Source> validators =
        read.inputValidators().stream().filter(source -> !PackageReader.isViva(source)).toList();
    List<Source> checkers =
        Stream.concat(
                problem.checkers().stream(),
                read.cases().stream().flatMap(test -> test.test().settings().checkers().stream()))
            .distinct()
            .toList();
    Set<Source> unusable =
        buildAll(Stream.concat(checkers.stream(), validators.stream()).toList(), problem, findings);
    read.inputValidators().stream().filter(PackageReader::isViva).forEach(unusable::add);
    boolean canJudge =
        findings.stream().noneMatch(Finding::preventsJudging)
            && Collections.disjoint(checkers, unusable);
    Map<String, Outcome> tests =
        new TestChecks(evaluator, read, unusable, canJudge).checkAll(findings);
    if (!canJudge) {
      return new Verification(read, problem, findings, tests, List.of());
    }
    Problem timed = withTimeLimit(problem, findings);
    // Those that may run into the limit start first, so that no core waits for one at the end.
    List<Solution> slowFirst =
        timed.solutions().stream()
            .sorted(
                Comparator.comparing(
                    solution -> !solution.source().path().contains("/time_limit_exceeded/")))
            .toList();
    List<Verification.Submission> submissions =
        Parallel.map(slowFirst, solution -> check(read, timed, solution)).stream()
            .flatMap(Optional::stream)
            .sorted(
                Comparator.comparing(
                    submission -> submission.solution().source().path(), PathOrder::compare))
            .toList();
    submissions.forEach(submission -> findings.addAll(submission.findings()));
    return new Verification(read, timed, findings, tests, submissions);
  }

  /**
   * Builds the validators and the submissions side by side, and returns the validators that cannot
   * be built.
   */
  private Set<Source> buildAll(List<Source> helpers, Problem problem, List<Finding> findings) {
    List<Source> all = new ArrayList<>(helpers);
    problem.solutions().forEach(solution -> all.add(evaluation(problem, solution).source()));
    List<Optional<Unbuilt>> failures = Parallel.map(all, evaluator::failure);
    Set<Source> unusable = new HashSet<>();
    for (int i = 0; i < all.size(); i++) {
      Source source = all.get(i);
      Unbuilt failure = failures.get(i).orElse(null);
      if (failure != null && i < helpers.size()) {
        unusable.add(source);
        findings.add(
            Finding.Kind.BAD_PACKAGE.of(source.path() + " cannot be built: " + failure.reason()));
      } else if (failure != null && lacksCompiler(failure)) {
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

  private static boolean lacksCompiler(Unbuilt failure) {
    return failure.code() == ErrorCode.NO_COMPILER || failure.code() == ErrorCode.NO_PROGRAM;
  }

  private Problem withTimeLimit(Problem problem, List<Finding> findings) {
    Problem withMargin = problem.with(Settings.SLOW_MARGIN, problem.timing().slowMargin());
    if (!TimeLimits.isDerived(problem)) {
      return withMargin;
    }
    Optional<Duration> derived = TimeLimits.derive(evaluator, problem);
    if (derived.isEmpty()) {
      findings.add(
          Finding.Kind.BAD_PACKAGE.of(
              "there is no time limit, and no submission to derive one from can be run; "
                  + Words.seconds(TimeLimits.FALLBACK)
                  + " is used"));
    }
    return withMargin.with(Settings.TIME_LIMIT, derived.orElse(TimeLimits.FALLBACK));
  }

  /** Empty for a submission that has no row, as there is no compiler for it, or no test. */
  private Optional<Verification.Submission> check(
      ProblemPackage read, Problem problem, Solution solution) {
    Evaluation evaluation = evaluation(problem, solution);
    double maxKib = read.settings().codeKib();
    Optional<Unbuilt> failure =
        solution.source().bytes() > maxKib * 1024
            ? Optional.of(
                new Unbuilt(
                    ErrorCode.COMPILE_ERROR,
                    "it is larger than limits.code, " + ScoreRange.text(maxKib) + " KiB"))
            : evaluation.failure();
    SubmissionCheck check = new SubmissionCheck(read, problem, solution, found.prefix(), options);
    if (failure.isPresent()) {
      return failure.filter(unbuilt -> !lacksCompiler(unbuilt)).map(check::unbuilt);
    }
    return problem.tests().isEmpty() ? Optional.empty() : Optional.of(check.of(evaluation));
  }

  private Evaluation evaluation(Problem problem, Solution solution) {
    try {
      return new Evaluation(evaluator, problem, solution.source());
    } catch (IOException e) {
      throw new UncheckedIOException(solution.source().path(), e);
    }
  }

  /**
   * For each valid test that lacks its answer file: why none was written, or nothing if one was.
   */
  private Map<String, Optional<String>> writeAnswers(Verification first, Entry folder) {
    Set<Solution> failing =
        first.submissions().stream()
            .filter(
                submission ->
                    submission.lines().stream().anyMatch(line -> !line.judgement().accepted()))
            .map(Verification.Submission::solution)
            .collect(Collectors.toSet());
    List<TestCase> tests =
        first.read().cases().stream()
            .filter(test -> test.purpose().isJudged())
            .map(PackageCase::test)
            .filter(
                test ->
                    first.tests().containsKey(test.path())
                        && ErrorCode.MISSING_ANSWER
                            .label()
                            .equals(first.tests().get(test.path()).code()))
            .toList();
    List<Source> solutions =
        first.problem().solutions().stream()
            .filter(solution -> solution.isAccepted() && !failing.contains(solution))
            .map(solution -> evaluation(first.problem(), solution).source())
            .filter(source -> evaluator.failure(source).isEmpty())
            .toList();
    List<Optional<String>> failures =
        Parallel.map(
            tests,
            test -> {
              Path onDisk = folder.file();
              if (onDisk == null || solutions.isEmpty()) {
                return Optional.of(
                    onDisk == null
                        ? "an archive is never changed"
                        : "no accepted submission passes the other tests");
              }
              boolean derived = Settings.DERIVED.equals(test.settings().find(Settings.TIME_LIMIT));
              return AnswerWriter.writeAgreed(
                  evaluator,
                  solutions,
                  derived
                      ? test.with(test.settings().with(Settings.TIME_LIMIT, TimeLimits.PROVISIONAL))
                      : test,
                  onDisk.resolve("data/" + test.name() + ".ans"));
            });
    return IntStream.range(0, tests.size())
        .boxed()
        .collect(Collectors.toMap(i -> tests.get(i).path(), failures::get));
  }

  private static Outcome afterWriting(Outcome row, Optional<String> failure) {
    if (failure.isPresent()) {
      return Outcome.ofFile(
          Status.INVALID,
          Diagnostic.of(
              ErrorCode.MISSING_ANSWER,
              "it has no .ans file, and none was written: " + failure.get()));
    }
    return row.status().failing()
        ? row
        : Outcome.ofFile(Status.PASS, Diagnostic.of(null, "its .ans file was written"));
  }
}
