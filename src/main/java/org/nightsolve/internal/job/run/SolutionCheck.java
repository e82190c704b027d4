package org.nightsolve.internal.job.run;

import java.io.IOException;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.base.Parallel;
import org.nightsolve.internal.base.PathParts;
import org.nightsolve.internal.exec.Unbuilt;
import org.nightsolve.internal.format.folder.FoundTest;
import org.nightsolve.internal.problem.Source;
import org.nightsolve.internal.problem.TestCase;
import org.nightsolve.internal.row.Answer;
import org.nightsolve.internal.row.Diagnostic;
import org.nightsolve.internal.row.FileResult;
import org.nightsolve.internal.row.Judgement;
import org.nightsolve.internal.row.Outcome;
import org.nightsolve.internal.row.ProblemBy;
import org.nightsolve.internal.row.Status;
import org.nightsolve.internal.row.Subject;
import org.nightsolve.internal.row.TestRun;
import org.nightsolve.internal.row.Verdict;
import org.nightsolve.internal.verdict.Evaluator;
import org.nightsolve.internal.verdict.Excerpt;
import org.nightsolve.internal.verdict.Judged;
import org.nightsolve.internal.verdict.Measurement;

/** Runs a problem's own solutions on one of its tests, and makes the test's row. */
record SolutionCheck(Evaluator evaluator, OwnProblem problem, FoundTest found, TestCase test) {
  static final String OTHER_FAILS = "other-solution-fails";
  private static final Pattern NAMED_AS_TEST =
      Pattern.compile("(?i)\\d|(^|[^a-z])inp?([^a-z]|$)|input|입력|sample|test|case");

  /** A test's row, and its lines of {@code verdicts.csv}. */
  record Checked(FileResult file, List<TestRun> lines) {}

  /** One solution on the test. Either it was judged, or there was no program. */
  private record Attempt(Source solution, @Nullable Judged judged, @Nullable Unbuilt failure) {
    Judgement judgement() {
      return judged != null
          ? judged.judgement()
          : Judgement.of(Objects.requireNonNull(failure).verdict(), failure.reason());
    }
  }

  /**
   * The solutions are those whose compilers are there, each with why it does not build, if it does
   * not.
   */
  Checked run(Map<Source, Optional<Unbuilt>> solutions) throws IOException {
    Optional<Outcome> rejected = evaluator.validate(test).rowOfTest();
    if (rejected.isPresent()) {
      return new Checked(row(rejected.get(), List.of()), List.of());
    }
    List<Attempt> attempts =
        Parallel.map(
            List.copyOf(solutions.entrySet()),
            solution -> attempt(solution.getKey(), solution.getValue().orElse(null), test));
    Attempt reference =
        attempts.stream()
            .filter(attempt -> attempt.judgement().accepted())
            .findFirst()
            .orElse(null);
    boolean compared = test.answer() != null || test.isInteractive();
    if (!compared && isNoTest(attempts)) {
      return new Checked(
          found.setAside(
              "it has no answer file and no test's name, and every solution crashes on it"),
          List.of());
    } else if (!compared && reference != null) {
      attempts = comparedWith(reference, attempts);
    }
    return conclude(attempts, reference, compared);
  }

  private Checked conclude(List<Attempt> attempts, @Nullable Attempt reference, boolean compared)
      throws IOException {
    List<Attempt> failing =
        attempts.stream()
            .filter(attempt -> !attempt.judgement().accepted())
            .sorted(Comparator.comparing(attempt -> attempt.judgement().verdict() != Verdict.WA))
            .toList();
    boolean fails =
        !failing.isEmpty()
            && (problem.solutions().allMustPass()
                || reference == null
                || (!compared && failing.get(0).judgement().verdict() == Verdict.WA));
    Outcome outcome =
        fails
            ? failure(failing.get(0), compared ? null : reference)
            : outcome(
                compared ? Status.PASS : Status.SOLVED,
                Objects.requireNonNull(reference),
                failing.isEmpty() ? null : Diagnostic.of(null, describe(failing.get(0))));
    return new Checked(
        row(outcome, fails || failing.isEmpty() ? List.of() : List.of(OTHER_FAILS)),
        attempts.stream()
            .filter(attempt -> attempt.judged != null)
            .map(
                attempt ->
                    new TestRun(
                        attempt.solution.path(),
                        found.path(),
                        attempt.judgement(),
                        attempt.judgement().feedback().score(),
                        Objects.requireNonNull(attempt.judged).reused()))
            .toList());
  }

