package org.nightsolve.internal.job.hunt;

import java.util.List;
import org.nightsolve.internal.builtin.BuiltinProblem;
import org.nightsolve.internal.builtin.Generator;
import org.nightsolve.internal.builtin.Instance;
import org.nightsolve.internal.builtin.PlainText;
import org.nightsolve.internal.builtin.SeededRandom;
import org.nightsolve.internal.builtin.Shape;
import org.nightsolve.internal.problem.TestCase;

/**
 * Tests from all over the range that a problem's judge allows. Small ones full of ties come first,
 * as they expose most faults and shrink fastest. The edge tests follow. Then three kinds take
 * turns: small ones again, random ones of every order of size, and those of the usual size.
 */
final class JudgeInstances implements Instances {

  /** Beyond the least size: enough items for every kind of tie, and few enough to be quick. */
  private static final int SMALL_SIZES = 40;

  private static final int KINDS = 3;
  private static final int ROUNDS_PER_WORST = 12;

  private final BuiltinProblem problem;
  private final Generator generator;
  private final List<List<Instance>> edgeTests;
  private final long seed;
  private final TestCase like;

  JudgeInstances(BuiltinProblem problem, long seed, TestCase like) {
    this.like = like;
    this.problem = problem;
    this.generator = problem.generator();
    this.edgeTests = generator.edgeTests();
    this.seed = seed;
  }

  @Override
  public Candidate at(long index) {
    return new Candidate(
        PlainText.of(problem, cases(index, new SeededRandom(seed, index))),
        like,
        "a test of " + problem.id());
  }

  @Override
  public long required() {
    return (long) SMALL_SIZES + edgeTests.size();
  }

  private List<Instance> cases(long index, SeededRandom random) {
    if (index < SMALL_SIZES) {
      return small(index, random);
    }
    if (index < SMALL_SIZES + edgeTests.size()) {
      return edgeTests.get((int) index - SMALL_SIZES);
    }
    long round = (index - SMALL_SIZES) / KINDS;
    return switch ((int) (index % KINDS)) {
      case 0 -> small(SMALL_SIZES, random);
      case 1 ->
          generator.generate(
              Shape.RANDOM,
              random.skewed(generator.minJudgeSize(), generator.maxJudgeSize()),
              random);
      default -> {
        Shape shape = random.oneIn(2) ? Shape.TIES : Shape.RANDOM;
        shape = (round + 1) % ROUNDS_PER_WORST == 0 ? Shape.WORST : shape;
        yield generator.generate(shape, generator.usualSize(shape, random), random);
      }
    };
  }

  private List<Instance> small(long steps, SeededRandom random) {
    int least = generator.minJudgeSize();
    int most = (int) Math.min(generator.maxJudgeSize(), least + steps * Math.max(1, least / 8));
    return generator.generate(Shape.TIES, random.between(least, most), random);
  }
}
