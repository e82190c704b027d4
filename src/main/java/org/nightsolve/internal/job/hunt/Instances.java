package org.nightsolve.internal.job.hunt;

/** The endless row of inputs that a hunt tries. A seed always gives the same ones. */
interface Instances {
  /** The one at a place in the row, from 0. */
  Candidate at(long index);

  /** How many of the first ones are tried however little time there is. */
  default long required() {
    return 1;
  }

  /**
   * How many are tried together. It is constant where {@link #passed} affects later ones, so that
   * results do not depend on the threads.
   */
  default int round(int threads) {
    return threads;
  }

  /** Hears of each valid one, in order. */
  default void passed(Question question) {}
}
