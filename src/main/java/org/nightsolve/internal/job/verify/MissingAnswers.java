package org.nightsolve.internal.job.verify;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.base.Parallel;
import org.nightsolve.internal.format.icpc.PackageCase;
import org.nightsolve.internal.job.AnswerWriter;
import org.nightsolve.internal.problem.Problem;
import org.nightsolve.internal.problem.Settings;
import org.nightsolve.internal.problem.Source;
import org.nightsolve.internal.problem.TestCase;
import org.nightsolve.internal.row.Diagnostic;
import org.nightsolve.internal.row.ErrorCode;
import org.nightsolve.internal.row.Outcome;
import org.nightsolve.internal.row.Status;
import org.nightsolve.internal.verdict.Evaluation;
import org.nightsolve.internal.verdict.Evaluator;
import org.nightsolve.internal.verdict.TimeLimits;

/**
 * Writes the answer files that a package's valid tests lack, from the accepted submissions that
 * pass its other tests.
 */
final class MissingAnswers {
  private MissingAnswers() {}

  /**
   * For each such test: why none was written, or nothing if one was. The folder is null in an
   * archive.
   */
  static Map<String, Optional<String>> write(
      Evaluator evaluator, Verification first, @Nullable Path folder) {
    Set<Source> failing =
        first.submissions().stream()
            .filter(
                submission ->
                    submission.lines().stream().anyMatch(line -> !line.judgement().accepted()))
            .map(submission -> submission.solution().source())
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
    Problem problem = first.read().problem();
    List<Source> solutions =
        first.problem().accepted().stream()
            .filter(solution -> !failing.contains(solution.source()))
            .map(solution -> PackageVerifier.evaluation(evaluator, problem, solution))
            .filter(evaluation -> evaluation.failure().isEmpty())
            .map(Evaluation::source)
            .toList();
    List<Optional<String>> failures =
        Parallel.map(
            tests,
            test -> {
              if (folder == null || solutions.isEmpty()) {
                return Optional.of(
                    folder == null
                        ? "an archive is never changed"
                        : "no accepted submission passes the other tests");
              }
              boolean derived = Settings.DERIVED.equals(test.settings().find(Settings.TIME_LIMIT));
              return AnswerWriter.writeAgreed(
                  evaluator,
                  solutions,
                  derived ? test.with(Settings.TIME_LIMIT, TimeLimits.PROVISIONAL) : test,
                  folder.resolve("data/" + test.name() + ".ans"));
            });
    return IntStream.range(0, tests.size())
        .boxed()
        .collect(Collectors.toMap(i -> tests.get(i).path(), failures::get));
  }

  /** A test's row after an attempt to write its answer. */
  static Outcome row(Outcome row, Optional<String> failure) {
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
