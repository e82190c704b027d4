package org.nightsolve.internal.report;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.row.Answer;
import org.nightsolve.internal.row.Change;
import org.nightsolve.internal.row.Diagnostic;
import org.nightsolve.internal.row.FileResult;
import org.nightsolve.internal.row.Judgement;
import org.nightsolve.internal.row.Outcome;
import org.nightsolve.internal.row.Row;
import org.nightsolve.internal.row.Status;
import org.nightsolve.internal.row.Subject;
import org.nightsolve.internal.row.Table;
import org.nightsolve.internal.row.TestRun;

/** The tables that jobs share. New columns go after the old ones. */
public final class Tables {
  private static final String STATUSES =
      Stream.of(Status.values()).map(Status::label).collect(Collectors.joining(","));

  public static final Table<Row> RESULTS =
      Table.of(
          "Results",
          "path,problem,case,status,answer,expected,change,code,line,column,message,warnings,size,bytes,parse_ms,solve_ms,expected_path,sha256,problem_by,owner,failing_since,known,problem_path",
          Tables::result);

  public static final Table<Change> CHANGES =
      Table.of(
          "Changes",
          "path,case,change,cause,previous_status,status,previous_answer,answer,moved_from,moved_to,previous_score,score,owner",
          Tables::change);

  public static final Table<Summary> SUMMARY =
      Table.of(
          "Summary",
          "problem,files,cases,"
              + STATUSES
              + ",warnings,answer_min,answer_median,answer_mean,answer_stddev,answer_max,solve_ms_total,solve_ms_median,solve_ms_p95,solve_ms_max,slowest_path",
          Tables::summary);

  public static final Table<FolderSummary> FOLDERS =
      Table.of("Folders", "folder,owner,files,cases," + STATUSES + ",set_aside", Tables::folder);

  /** For the jobs that run programs. */
  public static final Table<TestRun> VERDICTS =
      Table.of(
          "Verdicts",
          "submission,test,verdict,cpu_ms,wall_ms,memory_kb,score,reused,message",
          Tables::verdict);

  private Tables() {}

  private static @Nullable Object[] result(Row row) {
    FileResult file = row.file();
    Subject.Test test = file.test();
    Outcome outcome = row.outcome();
    Diagnostic diagnostic = outcome.diagnostic();
    return new @Nullable Object[] {
      file.path(),
      file.problem(),
      outcome.caseNumber() == Outcome.ABSENT ? null : outcome.caseNumber(),
      outcome.status().label(),
      cell(outcome.answer()),
      cell(outcome.expected()),
      row.change() == null ? null : row.change().label(),
      outcome.code(),
      diagnostic == null ? null : diagnostic.line(),
      diagnostic == null ? null : diagnostic.column(),
      outcome.message(),
      file.warnings(),
      outcome.size() == Outcome.ABSENT ? null : outcome.size(),
      file.subject().bytes(),
      outcome.caseNumber() <= 1 ? Table.millis(test.parseNanos()) : null,
      outcome.solveNanos() == Outcome.ABSENT ? null : Table.millis(outcome.solveNanos()),
      test.answerPath(),
      file.subject().sha256(),
      test.problemBy() == null ? null : test.problemBy().label(),
      file.folder().owner(),
      row.failingSince(),
      row.known(),
      test.bySolutions() == null ? null : test.bySolutions().problemPath()
    };
  }

  private static @Nullable Object[] change(Change change) {
    Change.State before = change.before();
    Change.State after = change.after();
    return new @Nullable Object[] {
      change.path(),
      change.caseNumber(),
      change.kind().label(),
      change.cause() == null ? null : change.cause().label(),
      before == null ? null : before.status().label(),
      after == null ? null : after.status().label(),
      before == null ? null : cell(before.answer()),
      after == null ? null : cell(after.answer()),
      change.movedFrom(),
      change.movedTo(),
      before == null ? null : before.score(),
      after == null ? null : after.score(),
      change.owner()
    };
  }

  private static @Nullable Object[] summary(Summary summary) {
    List<@Nullable Object> cells = new ArrayList<>(List.of(summary.problem(), summary.files()));
    cells.addAll(summary.cells());
    cells.add(summary.filesWithWarnings());
    Summary.Answers answers = summary.answers();
    cells.addAll(
        answers == null
            ? Collections.nCopies(5, null)
            : List.of(
                answers.min(), answers.median(), answers.mean(), answers.stddev(), answers.max()));
    Summary.Times times = summary.times();
    cells.addAll(
        times == null
            ? Collections.nCopies(5, null)
            : List.of(
                times.total(), times.median(), times.p95(), times.max(), times.slowestPath()));
    return cells.toArray();
  }

  private static @Nullable Object[] folder(FolderSummary folder) {
    List<@Nullable Object> cells =
        new ArrayList<>(Arrays.asList(folder.folder(), folder.owner(), folder.files()));
    cells.addAll(folder.cells());
    cells.add(folder.setAside());
    return cells.toArray();
  }

  private static @Nullable Object[] verdict(TestRun run) {
    Judgement judgement = run.judgement();
    Judgement.Usage usage = judgement.usage();
    return new @Nullable Object[] {
      run.submission(),
      run.test(),
      judgement.verdict().name(),
      usage == null ? null : Table.millis(usage.cpuNanos()),
      usage == null ? null : Table.millis(usage.wallNanos()),
      usage == null ? null : usage.memoryKb(),
      run.score(),
      run.reused(),
      judgement.message().isEmpty() ? null : judgement.message()
    };
  }

  private static @Nullable Object cell(@Nullable Answer answer) {
    return answer == null ? null : answer.cell();
  }
}
