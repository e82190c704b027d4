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
import org.nightsolve.internal.changes.Agenda;
import org.nightsolve.internal.changes.Todo;
import org.nightsolve.internal.changes.TodoList;
import org.nightsolve.internal.changes.Topic;
import org.nightsolve.internal.report.workbook.WorkbookReport;
import org.nightsolve.internal.row.Answer;
import org.nightsolve.internal.row.Change;
import org.nightsolve.internal.row.Diagnostic;
import org.nightsolve.internal.row.ErrorCode;
import org.nightsolve.internal.row.FileResult;
import org.nightsolve.internal.row.Outcome;
import org.nightsolve.internal.row.Row;
import org.nightsolve.internal.row.Status;
import org.nightsolve.internal.row.Subject;
import org.nightsolve.internal.row.TestFolder;
import org.nightsolve.internal.store.JobInfo;
import org.nightsolve.internal.store.Night;
import org.nightsolve.internal.store.RunIds;
import org.nightsolve.internal.store.RunInfo;
import org.nightsolve.internal.store.Vocabulary;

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

  private final List<Section> sections = new ArrayList<>();
  private final List<Night> nights = new ArrayList<>();
  private String name;

  /** Adds a run of so many days before. */
  public MadeUpRun earlier(int days, long failures) {
    Instant start = START.minus(Duration.ofDays(days));
    nights.add(
        new Night(
            RunIds.stamp(start),
            start,
            "run",
            "",
            failures,
            Map.of(Status.MISMATCH, failures),
            0,
            0,
            0,
            Duration.ZERO));
    return this;
  }

  public MadeUpRun named(String jobName) {
    name = jobName;
    return this;
  }

  public MadeUpRun section(Section section) {
    sections.add(section);
    return this;
  }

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
    return add(
        path,
        "boss",
        Outcome.ofFile(status, new Diagnostic(ErrorCode.SYNTAX, 3, 7, message)),
        null);
  }

  public MadeUpRun add(String path, String problem, Outcome outcome, Change.Kind change) {
    List<String> warnings = List.of("encoding", "punctuation");
    FileResult file =
        new FileResult(
            path,
            TestFolder.ROOT,
            problem,
            new Subject.Test(40L, null, null, null, 9000L),
            warnings,
            List.of(outcome));
    rows.add(new Row(file, outcome, change, null, null, null));
    return this;
  }

  public MadeUpRun change(String path, Change.Kind kind) {
    changes.add(
        new Change(
            path,
            1,
            kind,
            Change.Cause.INPUT,
            new Change.State(Status.PASS, Answer.of(BigDecimal.ONE), null),
            new Change.State(Status.MISMATCH, Answer.of(BigDecimal.TEN), null),
            null,
            null,
            null));
    return this;
  }

  public static Outcome answered(Status status, String answer, String expected, int size) {
    String message = "nightsolve's answer is " + answer + ", but the answer file has " + expected;
    return new Outcome(
        1,
        status,
        Answer.of(new BigDecimal(answer)),
        Answer.of(new BigDecimal(expected)),
        status.failing() ? Diagnostic.of(null, message) : null,
        size,
        1_500_000);
  }

  /** Fills the sheet of results, and finishes the workbook. */
  public void writeWorkbook(WorkbookReport workbook) throws IOException {
    for (Row row : rows) {
      workbook.results().write(Tables.RESULTS.cells(row));
    }
    writeTo(workbook);
  }

  /** Runs the report from its first row to its closing. */
  public void writeTo(Report report) throws IOException {
    try (report) {
      stream(report);
      report.finish(summary());
    }
  }

  private void stream(Report report) throws IOException {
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
    Vocabulary words =
        new Vocabulary(
            "file",
            "case",
            options.isEmpty() ? "nightsolve's" : "the program's",
            "the answer file's",
            Map.of());
    JobInfo job = new JobInfo("run", List.of("/in/" + HOSTILE), Path.of("/in"), List.of(), words);
    return new RunSummary(
        new RunInfo("20260301T020000Z", START, "1.0.0", "17", name, job, options),
        Duration.ofMillis(1250),
        2,
        rows.stream().mapToInt(row -> row.outcome().status().exitCode()).max().orElse(0),
        summaries,
        new RunSummary.Folders(
            List.of(new FolderSummary(HOSTILE, HOSTILE, 1, Map.of(), 0)),
            2,
            Map.of(HOSTILE, new FolderSummary("", HOSTILE, 1, Map.of(), 0))),
        changes.isEmpty() ? null : "20260228T020000Z",
        changes.stream()
            .collect(Collectors.groupingBy(Change::kind, TreeMap::new, Collectors.counting())),
        agenda(),
        new RunSummary.Extras(sections, List.of(), List.of(), List.of()),
        new RunSummary.Past(nights, new TodoList(0)));
  }

  /** A failing row is old if it is the same as before, and else new. */
  private Agenda agenda() {
    Agenda agenda = new Agenda();
    for (Row row : rows) {
      if (row.outcome().status().failing()) {
        agenda.add(
            row.change() == Change.Kind.SAME ? Topic.OLD : Topic.NEW,
            new Todo(
                null,
                ".",
                row.outcome().status().label(),
                row.location(),
                row.outcome().message(),
                null,
                "Mend it."));
      }
    }
    return agenda;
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
