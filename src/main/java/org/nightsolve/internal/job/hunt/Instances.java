package org.nightsolve.internal.job.hunt;

import org.nightsolve.internal.builtin.BuiltinProblem;

/** The endless row of tests that a hunt tries. A seed always gives the same ones. */
public interface Instances {

  /** The test at a place in the row, from 0. */
  byte[] at(long index);

  /** Names that test in a message. */
  String describe(long index);

  /** What a generator prints for this seed and those after it. */
  static Instances of(Helper generator, long seed) {
    return new Instances() {
      @Override
      public byte[] at(long index) {
        return generator.generate(seed + index);
      }

      @Override
      public String describe(long index) {
        return "the test that " + generator.name() + " prints for the seed " + (seed + index);
      }
    };
  }

  static Instances of(BuiltinProblem problem, long seed) {
    return new JudgeInstances(problem, seed);
  }
}
