package org.nightsolve.internal.hunt;

import java.time.Duration;
import java.util.Collections;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.io.Sha256;
import org.nightsolve.internal.job.judge.ShellProgram;
import org.nightsolve.internal.model.Status;
import org.nightsolve.internal.problem.Generator;
import org.nightsolve.internal.problem.Instance;
import org.nightsolve.internal.problem.PlainText;
import org.nightsolve.internal.problem.Problem;
import org.nightsolve.internal.problem.SeededRandom;
import org.nightsolve.internal.problem.Shape;

/** Looks for an input on which a program fails, and makes it as simple as it can. */
public final class Hunt {
  /** Hears of each run of the program. */
  public interface Listener {
    void searching(long tried);

    void shrinking(Trial simplest);
  }

  /** Beyond the least size: enough items for every kind of tie, and few enough to be quick. */
  private static final int SMALL_SIZES = 40;

  private static final int LARGER_EVERY = 4;
  private static final int WORST_EVERY = 48;
  private static final Duration SHORTEST_PATIENCE = Duration.ofMillis(300);
  private static final int PATIENCE_OVER_USUAL = 10;

  private final Problem problem;
  private final ShellProgram program;
  private final Listener listener;
  private long tried;
  private boolean shrankFully;
  private @Nullable Duration fastestPass;

  public Hunt(Problem problem, ShellProgram program, Listener listener) {
    this.problem = problem;
    this.program = program;
    this.listener = listener;
  }

  /** The first instance that fails, if one does in time. A seed always tries the same ones. */
  public Optional<Trial> search(long seed, Duration allowed) {
    long start = System.nanoTime();
    do {
      byte[] input = PlainText.of(problem, instance(new SeededRandom(seed, tried)));
      Trial trial = run(input, program.timeout()).orElseThrow();
      listener.searching(++tried);
      if (trial.fails()) {
        return Optional.of(trial);
      }
    } while (System.nanoTime() - start < allowed.toNanos());
    return Optional.empty();
  }

  public long tried() {
    return tried;
  }

  /** Whether the last shrinking ran out of simpler instances, and not of time. */
  public boolean shrankFully() {
    return shrankFully;
  }

  public boolean everPassed() {
    return fastestPass != null;
  }

  /** Shrinks until no simpler instance fails in the same way, or the time is up. */
  public Trial shrink(Trial failure, Duration allowed) {
    if (failure.decisive().status() == Status.TIMEOUT) {
      // Every step forward costs a whole timeout, so try with less patience, and check the end.
      Trial hasty = shrink(failure, allowed.dividedBy(2), this::patience);
      Optional<Trial> confirmed = run(hasty.input(), program.timeout()).filter(failure::failsLike);
      return confirmed.orElseGet(() -> shrink(failure, allowed.dividedBy(2), program::timeout));
    }
    return shrink(failure, allowed, program::timeout);
  }

  private Trial shrink(Trial failure, Duration allowed, Supplier<Duration> timeout) {
    long start = System.nanoTime();
    Set<String> seen = new HashSet<>();
    Trial simplest = failure;
    Iterator<List<Instance>> candidates = problem.generator().simpler(simplest.cases()).iterator();
    while (System.nanoTime() - start < allowed.toNanos() && candidates.hasNext()) {
      listener.shrinking(simplest);
      byte[] input = PlainText.of(problem, candidates.next());
      Optional<Trial> simpler =
          seen.add(Sha256.of(input))
              ? run(input, timeout.get()).filter(failure::failsLike)
              : Optional.empty();
      if (simpler.isPresent()) {
        simplest = simpler.get();
        candidates = problem.generator().simpler(simplest.cases()).iterator();
      }
    }
    shrankFully = !candidates.hasNext();
    return simplest;
  }

  /** Mostly small and full of ties, growing from the least size; now and then a larger one. */
  private List<Instance> instance(SeededRandom random) {
    Generator generator = problem.generator();
    if (tried < SMALL_SIZES || tried % LARGER_EVERY != 0) {
      int least = generator.minJudgeSize();
      int most =
          (int)
              Math.min(
                  generator.maxJudgeSize(),
                  least + Math.min(tried, SMALL_SIZES) * Math.max(1, least / 8));
      return generator.generate(Shape.TIES, random.between(least, most), random);
    }
    Shape shape = random.oneIn(2) ? Shape.TIES : Shape.RANDOM;
    shape = tried % WORST_EVERY == 0 ? Shape.WORST : shape;
    return generator.generate(shape, generator.usualSize(shape, random), random);
  }

  private Optional<Trial> run(byte[] input, Duration timeout) {
    Optional<Trial> trial = Trial.of(problem, input, program, timeout);
    if (trial.isPresent()
        && !trial.get().fails()
        && (fastestPass == null || trial.get().time().compareTo(fastestPass) < 0)) {
      fastestPass = trial.get().time();
    }
    return trial;
  }

  private Duration patience() {
    Duration ample =
        fastestPass == null
            ? SHORTEST_PATIENCE
            : Collections.max(
                List.of(SHORTEST_PATIENCE, fastestPass.multipliedBy(PATIENCE_OVER_USUAL)));
    return Collections.min(List.of(ample, program.timeout()));
  }
}
