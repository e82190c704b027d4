package org.nightsolve.internal.job.verify;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.nightsolve.internal.base.Words;
import org.nightsolve.internal.batch.Parallel;
import org.nightsolve.internal.format.icpc.Expectation;
import org.nightsolve.internal.format.icpc.Expectation.Bound;
import org.nightsolve.internal.format.icpc.Finding;
import org.nightsolve.internal.format.icpc.PackageCase;
import org.nightsolve.internal.format.icpc.PackageSettings;
import org.nightsolve.internal.row.Judgement;
import org.nightsolve.internal.row.Verdict;
import org.nightsolve.internal.verdict.Judge;

/** Settles a package's time limit, and checks that it parts the fast submissions from the slow. */
record TimeLimitFinder(PackageContext context, List<SubmissionRuns> submissions) {
  /** DOMjudge's default, for a package that gives no way to a limit of its own. */
  private static final Duration FALLBACK = Duration.ofSeconds(10);

  private static final int MAX_SECOND_MEASUREMENTS = 8;

  private record Run(SubmissionRuns runs, PackageCase test) {
    Duration used() {
      return TimeLimit.used(runs.run(test).judgement());
    }

    String describe() {
      return runs.submission().program().path()
          + " takes "
          + Words.duration(used())
          + " on "
          + test.path();
    }
  }

  TimeLimit find(List<Finding> findings) {
    PackageSettings.Timing timing = context.settings().timing();
    Duration option = context.options().timeLimit();
    if (option != null) {
      return TimeLimit.of(option, timing, TimeLimit.Origin.IMPOSED);
    } else if (timing.given() != null) {
      return TimeLimit.of(timing.given(), timing, TimeLimit.Origin.PACKAGE);
    } else if (submissions.stream()
        .allMatch(runs -> runs.submission().expectation().rules(Bound.LOWER).isEmpty())) {
      findings.add(
          Finding.Kind.BAD_PACKAGE.of(
              "there is no time limit, and no submission to derive one from can be run; "
                  + Words.seconds(FALLBACK)
                  + " is used"));
      return TimeLimit.of(FALLBACK, timing, TimeLimit.Origin.IMPOSED);
    }
    return TimeLimit.of(derive(timing), timing, TimeLimit.Origin.DERIVED);
  }

  /**
   * A run that only just raises the limit is measured again, alone, so that load does not decide.
   */
  private Duration derive(PackageSettings.Timing timing) {
    List<Run> runs =
        Parallel.map(submissions, this::lowerBounds).stream().flatMap(List::stream).toList();
    Set<Run> measuredAgain = new HashSet<>();
    while (true) {
      Run slowest = runs.stream().max(Comparator.comparing(Run::used)).orElse(null);
      if (slowest == null) {
        return timing.resolution();
      }
      Duration limit = TimeLimit.derive(slowest.used(), timing);
      boolean close =
          !limit.equals(
              TimeLimit.derive(TimeLimit.times(slowest.used(), 1 / Judge.NEAR_MISS), timing));
      if (!close
          || slowest.runs().run(slowest.test()).reused()
          || measuredAgain.size() == MAX_SECOND_MEASUREMENTS
          || !measuredAgain.add(slowest)) {
        return limit;
      }
      slowest.runs().measureAgain(slowest.test());
    }
  }

  private List<Run> lowerBounds(SubmissionRuns runs) {
    List<PackageCase> tests = covered(runs.submission().expectation().rules(Bound.LOWER));
    List<Judgement> judgements =
        runs.judge(
            tests,
            TimeLimit.PROVISIONAL.limit(),
            run ->
                context.settings().scoring()
                    ? run.verdict() == Verdict.TLE
                    : run.verdict() != Verdict.AC);
    return IntStream.range(0, judgements.size())
        .filter(i -> judgements.get(i).verdict() != Verdict.TLE)
        .mapToObj(i -> new Run(runs, tests.get(i)))
        .toList();
  }

  /** Holds one submission against the margins, given the tests that it was judged on. */
  List<Finding> checkMargins(SubmissionRuns runs, Scorecard card, TimeLimit time) {
    Expectation expectation = runs.submission().expectation();
    PackageSettings.Timing timing = context.settings().timing();
    String limit = "the time limit of " + Words.seconds(time.limit());
    List<Finding> findings = new ArrayList<>();
    // A legacy multiplier is a way to derive a limit, and says nothing of one that is given.
    boolean legacy = context.settings().format() == PackageSettings.Format.LEGACY;
    double margin =
        legacy ? Math.min(timing.acceptedMargin(), timing.slowMargin()) : timing.acceptedMargin();
    covered(expectation.rules(Bound.LOWER)).stream()
        .filter(test -> card.tests().containsKey(test.name()))
        .map(test -> new Run(runs, test))
        .max(Comparator.comparing(Run::used))
        .filter(
            run ->
                run.used().compareTo(time.limit()) <= 0
                    && TimeLimit.times(run.used(), margin).compareTo(time.limit()) > 0)
        .ifPresent(
            run ->
                findings.add(
                    Finding.Kind.TIGHT_TIME_LIMIT.of(
                        run.describe() + ", which is close to " + limit)));
    for (Expectation.Rule rule : expectation.rules(Bound.UPPER)) {
      List<PackageCase> tests = covered(List.of(rule));
      if (!tests.isEmpty()
          && runs.judge(tests, time.slow(), run -> run.verdict() == Verdict.TLE).stream()
              .noneMatch(run -> run.verdict() == Verdict.TLE)) {
        Run slowest =
            tests.stream()
                .map(test -> new Run(runs, test))
                .max(Comparator.comparing(Run::used))
                .orElseThrow();
        Finding.Kind kind =
            time.origin() == TimeLimit.Origin.IMPOSED
                ? Finding.Kind.TIGHT_TIME_LIMIT
                : Finding.Kind.BAD_PACKAGE;
        findings.add(
            kind.of(
                limit
                    + " does not part fast from slow: "
                    + slowest.describe()
                    + ", its slowest test, but must take "
                    + Words.seconds(time.slow())));
      }
    }
    return findings;
  }

  private List<PackageCase> covered(List<Expectation.Rule> rules) {
    return context.problem().data().cases().stream()
        .filter(test -> rules.stream().anyMatch(rule -> rule.covers(test.name())))
        .toList();
  }
}
