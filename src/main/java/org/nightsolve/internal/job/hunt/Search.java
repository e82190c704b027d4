package org.nightsolve.internal.job.hunt;

import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.base.CommandException;
import org.nightsolve.internal.base.Deadline;
import org.nightsolve.internal.base.ExitCode;
import org.nightsolve.internal.base.Parallel;
import org.nightsolve.internal.base.Sha256;
import org.nightsolve.internal.row.ErrorCode;
import org.nightsolve.internal.row.InvalidInputException;
import org.nightsolve.internal.row.Verdict;

/**
 * Tries instances on the targets, a round at a time. The threads share a round, and its results are
 * then taken in order, so that what is found does not depend on them.
 */
final class Search {
  /** After so many repeats in a row, the instances are taken to have run out. */
  private static final int MAX_REPEATS = 1000;

  /** Unless a count is given, looking for a shorter failure ends after so many tests in vain. */
  private static final int MAX_TESTS_IN_VAIN = 2000;

  private final Jury jury;
  private final Instances instances;
  private final List<Target> targets;
  private final HuntProgress progress;
  private final Set<Long> seen = new HashSet<>();
  private long index;
  private long repeats;
  private long lastGain;

  /**
   * The distinct instances, those that the validators accept, and those of them that no solution
   * answered.
   */
  long tried;

  long valid;
  long unanswered;
  @Nullable String firstRejection;
  @Nullable String firstUnanswered;

  /** One instance's result. Its failure is thrown later, in the order of the instances. */
  private record Step(
      @Nullable Question question, @Nullable Exception failure, Map<Target, Attempt> attempts) {}

  Search(Jury jury, Instances instances, List<Target> targets, HuntProgress progress) {
    this.jury = jury;
    this.instances = instances;
    this.targets = targets;
    this.progress = progress;
  }

  boolean ranOut() {
    return repeats >= MAX_REPEATS;
  }

  /** Goes on until each target has a failure that is good enough, or time or count is up. */
  void run(Duration allowed, @Nullable Integer count, int threads) {
    Deadline end = Deadline.after(allowed);
    BooleanSupplier inTime = () -> index <= instances.required() || !end.hasPassed();
    while (!ranOut()
        && (count == null || tried < count)
        && (index < instances.required() || !end.hasPassed())
        && !allDone(count)) {
      List<Supplier<Candidate>> round =
          nextRound(threads, count == null ? Long.MAX_VALUE : count - tried);
      Set<Target> failed = ConcurrentHashMap.newKeySet();
      List<Optional<Step>> steps =
          Parallel.map(
              round,
              candidate ->
                  inTime.getAsBoolean() || tried == 0
                      ? Optional.of(step(candidate, failed))
                      : Optional.<Step>empty());
      for (Step step :
          steps.stream().takeWhile(Optional::isPresent).map(Optional::orElseThrow).toList()) {
        if (!allDone(count)) {
          take(step, inTime);
        }
      }
    }
  }

  /** The next instances, without those that were tried before. */
  private List<Supplier<Candidate>> nextRound(int threads, long most) {
    List<Supplier<Candidate>> round = new ArrayList<>();
    List<Object> made =
        Parallel.map(
            LongStream.range(index, index + Math.min(most, instances.round(threads)))
                .boxed()
                .toList(),
            at -> {
              try {
                return instances.at(at);
              } catch (CommandException e) {
                return e;
              }
            });
    index += made.size();
    for (Object one : made) {
      if (one instanceof CommandException failure) {
        round.add(
            () -> {
              throw failure;
            });
      } else if (seen.add(Sha256.shortOf(((Candidate) one).input()))) {
        repeats = 0;
        round.add(() -> (Candidate) one);
      } else {
        repeats++;
      }
    }
    return round;
  }