  /** Notes, word lists and copies of a source are saved as .txt too. */
  private boolean isNoTest(List<Attempt> attempts) {
    return !NAMED_AS_TEST.matcher(PathParts.name(found.path())).find()
        && attempts.stream().allMatch(attempt -> attempt.judgement().verdict() == Verdict.RTE);
  }

  /** Where there is no answer file, the first solution's output stands in for one. */
  private List<Attempt> comparedWith(Attempt reference, List<Attempt> attempts) {
    TestCase answered =
        evaluator.answeredBy(
            reference.solution,
            Objects.requireNonNull(reference.judged),
            problem.forSolution(test, reference.solution));
    return attempts.stream()
        .map(
            attempt ->
                attempt.equals(reference) || !attempt.judgement().accepted()
                    ? attempt
                    : attempt(attempt.solution, null, answered))
        .toList();
  }

  private Attempt attempt(Source solution, @Nullable Unbuilt failure, TestCase on) {
    return new Attempt(
        solution,
        failure != null ? null : evaluator.judge(solution, problem.forSolution(on, solution)),
        failure);
  }

  /** With the solution that it was compared with, where there is no answer file. */
  private Outcome failure(Attempt attempt, @Nullable Attempt reference) throws IOException {
    Judgement judgement = attempt.judgement();
    String message = describe(attempt);
    if (judgement.verdict() == Verdict.WA && reference != null) {
      message =
          "there is no answer file, and "
              + reference.solution.name()
              + " disagrees with "
              + message;
    }
    if (judgement.nearlyRight()) {
      message += "; only decimals differ, which the tolerance key of a testset.toml allows";
    } else if (judgement.verdict() == Verdict.WA
        && problem.solutions().checker() != null
        && test.settings().checkers().isEmpty()) {
      message +=
          "; if " + problem.solutions().checker() + " is its checker, name it in a testset.toml";
    }
    return outcome(
        judgement.verdict().status(), attempt, Diagnostic.of(judgement.verdict().code(), message));
  }

  private static String describe(Attempt attempt) {
    Judgement judgement = attempt.judgement();
    return attempt.solution.name()
        + (judgement.verdict() == Verdict.CE ? " does not compile: " : ": ")
        + judgement.message();
  }

  private Outcome outcome(Status status, Attempt shown, @Nullable Diagnostic diagnostic)
      throws IOException {
    Measurement.Printed output = shown.judged == null ? null : shown.judged.measurement().output();
    Judgement.Usage usage = shown.judgement().usage();
    return new Outcome(
        Outcome.ABSENT,
        status,
        output == null ? null : Answer.of(output.start()),
        test.answer() == null || !test.isQuotable()
            ? null
            : Answer.of(Excerpt.start(test.expected())),
        diagnostic,
        Outcome.ABSENT,
        usage == null ? Outcome.ABSENT : usage.wallNanos());
  }

  FileResult row(Outcome outcome, List<String> warnings) throws IOException {
    return new FileResult(
        found.path(),
        found.folder(),
        SolutionsJob.OTHER,
        new Subject.Test(
            test.input().size(),
            test.input().sha256(),
            found.answer() == null ? null : found.answer().path(),
            ProblemBy.SOLUTION,
            null,
            new Subject.BySolutions(problem.path(), test.expected().sha256())),
        warnings,
        List.of(outcome));
  }
}
