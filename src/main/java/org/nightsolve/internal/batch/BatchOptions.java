package org.nightsolve.internal.batch;

import java.math.BigDecimal;
import java.nio.file.Path;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.changes.FailOn;
import org.nightsolve.internal.report.CsvWriter;
import org.nightsolve.internal.store.JobInfo;

/**
 * What a user can choose for every batch command.
 *
 * @param name under which runs are compared whatever their inputs
 * @param preview whether the run is only compared and summed up, and nothing is published
 */
public record BatchOptions(
    Path output,
    @Nullable String name,
    int threads,
    Set<ExtraReport> reports,
    CsvWriter.Dialect csv,
    FailOn failOn,
    int keep,
    boolean preview) {

  /** The reports that are written only if asked for. */
  public enum ExtraReport {
    XLSX,
    HTML,
    JUNIT,
    METRICS
  }

  /** The options that every stored run has, in the order of release 1.0.0. */
  private static final String FIRST_KEYS =
      "program output problem threads timeout tolerance strict require-answers include exclude"
          + " write-answers reports csv-delimiter csv-bom fail-on keep job";

  /** These and the job's own, as the JSON reports store them. */
  Map<String, @Nullable Object> describeWith(JobInfo job) {
    Map<String, @Nullable Object> options = new LinkedHashMap<>();
    for (String key : FIRST_KEYS.split(" ", -1)) {
      options.put(key, null);
    }
    options.putAll(job.options());
    options.put("output", output);
    options.put("threads", threads);
    options.put("reports", reports.stream().sorted().map(BatchOptions::stored).toList());
    options.put("csv-delimiter", String.valueOf(csv.delimiter()));
    options.put("csv-bom", csv.byteOrderMark());
    options.put("fail-on", failOn);
    options.put("keep", keep);
    options.put("job", name);
    options.replaceAll((key, value) -> stored(value));
    return options;
  }

  /** A value as the user would type it. */
  private static @Nullable Object stored(@Nullable Object value) {
    if (value instanceof Duration time) {
      return BigDecimal.valueOf(time.toNanos(), 9).stripTrailingZeros();
    } else if (value instanceof Path path) {
      return path.toAbsolutePath().normalize().toString();
    }
    return value instanceof Enum<?> choice ? choice.name().toLowerCase(Locale.ROOT) : value;
  }
}
