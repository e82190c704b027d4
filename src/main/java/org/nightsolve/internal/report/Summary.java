package org.nightsolve.internal.report;

import java.math.BigDecimal;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.row.Counts;
import org.nightsolve.internal.row.Status;

/**
 * The statistics of one problem, or of {@link #ALL}.
 *
 * @param rows how many rows have each status; one that none has is left out
 * @param answers null for all problems together, and where no row has an answer
 * @param times null where no row has a time
 */
public record Summary(
    String problem,
    long files,
    Map<Status, Long> rows,
    long filesWithWarnings,
    @Nullable Answers answers,
    @Nullable Times times)
    implements Counts {
  public static final String ALL = "all";

  /** The standard deviation is the population's. */
  public record Answers(
      BigDecimal min, BigDecimal median, BigDecimal mean, BigDecimal stddev, BigDecimal max) {}

  /** Solving times in milliseconds; p95 is by nearest rank. */
  public record Times(
      BigDecimal total, BigDecimal median, BigDecimal p95, BigDecimal max, String slowestPath) {}
}
