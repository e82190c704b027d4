package org.nightsolve.internal.job.hunt;

import java.util.List;
import org.nightsolve.internal.builtin.BuiltinProblem;
import org.nightsolve.internal.problem.Settings;
import org.nightsolve.internal.problem.Source;
import org.nightsolve.internal.problem.TestCase;
import org.nightsolve.internal.verdict.Evaluator;

/** The endless row of tests that a hunt tries. A seed always gives the same ones. */
public interface Instances {

  /** The test at a place in the row, from 0. */
  byte[] at(long index);

  /** Names that test in a message. */
  String describe(long index);

  /** What a generator prints for this seed and those after it. */
  static Instances of(Evaluator evaluator, Source generator, long seed) {
    return new Instances() {
      @Override
      public byte[] at(long index) {
        return Attempts.print(
            evaluator,
            "the generator",
            generator,
            TestCase.of(
                "for the seed " + (seed + index),
                new byte[0],
                null,
                Settings.NONE.with(Settings.ARGUMENTS, List.of(String.valueOf(seed + index)))));
      }

      @Override
      public String describe(long index) {
        return "the test that the generator "
            + generator.path()
            + " prints for the seed "
            + (seed + index);
      }
    };
  }

  static Instances of(BuiltinProblem problem, long seed) {
    return new JudgeInstances(problem, seed);
  }
}
