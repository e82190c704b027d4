package org.nightsolve.internal.batch;

import java.math.BigDecimal;
import java.nio.file.Path;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.judge.Tolerance;
import org.nightsolve.internal.problem.Problem;
import org.nightsolve.internal.report.CsvTable;
import org.nightsolve.internal.testset.Inputs;
import org.nightsolve.internal.testset.PathFilter;
import org.nightsolve.internal.testset.Walk;

/**
 * All that a user can choose for {@code run} and {@code judge}.
 *
 * @param program the command to judge; null for nightsolve's own answers
 * @param timeout for each file: nightsolve's, or else the judged program's
 */
public record RunOptions(
    List<Path> inputs,
    Path output,
    @Nullable Problem problem,
    List<String> include,
    List<String> exclude,
    @Nullable String program,
    int threads,
    Duration timeout,
    Tolerance tolerance,
    boolean strict,
    boolean requireAnswers,
    boolean writeAnswers,
    Set<ExtraReport> reports,
    CsvTable.Dialect csv,
    FailOn failOn,
    int keep) {
  /** What nightsolve's solvers get for a file, unless the user says otherwise. */
  public static final Duration SOLVER_TIMEOUT = Duration.ofSeconds(60);

  /** The reports that are written only if asked for. */
  public enum ExtraReport {
    XLSX,
    HTML,
    JUNIT,
    METRICS
  }

  /** Which failing rows set the exit code. */
  public enum FailOn {
    ANY,
    NEW,
    NEVER
  }

  Walk walk(Inputs located) {
    return new Walk(located, new PathFilter(include, exclude), problem, output);
  }

  /** As the JSON reports store them, by long option name. */
  Map<String, @Nullable Object> described() {
    Map<String, @Nullable Object> options = new LinkedHashMap<>();
    options.put("program", program);
    options.put("output", output.toAbsolutePath().normalize().toString());
    options.put("problem", problem == null ? null : problem.id());
    options.put("threads", threads);
    options.put("timeout", BigDecimal.valueOf(timeout.toNanos(), 9).stripTrailingZeros());
    options.put("tolerance", tolerance.relative());
    options.put("strict", strict);
    options.put("require-answers", requireAnswers);
    options.put("include", include);
    options.put("exclude", exclude);
    options.put("write-answers", writeAnswers);
    options.put("reports", reports.stream().sorted().map(RunOptions::label).toList());
    options.put("csv-delimiter", String.valueOf(csv.delimiter()));
    options.put("csv-bom", csv.byteOrderMark());
    options.put("fail-on", label(failOn));
    options.put("keep", keep);
    return options;
  }

  private static String label(Enum<?> choice) {
    return choice.name().toLowerCase(Locale.ROOT);
  }
}
