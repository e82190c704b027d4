package org.nightsolve.internal.job.hunt;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.io.function.Uncheck;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.base.CommandException;
import org.nightsolve.internal.base.ExitCode;
import org.nightsolve.internal.base.Parallel;
import org.nightsolve.internal.exec.Sources;
import org.nightsolve.internal.problem.Problem;
import org.nightsolve.internal.problem.Scoring;
import org.nightsolve.internal.problem.Solution;
import org.nightsolve.internal.problem.Source;
import org.nightsolve.internal.problem.TestCase;
import org.nightsolve.internal.row.Judgement;
import org.nightsolve.internal.verdict.Evaluation;
import org.nightsolve.internal.verdict.Evaluator;

/**
 * Who answers a problem's variants, and who is hunted in.
 *
 * @param jury accepted solutions that pass the varied tests, the fastest first
 */
record Lineup(List<Source> jury, List<Target> targets) {
  /** Against one given program, so many solutions are built. */
  private static final int MAX_JURY = 4;

  /**
   * Without a program, the targets are the accepted solutions, and the wrong ones that pass every
   * test.
   */
  static Lineup of(
      Evaluator evaluator, OwnTests own, @Nullable Source program, @Nullable Source reference)
      throws IOException {
    Problem problem = own.problem();
    boolean inOrder = reference != null || problem.top().scoring() instanceof Scoring.Points;
    List<Source> accepted = new ArrayList<>();
    for (Source source :
        reference != null && program != null
            ? List.of(reference)
            : Stream.concat(
                    Stream.ofNullable(reference), problem.accepted().stream().map(Solution::source))
                .toList()) {
      accepted.add(new Evaluation(evaluator, problem, source).source());
    }
    List<Target> targets = new ArrayList<>();
    if (program != null) {
      Source built =
          program.command() != null
              ? program
              : evaluator.require(
                  new Evaluation(evaluator, problem, program).source(),
                  "the program",
                  ExitCode.HELPER_FAILED);
      boolean isAccepted =
          reference == null
              && accepted.removeIf(
                  solution -> Uncheck.get(() -> solution.sha256().equals(built.sha256())));
      targets.add(new Target(evaluator, built, isAccepted));
      // Those in C and C++ are likely the fastest to run.
      accepted.sort(
          Comparator.comparing(solution -> !inOrder && !Sources.isInCOrCpp(solution.name())));
    }
    List<Source> jury =
        jury(evaluator, own, accepted, program == null ? accepted.size() : MAX_JURY, inOrder);
    if (program == null) {
      jury.stream()
          .filter(unused -> jury.size() > 1)
          .forEach(solution -> targets.add(new Target(evaluator, solution, true)));
      List<Solution> wrong =
          problem.solutions().stream().filter(solution -> !solution.isAccepted()).toList();
      Problem timed = wrong.isEmpty() ? problem : own.timed();
      Parallel.map(
              wrong,
              solution ->
                  Optional.of(
                          Uncheck.get(() -> new Evaluation(evaluator, timed, solution.source()))
                              .source())
                      .filter(source -> time(evaluator, source, timed.tests()).isPresent()))
          .forEach(
              uncaught ->
                  uncaught.ifPresent(source -> targets.add(new Target(evaluator, source, false))));
    }
    return new Lineup(jury, targets);
  }

  /** {@code inOrder} keeps the first as the reference, as the user has named it. */
  private static List<Source> jury(
      Evaluator evaluator, OwnTests own, List<Source> accepted, int most, boolean inOrder) {
    Map<Source, Duration> times = new LinkedHashMap<>();
    for (int from = 0, to; from < accepted.size() && times.size() < most; from = to) {
      to = Math.min(accepted.size(), from + most - times.size());
      Parallel.toMap(
              accepted.subList(from, to), solution -> time(evaluator, solution, own.varied()))
          .forEach((solution, measured) -> measured.ifPresent(time -> times.put(solution, time)));
    }
    if (times.isEmpty()) {
      throw new CommandException(
          accepted.isEmpty() ? ExitCode.USAGE : ExitCode.HELPER_FAILED,
          "the problem "
              + own.problem().name()
              + (accepted.isEmpty()
                  ? " has no other solution to say what is right; give --reference"
                  : " has no solution that can be built and passes its tests"));
    }
    // Times within a factor of four count as equal, so that the choice is the same from run to run.
    Duration fast =
        Collections.min(times.values()).multipliedBy(4).plusMillis(10L * own.varied().size());
    return times.keySet().stream()
        .sorted(
            Comparator.comparing(
                solution ->
                    !inOrder && Objects.requireNonNull(times.get(solution)).compareTo(fast) > 0))
        .toList();
  }

  /** What it takes on all the tests; empty unless it passes them. */
  private static Optional<Duration> time(
      Evaluator evaluator, Source program, List<TestCase> tests) {
    if (evaluator.failure(program).isPresent()) {
      return Optional.empty();
    }
    Duration sum = Duration.ZERO;
    for (TestCase test : tests) {
      Judgement judgement = evaluator.judge(program, test).judgement();
      if (!judgement.accepted()) {
        return Optional.empty();
      }
      sum = sum.plus(judgement.time());
    }
    return Optional.of(sum);
  }
}
