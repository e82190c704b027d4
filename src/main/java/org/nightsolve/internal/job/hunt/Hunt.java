package org.nightsolve.internal.job.hunt;

import java.time.Duration;
import java.util.Collections;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.base.CommandException;
import org.nightsolve.internal.base.ExitCode;
import org.nightsolve.internal.base.Sha256;
import org.nightsolve.internal.builtin.BuiltinProblem;
import org.nightsolve.internal.builtin.Instance;
import org.nightsolve.internal.builtin.PlainText;
import org.nightsolve.internal.problem.Settings;
import org.nightsolve.internal.row.InvalidInputException;

/** Looks for an input on which a program fails, and makes it as simple as it can. */
public final class Hunt {

  /** Hears of each run of the program. */
  public interface Listener {
    void searching(long tried);

    void shrinking(Attempt simplest);
  }

  /** After so many repeats in a row, the instances are taken to have run out. */
  private static final int MAX_REPEATS = 1000;

  /** Unless a count is given, looking for a shorter failure ends after so many tests in vain. */
  private static final int MAX_TESTS_IN_VAIN = 2000;

  private static final Duration MIN_PATIENCE = Duration.ofMillis(300);
  private static final int PATIENCE_OVER_USUAL = 10;

  private final Attempts attempts;
  private final Listener listener;
  private final Set<Long> passed = new HashSet<>();
  private long tried;
  private long foundAt;
  private boolean ranOut;
  private boolean shrankFully = true;
  private @Nullable Duration fastestPass;

  Hunt(Attempts attempts, Listener listener) {
    this.attempts = attempts;
    this.listener = listener;
  }

  /**
   * A failure, if there is one among the distinct instances that time and count allow. A timeout is
   * the result only if nothing else is found. A failure of the four problems can be shrunk, and so
   * the first will do; of any other, the search goes on for a shorter one.
   */
  public Optional<Attempt> search(Instances instances, Duration allowed, @Nullable Integer count) {
    long start = System.nanoTime();
    Set<Long> seen = new HashSet<>();
    Attempt best = null;
    long lastNew = 0;
    long lastGain = 0;
    for (long index = 0; !ranOut && (count == null || tried < count); index++) {
      boolean settled = best != null && !best.timedOut();
      boolean inVain = count == null && index - lastGain > MAX_TESTS_IN_VAIN;
      if ((index > 0 && System.nanoTime() - start > allowed.toNanos())
          || (settled && (attempts.problem() != null || inVain))) {
        break;
      }
      byte[] input = instances.at(index);
      if (!seen.add(Sha256.shortOf(input))) {
        ranOut = index - lastNew >= MAX_REPEATS;
        continue;
      }
      lastNew = index;
      listener.searching(++tried);
      Optional<Attempt> better = betterFailure(input, best, instances.describe(index));
      if (better.isPresent()) {
        best = better.get();
        foundAt = tried;
        lastGain = index;
      }
    }
    return Optional.ofNullable(best);
  }

  private Optional<Attempt> betterFailure(byte[] input, @Nullable Attempt best, String origin) {
    boolean shorter = best == null || input.length < best.input().length;
    if (best != null && !best.timedOut() && !shorter) {
      return Optional.empty();
    }
    // Once something has failed, a whole timeout is spent only on the chance of a shorter one.
    boolean patient = best == null || !best.timedOut() || (shorter && attempts.problem() == null);
    Attempt attempt = valid(input, patient ? null : hasty(), origin);
    boolean counts =
        attempt.timedOut() ? patient && (best == null || best.timedOut()) : attempt.fails();
    return counts ? Optional.of(attempt) : Optional.empty();
  }

  /** Tries a test that is thought to fail. It may be beyond the judge's limits. */
  public Optional<Attempt> tryOne(byte[] input, String name) {
    foundAt = ++tried;
    return Optional.of(valid(input, null, name)).filter(Attempt::fails);
  }

  private Attempt valid(byte[] input, @Nullable Duration within, String origin) {
    try {
      return run(input, within, false, origin);
    } catch (InvalidInputException invalid) {
      throw new CommandException(
          ExitCode.HELPER_FAILED, origin + " is not valid: " + invalid.reason());
    }
  }

  /** How many distinct instances the search met. */
  public long tried() {
    return tried;
  }

  /** The number of the instance that failed. */
  public long foundAt() {
    return foundAt;
  }

  /** Whether the search ended because no new instance came. */
  public boolean ranOut() {
    return ranOut;
  }

  /** Whether the last shrinking ran out of simpler instances, and not of time. */
  public boolean shrankFully() {
    return shrankFully;
  }

  public boolean everPassed() {
    return fastestPass != null;
  }

  /** Shrinks a test of the four problems until no simpler one fails alike, or the time is up. */
  public Attempt shrink(Attempt failure, Duration allowed) {
    if (!failure.timedOut()) {
      return shrink(failure, allowed, () -> null);
    }
    // Every step forward costs a whole timeout, so try with less patience, and check the end.
    Attempt hasty = shrink(failure, allowed.dividedBy(2), this::hasty);
    return failingAlike(hasty.input(), failure, null)
        .orElseGet(() -> shrink(failure, allowed.dividedBy(2), () -> null));
  }

  private Attempt shrink(Attempt failure, Duration allowed, Supplier<@Nullable Duration> within) {
    BuiltinProblem problem = Objects.requireNonNull(attempts.problem());
    long start = System.nanoTime();
    Set<Long> seen = new HashSet<>();
    Attempt simplest = failure;
    Iterator<List<Instance>> candidates = problem.generator().simpler(simplest.cases()).iterator();
    while (System.nanoTime() - start < allowed.toNanos() && candidates.hasNext()) {
      listener.shrinking(simplest);
      byte[] input = PlainText.of(problem, candidates.next());
      long hash = Sha256.shortOf(input);
      Optional<Attempt> simpler =
          seen.add(hash) && !passed.contains(hash)
              ? failingAlike(input, simplest, within.get())
              : Optional.empty();
      if (simpler.isPresent()) {
        simplest = simpler.get();
        candidates = problem.generator().simpler(simplest.cases()).iterator();
      }
    }
    shrankFully = !candidates.hasNext();
    return simplest;
  }

  /** A test that the judge allows is never shrunk to one that it does not. */
  private Optional<Attempt> failingAlike(byte[] input, Attempt failure, @Nullable Duration within) {
    try {
      return Optional.of(run(input, within, failure.withinLimits(), "a shrunken test"))
          .filter(failure::failsLike);
    } catch (InvalidInputException notValid) {
      return Optional.empty();
    }
  }

  private Attempt run(byte[] input, @Nullable Duration within, boolean strict, String origin)
      throws InvalidInputException {
    Attempt attempt = attempts.run(input, within, strict, origin);
    if (!attempt.fails()) {
      passed.add(Sha256.shortOf(input));
      Duration time =
          Duration.ofNanos(Objects.requireNonNull(attempt.judgement().usage()).wallNanos());
      fastestPass = fastestPass == null ? time : Collections.min(List.of(time, fastestPass));
    }
    return attempt;
  }

  private Duration hasty() {
    Duration usual = Objects.requireNonNullElse(fastestPass, Duration.ZERO);
    Duration ample =
        Collections.max(List.of(MIN_PATIENCE, usual.multipliedBy(PATIENCE_OVER_USUAL)));
    Duration timeout = attempts.settings().find(Settings.TIMEOUT);
    return timeout == null ? ample : Collections.min(List.of(ample, timeout));
  }
}
