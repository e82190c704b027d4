package org.nightsolve.internal.builtin;

import java.io.IOException;
import java.math.BigDecimal;
import org.nightsolve.internal.base.Deadline;

/** One case of a problem. It never changes once it is made. */
public interface Instance {
  /** The measure of the case that reports show. */
  int size();

  /** The exact answer, with the decimals that are to be printed. */
  BigDecimal solve(Deadline deadline);

  /** Solves the case again, keeping the evidence that {@link #solve} has no use for. */
  Explanation explain();

  /** Writes the case's records in the judge's plain format. */
  void write(Appendable out) throws IOException;
}
