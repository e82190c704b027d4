package org.nightsolve.internal.job.verify;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.nightsolve.internal.base.Content;
import org.nightsolve.internal.base.Hashed;
import org.nightsolve.internal.base.Parallel;
import org.nightsolve.internal.problem.Problem;
import org.nightsolve.internal.problem.Source;
import org.nightsolve.internal.problem.TestCase;
import org.nightsolve.internal.row.Diagnostic;
import org.nightsolve.internal.row.ErrorCode;
import org.nightsolve.internal.row.Judgement;
import org.nightsolve.internal.row.Outcome;
import org.nightsolve.internal.row.Status;
import org.nightsolve.internal.row.Verdict;
import org.nightsolve.internal.verdict.Evaluation;
import org.nightsolve.internal.verdict.Evaluator;

/**
 * Finds the tests that accepted submissions fail for the test's own fault: its answer file, or its
 * line ends.
 */
record TestsAtFault(Evaluator evaluator, Problem problem) {
  private static final int MAX_REWRITTEN_BYTES = 16 << 20;

  /** Their rows, by their paths. */
  Map<String, Outcome> rows() {
    List<Evaluation> accepted =
        problem.accepted().stream()
            .map(solution -> PackageVerifier.evaluation(evaluator, problem, solution))
            .filter(evaluation -> evaluation.failure().isEmpty())
            .toList();
    List<TestCase> tests = problem.tests();
    // A slow one would take the whole limit on each test.
    List<List<Judgement>> judged =
        Parallel.map(
            accepted,
            evaluation ->
                evaluation.judge(tests, 1, judgement -> judgement.verdict() == Verdict.TLE));
    Map<String, Outcome> rows = new HashMap<>();
    for (int i = 0; i < tests.size(); i++) {
      TestCase test = tests.get(i);
      int index = i;
      List<Evaluation> failing =
          IntStream.range(0, accepted.size())
              .filter(
                  one -> index < judged.get(one).size() && !judged.get(one).get(index).accepted())
              .mapToObj(accepted::get)
              .toList();
      Optional<Diagnostic> fault =
          failing.isEmpty()
              ? Optional.empty()
              : ofLineEnds(test, failing.get(0).source())
                  .or(
                      () ->
                          failing.size() > 1 && failing.size() == accepted.size()
                              ? ofAnswer(test, failing)
                              : Optional.empty());
      fault.ifPresent(why -> rows.put(test.path(), Outcome.ofFile(Status.INVALID, why)));
    }
    return rows;
  }

  private Optional<Diagnostic> ofLineEnds(TestCase test, Source failing) {
    try {
      if (test.input().size() > MAX_REWRITTEN_BYTES || !test.hasCrlf()) {
        return Optional.empty();
      }
      Hashed input =
          new Hashed(Content.of(test.input().start(MAX_REWRITTEN_BYTES).replace("\r\n", "\n")));
      TestCase withLf =
          new TestCase(test.name(), test.path(), input, test.answer(), test.settings());
      return evaluator.judge(failing, withLf).judgement().accepted()
          ? Optional.of(
              Diagnostic.of(
                  ErrorCode.FORMAT,
                  "it has CRLF line ends, and " + failing.path() + " passes it only with LF"))
          : Optional.empty();
    } catch (IOException e) {
      throw new UncheckedIOException("the test " + test.path(), e);
    }
  }

  private Optional<Diagnostic> ofAnswer(TestCase test, List<Evaluation> accepted) {
    List<Judgement> judgements =
        accepted.stream().map(evaluation -> evaluation.judged(test).judgement()).toList();
    if (test.isInteractive()
        || judgements.stream().anyMatch(judgement -> judgement.verdict() != Verdict.WA)) {
      return Optional.empty();
    }
    // Without a checker, equal messages count as agreement, which saves running them again.
    boolean agree =
        (test.settings().checkers().isEmpty()
                && judgements.stream().map(Judgement::message).distinct().count() == 1)
            || evaluator
                    .agreedAnswer(accepted.stream().map(Evaluation::source).toList(), test)
                    .failure()
                == null;
    return !agree
        ? Optional.empty()
        : Optional.of(
            Diagnostic.of(
                ErrorCode.BAD_ANSWER,
                "all "
                    + accepted.size()
                    + " accepted submissions agree against its .ans file: "
                    + judgements.get(0).message()));
  }
}
