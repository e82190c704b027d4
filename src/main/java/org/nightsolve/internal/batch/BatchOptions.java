package org.nightsolve.internal.batch;

import java.nio.file.Path;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.changes.FailOn;
import org.nightsolve.internal.report.CsvWriter;

/**
 * What a user can choose for every batch command.
 *
 * @param name under which runs are compared whatever their inputs
 * @param preview whether the run is only compared and summed up, and nothing is published
 * @param stored all of the command's options, as the JSON reports store them
 */
public record BatchOptions(
    Path output,
    @Nullable String name,
    int threads,
    Set<ExtraReport> reports,
    CsvWriter.Dialect csv,
    FailOn failOn,
    int keep,
    boolean preview,
    Map<String, @Nullable Object> stored) {

  /** The reports that are written only if asked for. */
  public enum ExtraReport {
    XLSX,
    HTML,
    JUNIT,
    METRICS,
    OWNERS
  }
}
