package org.nightsolve.internal.job.verify;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Predicate;
import org.nightsolve.internal.batch.Parallel;
import org.nightsolve.internal.exec.Program;
import org.nightsolve.internal.format.icpc.ExampleSubmission;
import org.nightsolve.internal.format.icpc.PackageCase;
import org.nightsolve.internal.row.Judgement;
import org.nightsolve.internal.row.Verdict;
import org.nightsolve.internal.verdict.Judge;

/**
 * The runs of one submission, made when they are first asked for. A run goes on past the time
 * limit, so that it can be judged under a longer one too without being repeated.
 */
final class SubmissionRuns {
  private final PackageContext context;
  private final ExampleSubmission submission;
  private final Program program;
  private final Map<String, JudgementCache.Line> byTest = new ConcurrentHashMap<>();
  private volatile TimeLimit time = TimeLimit.PROVISIONAL;
  private volatile boolean reuseTimeouts = true;

  SubmissionRuns(PackageContext context, ExampleSubmission submission, Program program) {
    this.context = context;
    this.submission = submission;
    this.program = program;
  }

  ExampleSubmission submission() {
    return submission;
  }

  Program program() {
    return program;
  }

  /** Sets the limit for the runs that are yet to be made. */
  void setTimeLimit(TimeLimit limit) {
    if (limit.cutOff().compareTo(time.cutOff()) > 0) {
      // What was stopped before the limit was known may now have time to finish.
      byTest.values().removeIf(line -> line.judgement().verdict() == Verdict.TLE);
    }
    time = limit;
  }

  /** Judgements under a limit, in the tests' order, up to the first that {@code last} holds for. */
  List<Judgement> judge(List<PackageCase> tests, Duration limit, Predicate<Judgement> last) {
    List<Judgement> judgements = new ArrayList<>();
    boolean spread = false;
    for (PackageCase test : tests) {
      if (!spread
          && !byTest.containsKey(test.name())
          && context.cache().find(key(test), run -> isReusable(test, run)).isEmpty()) {
        // Idle threads run ahead. What they find beyond the last test is not reported.
        AtomicBoolean done = new AtomicBoolean();
        Parallel.map(
            tests.subList(judgements.size(), tests.size()),
            ahead ->
                !done.get()
                    && last.test(TimeLimit.under(limit, run(ahead).judgement()))
                    && done.compareAndSet(false, true));
        spread = true;
      }
      Judgement judgement = TimeLimit.under(limit, run(test).judgement());
      judgements.add(judgement);
      if (last.test(judgement)) {
        break;
      }
    }
    return judgements;
  }

  /** The run on a test as it was measured, which may be past the limit. */
  JudgementCache.Line run(PackageCase test) {
    JudgementCache.Line line = byTest.get(test.name());
    if (line == null) {
      line = context.cache().get(key(test), run -> isReusable(test, run), () -> measure(test));
      byTest.put(test.name(), line);
    }
    return line;
  }

  /** Runs a test of this night again, alone, and keeps the faster run. */
  void measureAgain(PackageCase test) {
    Judgement first = run(test).judgement();
    Judgement second = attempt(test, time.cutOff(), true);
    if (second.verdict() == first.verdict()
        && TimeLimit.used(second).compareTo(TimeLimit.used(first)) < 0) {
      context.cache().replace(key(test), second);
      // Identical tests share the run, and read it anew from the cache.
      byTest.values().removeIf(line -> line.judgement().equals(first));
    }
  }

  /**
   * Forgets the timeouts that were taken from the previous run, and tells whether there were any.
   */
  boolean forgetReusedTimeouts() {
    reuseTimeouts = false;
    return byTest.values().removeIf(line -> line.reused() && isTimeout(line.judgement()));
  }

  private boolean isReusable(PackageCase test, Judgement run) {
    return !isTimeout(run)
        || (reuseTimeouts
            && new ExpectationCheck(submission.expectation())
                .permitsTimeout(test.name(), context.settings().scoring()));
  }

  private boolean isTimeout(Judgement run) {
    return TimeLimit.under(time.limit(), run).verdict() == Verdict.TLE;
  }

  private Judgement measure(PackageCase test) {
    Judgement first = attempt(test, time.cutOff(), false);
    Duration used = TimeLimit.used(first);
    boolean nearMiss =
        !time.equals(TimeLimit.PROVISIONAL)
            && used.compareTo(time.limit()) > 0
            && used.compareTo(TimeLimit.times(time.limit(), Judge.NEAR_MISS)) <= 0;
    if (nearMiss) {
      return attempt(test, time.cutOff(), true);
    }
    // The cut-off also let it sleep for longer. Only a run under the limit tells sleep from load.
    Duration wall = context.invocation(test, time.limit()).limits().wallOrDefault();
    if (!isTimeout(first) && first.wallNanos() != null && first.wallNanos() > wall.toNanos()) {
      Judgement second = attempt(test, time.limit(), false);
      return second.verdict() == Verdict.TLE && TimeLimit.used(second).compareTo(time.limit()) < 0
          ? second
          : first;
    }
    return first;
  }

  private Judgement attempt(PackageCase test, Duration cpu, boolean alone) {
    return context
        .programs()
        .judge(test)
        .judgeOnce(
            program, context.invocation(test, cpu), Objects.requireNonNull(test.answer()), alone);
  }

  private String key(PackageCase test) {
    try {
      Hashes hashes = context.hashes();
      return context
          .programs()
          .judge(test)
          .key(
              program.fingerprint(),
              context.invocation(test, time.cutOff()),
              hashes.of(test.input()),
              hashes.of(Objects.requireNonNull(test.answer())));
    } catch (IOException e) {
      throw new UncheckedIOException("a file", e);
    }
  }
}
