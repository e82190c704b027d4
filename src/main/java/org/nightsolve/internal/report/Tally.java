package org.nightsolve.internal.report;

import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.row.Answer;
import org.nightsolve.internal.row.FileResult;
import org.nightsolve.internal.row.Outcome;
import org.nightsolve.internal.row.Status;
import org.nightsolve.internal.row.Table;

/** Gathers the summary statistics as files stream past. */
public final class Tally {
  private final Path scratch;
  private final Map<String, Totals> problems = new LinkedHashMap<>();
  private final Totals all;

  /** Summaries come in the order of these problems, and any others after them. */
  public Tally(List<String> leadingProblems, Path scratch) {
    this.scratch = scratch;
    this.all = new Totals(scratch, null);
    leadingProblems.forEach(this::totalsOf);
  }

  public void add(FileResult file) throws IOException {
    totalsOf(file.problem()).add(file);
    all.add(file);
  }

  /** One for each problem present, then the one for all. */
  public List<Summary> summaries() throws IOException {
    List<Summary> summaries = new ArrayList<>();
    for (Map.Entry<String, Totals> problem : problems.entrySet()) {
      if (problem.getValue().files > 0) {
        summaries.add(problem.getValue().summary(problem.getKey()));
      }
    }
    summaries.add(all.summary(Summary.ALL));
    return summaries;
  }

  private Totals totalsOf(String problem) {
    return problems.computeIfAbsent(
        problem, unused -> new Totals(scratch, new AnswerStatistics(scratch)));
  }

  private static final class Totals {
    private final @Nullable AnswerStatistics answers;
    private final Map<Status, Long> rows = new EnumMap<>(Status.class);

    /** Rounded as the rows show them, so that the statistics can be checked against the rows. */
    private final RankedNumbers solveMicros;

    private long files;
    private long filesWithWarnings;
    private long totalMicros;
    private long maxMicros = -1;
    private String slowestPath = "";

    Totals(Path scratch, @Nullable AnswerStatistics answers) {
      this.answers = answers;
      this.solveMicros = new RankedNumbers(scratch);
    }

    void add(FileResult file) throws IOException {
      files++;
      filesWithWarnings += file.warnings().isEmpty() ? 0 : 1;
      for (Outcome outcome : file.outcomes()) {
        rows.merge(outcome.status(), 1L, Long::sum);
        if (answers != null && outcome.answer() instanceof Answer.Numeric answer) {
          answers.add(answer.value());
        }
        if (outcome.solveNanos() != Outcome.ABSENT) {
          addTime(Table.micros(outcome.solveNanos()), file.path());
        }
      }
    }

    Summary summary(String problem) throws IOException {
      return new Summary(
          problem,
          files,
          new EnumMap<>(rows),
          filesWithWarnings,
          answers == null ? null : answers.summary(),
          times());
    }

    private void addTime(long micros, String path) throws IOException {
      solveMicros.add(micros, 0);
      totalMicros += micros;
      if (micros > maxMicros) {
        maxMicros = micros;
        slowestPath = path;
      }
    }

    private Summary.@Nullable Times times() throws IOException {
      long count = solveMicros.size();
      if (count == 0) {
        return null;
      }
      long twoMedians =
          solveMicros.ranked((count - 1) / 2).major() + solveMicros.ranked(count / 2).major();
      long p95 = solveMicros.ranked((95 * count + 99) / 100 - 1).major();
      return new Summary.Times(
          millis(totalMicros),
          millis(twoMedians).divide(BigDecimal.valueOf(2)),
          millis(p95),
          millis(maxMicros),
          slowestPath);
    }

    private static BigDecimal millis(long micros) {
      return BigDecimal.valueOf(micros, 3);
    }
  }
}
