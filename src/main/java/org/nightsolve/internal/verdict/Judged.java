package org.nightsolve.internal.verdict;

import org.nightsolve.internal.row.Judgement;

/**
 * A program's result on one test.
 *
 * @param limit in nanoseconds of CPU time, with the language's factor; 0 for none
 * @param key under which the ledger has it
 * @param reused whether an earlier run measured it
 */
public record Judged(Measurement measurement, long limit, String key, boolean reused) {
  public Judgement judgement() {
    return measurement.under(limit);
  }

  /** What it gets with so many times its limit, which is at most the test's slow margin. */
  public Judgement judgement(double factor) {
    return measurement.under(Math.round(limit * factor));
  }
}
