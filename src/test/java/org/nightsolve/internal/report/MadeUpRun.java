package org.nightsolve.internal.report;

import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.nightsolve.internal.model.Change;
import org.nightsolve.internal.model.Diagnostic;
import org.nightsolve.internal.model.FileResult;
import org.nightsolve.internal.model.Outcome;
import org.nightsolve.internal.model.Row;
import org.nightsolve.internal.model.RunInfo;
import org.nightsolve.internal.model.RunSummary;
import org.nightsolve.internal.model.Status;
import org.nightsolve.internal.model.Summary;

/** Makes up rows, and feeds them to a report with a summary that matches. */
public final class MadeUpRun {
  public static final Instant START = Instant.parse("2026-03-01T02:00:00.250Z");

  /** Tries to break out of every format at once. */
  public static final String HOSTILE =
      "=1+1 </svg></title><script>document.title='hit'</script><img src=x>]]>&amp;\"{{verdict}}"
          + "\n\u0001\uFFFE\uD800 타워";

  private final List<Row> rows = new ArrayList<>();
  private final List<Change> changes = new ArrayList<>();
  private final Map<String, Object> options = new HashMap<>();

  public MadeUpRun judging(String program) {
    options.put("program", program);
    return this;
  }

  public MadeUpRun pass(String path, String answer) {
    return add(path, "towers", answered(Status.PASS, answer, answer, 10), null);
  }

  public MadeUpRun mismatch(String path, String answer, String expected) {
    return add(path, "towers", answered(Status.MISMATCH, answer, expected, 10), null);
  }

  public MadeUpRun fault(String path, Status status, String message) {
    return add(path, "boss", Outcome.ofFile(status, new Diagnostic("syntax", 3, 7, message)), null);
  }

  public MadeUpRun add(String path, String problem, Outcome outcome, Change.Kind change) {
    List<String> warnings = List.of("encoding", "punctuation");
    FileResult file =
        new FileResult(
            Path.of("unread"), path, problem, warnings, 40L, 9000L, null, null, List.of(outcome));
    rows.add(new Row(file, outcome, change));
    return this;
  }

  public MadeUpRun change(String path, Change.Kind kind) {
    changes.add(
        new Change(
            path,
            1,
            kind,
            Change.Cause.INPUT,
            Status.PASS,
            Status.MISMATCH,
            BigDecimal.ONE,
            BigDecimal.TEN));
    return this;
  }

  public static Outcome answered(Status status, String answer, String expected, int size) {
    return new Outcome(
        1, status, new BigDecimal(answer), new BigDecimal(expected), null, size, 1_500_000);
  }

  /** Runs the report from its first row to its closing. */
  public void writeTo(Report report) throws IOException {
    try (report) {
      stream(report);
      report.finish(summary());
    }
  }

  public void stream(Report report) throws IOException {
    for (Row row : rows) {
      report.row(row);
    }
    for (Change change : changes) {
      report.change(change);
    }
  }

  private RunSummary summary() {
    List<Summary> summaries = new ArrayList<>();
    rows.stream()
        .collect(
            Collectors.groupingBy(row -> row.file().problem(), TreeMap::new, Collectors.toList()))
        .forEach((problem, itsRows) -> summaries.add(summarise(problem, itsRows)));
    summaries.add(summarise(Summary.ALL, rows));
    return new RunSummary(
        new RunInfo("20260301T020000Z", START, "1.0.0", "17", List.of("/in/" + HOSTILE), options),
        Duration.ofMillis(1250),
        2,
        rows.stream().mapToInt(row -> row.outcome().status().exitCode()).max().orElse(0),
        summaries,
        changes.isEmpty() ? null : "20260228T020000Z",
        changes.stream().collect(Collectors.groupingBy(Change::kind, Collectors.counting())));
  }

  private static Summary summarise(String problem, List<Row> rows) {
    BigDecimal one = BigDecimal.ONE;
    return new Summary(
        problem,
        rows.size(),
        rows.stream()
            .collect(Collectors.groupingBy(row -> row.outcome().status(), Collectors.counting())),
        0,
        problem.equals(Summary.ALL) ? null : new Summary.Answers(one, one, one, one, one),
        new Summary.Times(one, one, one, one, rows.get(0).file().path()));
  }
}
