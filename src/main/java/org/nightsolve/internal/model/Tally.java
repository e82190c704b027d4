package org.nightsolve.internal.model;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Gathers the summary statistics as files stream past. */
public final class Tally {
  private final Map<String, Group> problems = new LinkedHashMap<>();
  private final Group all = new Group(null);

  /** Summaries come in the order of these ids, and files of no known problem after them. */
  public Tally(List<String> problemIds) {
    for (String id : problemIds) {
      problems.put(id, new Group(new AnswerStatistics()));
    }
  }

  public void add(FileResult file) {
    problems.computeIfAbsent(file.problem(), unknown -> new Group(null)).add(file);
    all.add(file);
  }

  /** One for each problem present, then the one for all. */
  public List<Summary> summaries() {
    List<Summary> summaries = new ArrayList<>();
    problems.forEach(
        (id, group) -> {
          if (group.files > 0) {
            summaries.add(group.summary(id));
          }
        });
    summaries.add(all.summary(Summary.ALL));
    return summaries;
  }

  private static final class Group {
    private final @Nullable AnswerStatistics answers;
    private final Map<Status, Long> rows = new EnumMap<>(Status.class);

    /** Rounded as the rows show them, so that the statistics can be checked against the rows. */
    private final Longs solveMicros = new Longs();

    private long files;
    private long filesWithWarnings;
    private long totalMicros;
    private long mostMicros = -1;
    private String slowestPath = "";

    Group(@Nullable AnswerStatistics answers) {
      this.answers = answers;
    }

    void add(FileResult file) {
      files++;
      filesWithWarnings += file.warnings().isEmpty() ? 0 : 1;
      for (Outcome outcome : file.outcomes()) {
        rows.merge(outcome.status(), 1L, Long::sum);
        if (answers != null && outcome.answer() != null) {
          answers.add(outcome.answer());
        }
        if (outcome.solveNanos() != Outcome.ABSENT) {
          addTime(Table.micros(outcome.solveNanos()), file.path());
        }
      }
    }

    private void addTime(long micros, String path) {
      solveMicros.add(micros);
      totalMicros += micros;
      if (micros > mostMicros) {
        mostMicros = micros;
        slowestPath = path;
      }
    }

    Summary summary(String problem) {

      return new Summary(
          problem,
          files,
          rows,
          filesWithWarnings,
          answers == null ? null : answers.summary(),
          times());
    }

    private Summary.@Nullable Times times() {
      int count = solveMicros.size();
      if (count == 0) {
        return null;
      }
      long twoMedians = solveMicros.ranked((count - 1) / 2) + solveMicros.ranked(count / 2);
      long p95 = solveMicros.ranked((int) ((95L * count + 99) / 100) - 1);
      return new Summary.Times(
          millis(totalMicros),
          millis(twoMedians).divide(BigDecimal.valueOf(2)),
          millis(p95),
          millis(mostMicros),
          slowestPath);
    }

    private static BigDecimal millis(long micros) {
      return BigDecimal.valueOf(micros, 3);
    }
  }
}
