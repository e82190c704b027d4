package org.nightsolve.internal.builtin;

import java.util.List;
import java.util.stream.Stream;
import org.nightsolve.internal.builtin.parse.Field;

/**
 * Makes a problem's test files, and simpler versions of them. A size is that of {@link
 * Instance#size()}. Equal arguments must give equal cases on every machine and in every release, so
 * nothing may depend on hash order or on floating point outside {@link StrictMath}.
 */
public interface Generator {
  /** The sizes that can be generated, and those of them that the contest allows. */
  Field sizes();

  default int minJudgeSize() {
    return Limits.JUDGE.min(sizes());
  }

  default int maxJudgeSize() {
    return Limits.JUDGE.max(sizes());
  }

  /** A size within the contest limits, for when none is asked for. */
  default int usualSize(Shape shape, SeededRandom random) {
    return switch (shape) {
      case RANDOM -> random.between(minJudgeSize(), maxJudgeSize());
      case TIES -> random.skewed(minJudgeSize(), random.skewed(minJudgeSize(), maxJudgeSize()));
      case WORST -> maxJudgeSize();
    };
  }

  /**
   * One file's cases, in linear time. They are valid for the judge if it allows the size; past its
   * greatest they use the accepted ranges. A size that no instance has gives the nearest below.
   */
  List<Instance> generate(Shape shape, int size, SeededRandom random);

  /**
   * A few files within the contest limits, the small ones first, that between them reach the bounds
   * of all {@link BuiltinProblem#fields} and expose all {@link BuiltinProblem#mistakes}. In a file
   * that reaches a bound, the last item counts: an answer changes if it is lost. A release may add
   * to them.
   */
  List<List<Instance>> edgeTests();

  /**
   * Files that are simpler than this one, lazily and the boldest first. Each is strictly lower by a
   * well-founded measure, so repeated shrinking ends. Some may not be valid.
   */
  Stream<List<Instance>> simpler(List<Instance> cases);
}