  private Step step(Supplier<Candidate> candidate, Set<Target> failed) {
    try {
      Question question = jury.ask(candidate.get(), false);
      Map<Target, Attempt> attempts = new HashMap<>();
      for (Target target : targets) {
        if (!failed.contains(target) && isWorthTrying(target, question)) {
          Attempt attempt = target.attempt(question, isInHaste(target, question));
          attempts.put(target, attempt);
          if (attempt.fails()) {
            failed.add(target);
          }
        }
      }
      return new Step(question, null, attempts);
    } catch (InvalidInputException e) {
      return new Step(
          null,
          jury.own() != null
              ? e
              : new CommandException(
                  ExitCode.HELPER_FAILED,
                  candidate.get().origin() + " is not valid: " + e.reason()),
          Map.of());
    } catch (CommandException e) {
      return new Step(null, e, Map.of());
    }
  }

  private void take(Step step, BooleanSupplier inTime) {
    tried++;
    Question question = step.question;
    if (step.failure instanceof CommandException failure) {
      throw failure;
    } else if (step.failure instanceof InvalidInputException invalid
        && invalid.code() == ErrorCode.REJECTED_INPUT) {
      firstRejection = Objects.requireNonNullElse(firstRejection, invalid.reason());
    } else if (question == null) {
      valid++;
      unanswered++;
      firstUnanswered =
          Objects.requireNonNullElse(
              firstUnanswered, String.valueOf(Objects.requireNonNull(step.failure).getMessage()));
    } else {
      valid++;
      instances.passed(question);
      for (Target target : targets) {
        Attempt attempt = step.attempts.get(target);
        if (isWorthTrying(target, question) && (attempt != null || inTime.getAsBoolean())) {
          consider(
              target,
              attempt != null ? attempt : target.attempt(question, isInHaste(target, question)));
        }
      }
    }
    progress.searching(tried, jury.own() == null ? null : valid);
  }

  private void consider(Target target, Attempt attempt) {
    Attempt best = target.best;
    if (attempt.judgement().verdict() == Verdict.JE) {
      String fault =
          "on " + attempt.question().candidate().origin() + ", " + attempt.judgement().message();
      if (jury.own() == null) {
        throw new CommandException(ExitCode.HELPER_FAILED, fault);
      }
      target.unjudged = Objects.requireNonNullElse(target.unjudged, fault);
      return;
    } else if (!attempt.fails()
        || (attempt.timedOut()
            && best != null
            && !best.isDisputed()
            && (!best.timedOut() || isInHaste(target, attempt.question())))) {
      return;
    }
    jury.confirm(target, attempt)
        .filter(confirmed -> best == null || !confirmed.isDisputed())
        .ifPresent(
            confirmed -> {
              target.best = confirmed;
              target.foundAt = tried;
              lastGain = tried;
            });
  }

  /**
   * Whether to stop looking. It goes on after a timeout, as a wrong answer is easier to shrink, and
   * after a dispute, which proves nothing against the target.
   */
  private boolean isSettled(Target target) {
    Attempt best = target.best;
    return best != null
        && (jury.own() == null ? !best.timedOut() : target.isAccepted || !best.isDisputed());
  }

  private boolean allDone(@Nullable Integer count) {
    return targets.stream().allMatch(target -> isDone(target, count));
  }

  /** For a test that cannot be shrunk, the search goes on for a shorter one. */
  private boolean isDone(Target target, @Nullable Integer count) {
    return isSettled(target)
        && (jury.canShrink(Objects.requireNonNull(target.best).question())
            || (count == null && tried - lastGain > MAX_TESTS_IN_VAIN));
  }

  private boolean isWorthTrying(Target target, Question question) {
    return !target.source.equals(question.author())
        && (!isSettled(target) || (!jury.canShrink(question) && isShorter(question, target)));
  }

  /**
   * After a timeout it gets a short limit, unless this test cannot be shrunk and is shorter than
   * the best.
   */
  private boolean isInHaste(Target target, Question question) {
    return target.best != null
        && target.best.timedOut()
        && (jury.canShrink(question) || !isShorter(question, target));
  }

  private static boolean isShorter(Question question, Target target) {
    return target.best == null || question.input().length < target.best.question().input().length;
  }
}
