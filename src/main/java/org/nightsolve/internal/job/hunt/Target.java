package org.nightsolve.internal.job.hunt;

import java.time.Duration;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicLong;
import org.apache.commons.lang3.ObjectUtils;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.job.TestedProgram;
import org.nightsolve.internal.problem.Settings;
import org.nightsolve.internal.problem.Source;
import org.nightsolve.internal.problem.TestCase;
import org.nightsolve.internal.row.Judgement;
import org.nightsolve.internal.verdict.Evaluator;

/**
 * A program that is hunted in, with what has been found so far. Only {@link #attempt} may be called
 * from several threads.
 */
final class Target {
  private static final Duration MIN_PATIENCE = Duration.ofMillis(300);
  private static final int PATIENCE_OVER_USUAL = 10;

  final Source source;

  /** Whether the problem holds it to be right. */
  final boolean isAccepted;

  private final TestedProgram program;
  private final AtomicLong fastestPass = new AtomicLong(Long.MAX_VALUE);

  @Nullable Attempt best;

  /** The number of the instance on which it failed. */
  long foundAt;

  /** Whether shrinking ran out of simpler tests, and not of time. */
  boolean shrankFully = true;

  boolean wasShrunk;

  /** Why it first got no verdict, if that happened. */
  @Nullable String unjudged;

  Target(Evaluator evaluator, Source source, boolean isAccepted) {
    this.source = source;
    this.isAccepted = isAccepted;
    this.program = new TestedProgram(evaluator, source);
  }

  boolean everPassed() {
    return fastestPass.get() < Long.MAX_VALUE;
  }

  /** In haste, it gets only some times as long as it usually takes. */
  Attempt attempt(Question question, boolean inHaste) {
    TestCase test = question.test();
    Duration ample =
        ObjectUtils.max(
            MIN_PATIENCE,
            Duration.ofNanos(everPassed() ? fastestPass.get() : 0)
                .multipliedBy(PATIENCE_OVER_USUAL));
    Judgement judgement =
        program
            .judge(
                inHaste
                    ? test.with(
                        Settings.TIMEOUT,
                        ObjectUtils.min(ample, test.settings().find(Settings.TIMEOUT)))
                    : test)
            .judgement();
    if (judgement.accepted()) {
      fastestPass.accumulateAndGet(
          Objects.requireNonNull(judgement.usage()).wallNanos(), Math::min);
    }
    return new Attempt(question, judgement, Map.of());
  }
}
