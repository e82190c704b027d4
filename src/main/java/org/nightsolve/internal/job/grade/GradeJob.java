package org.nightsolve.internal.job.grade;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.nightsolve.internal.base.CommandException;
import org.nightsolve.internal.base.PathOrder;
import org.nightsolve.internal.batch.Job;
import org.nightsolve.internal.batch.JobOutput;
import org.nightsolve.internal.batch.Plan;
import org.nightsolve.internal.batch.Task;
import org.nightsolve.internal.format.folder.Testset;
import org.nightsolve.internal.format.program.ChosenProgram;
import org.nightsolve.internal.format.program.NoProgramException;
import org.nightsolve.internal.job.Bench;
import org.nightsolve.internal.report.Tables;
import org.nightsolve.internal.row.ErrorCode;
import org.nightsolve.internal.row.FileResult;
import org.nightsolve.internal.row.Status;
import org.nightsolve.internal.row.Subject;
import org.nightsolve.internal.row.Table;
import org.nightsolve.internal.row.TestFolder;
import org.nightsolve.internal.row.TestRun;
import org.nightsolve.internal.store.JobInfo;
import org.nightsolve.internal.store.Vocabulary;
import org.nightsolve.internal.verdict.Unbuilt;

/** Runs every submission on every test, and keeps the gradebook. */
public final class GradeJob implements Job<Grade> {
  /** About what a judgement with its excerpts takes. */
  private static final int HEAP_BYTES_PER_TEST = 2048;

  private static final Map<Status, String> ADVICE =
      Map.of(
          Status.MISMATCH,
          "verdicts.csv says where each output differs; feedback/ is for the students.",
          Status.TIMEOUT,
          "If right solutions need longer, raise --time-limit.",
          Status.INVALID,
          "Mend the file, and grade again; until then nobody has a score.",
          Status.ERROR,
          "Where grades.csv has no score, look at the submission before you give one.");

  private final Assignment assignment;
  private final Bench bench;
  private final Exercise exercise;
  private final Gradebook book;
  private final Feedback feedback = new Feedback();
  private final String testsHash;
  private final Map<String, TestFolder> folders = new HashMap<>();

  /** The rows of unusable files that are still to be put between those of the submissions. */
  private final NavigableMap<String, FileResult> faults = new TreeMap<>(PathOrder::compare);

  /** Builds the problem's own programs, unless this is a dry run. The job closes the assignment. */
  public GradeJob(Assignment assignment, Bench bench, boolean dryRun) {
    this.assignment = assignment;
    this.bench = bench;
    assignment.secrets().forEach(bench::hide);
    this.exercise = bench.inPool(() -> new Exercise(assignment.problem(), bench, dryRun));
    this.book = new Gradebook(exercise);
    try {
      this.testsHash = exercise.problem().testsHash();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    for (Submission submission : assignment.submissions()) {
      TestFolder own = submission.folder();
      // A class without an owner has that of the tests.
      folders.put(
          submission.name(),
          own.owner() != null
              ? own
              : new TestFolder(
                  own.path(), exercise.read().folder().owner(), own.known(), own.describedBy()));
    }
    for (Testset.Fault fault : assignment.roster().faults()) {
      addFault(
          FileResult.invalid(
              fault.path(),
              TestFolder.ROOT,
              exercise.problem().name(),
              fault.cause().diagnostic()));
    }
    exercise.faults().forEach(this::addFault);
  }

  private void addFault(FileResult row) {
    String path = row.path();
    while (folders.containsKey(path)) {
      path += " (test)";
    }
    faults.put(
        path,
        FileResult.of(
            path,
            row.folder(),
            row.problem(),
            new Subject.Program(null, null, null, null),
            row.first()));
  }

  @Override
  public JobInfo info() {
    return new JobInfo(
        "grade",
        assignment.inputs(),
        assignment.root(),
        List.of(),
        new Vocabulary(
            "submission",
            faults.isEmpty() ? "submission" : "result",
            "the submission's",
            "the answer file's",
            ADVICE));
  }

  @Override
  public List<Table<?>> tables() {
    return Stream.concat(book.tables().stream(), Stream.of(Tables.VERDICTS)).toList();
  }

  @Override
  public void plan(Plan<Grade> plan) {
    bench.warningsTo(plan::warn);
    exercise.read().warnings().forEach(plan::warn);
    assignment.skipped().forEach(plan::skipped);
    for (Submission submission : assignment.submissions()) {
      plan.add(
          new Task<>() {
            @Override
            public Grade run() {
              return grade(submission, plan);
            }

            @Override
            public long weight() {
              return 1;
            }

            @Override
            public long heapBytes() {
              return (long) HEAP_BYTES_PER_TEST * exercise.read().tests().size();
            }
          });
    }
  }

  /** Whatever goes wrong is this submission's result, and no other's. */
  private Grade grade(Submission submission, Plan<Grade> plan) {
    String name = submission.name();
    try {
      return exercise.grade(
          name,
          ChosenProgram.among(
              ChosenProgram.all(
                  assignment.roster().files().read(submission.entry(), submission.headers()),
                  bench.languages())));
    } catch (NoProgramException e) {
      return Grade.ofNoProgram(
          name, new Unbuilt(ErrorCode.NO_PROGRAM, String.valueOf(e.getMessage())));
    } catch (IOException e) {
      return Grade.ofNoProgram(name, Unbuilt.of(e));
    } catch (CommandException e) {
      throw e;
    } catch (RuntimeException | OutOfMemoryError | StackOverflowError e) {
      plan.fault(name, e);
      return Grade.ofNoProgram(
          name,
          new Unbuilt(ErrorCode.JUDGE_ERROR, "nightsolve failed on it; the log has the trace"));
    }
  }

  @Override
  public void record(Grade grade, JobOutput output) throws IOException {
    addRows(faults.headMap(grade.name()), output);
    output.add(
        FileResult.of(
            grade.name(),
            Objects.requireNonNull(folders.get(grade.name())),
            exercise.problem().name(),
            new Subject.Program(null, grade.program().sha256(), grade.score(), testsHash),
            grade.outcome()));
    for (TestRun line : grade.lines()) {
      output.write(Tables.VERDICTS, line);
    }
    book.add(grade, output);
    feedback.write(exercise, grade, output);
    if (assignment.submissions().size() == 1) {
      Stream.concat(book.lines().stream(), RunText.details(grade).stream()).forEach(output::print);
    }
  }

  private static void addRows(Map<String, FileResult> rows, JobOutput output) throws IOException {
    for (FileResult row : rows.values()) {
      output.add(row);
    }
    rows.clear();
  }

  @Override
  public void finish(JobOutput output) throws IOException {
    addRows(faults, output);
    output.usesTests(exercise.read().tests(), assignment::leavesOutTest);
    assignment.roster().notes().forEach(output::note);
    book.finish(output);
    bench.finish(output);
    if (assignment.submissions().size() > 1) {
      book.lines().forEach(output::print);
    }
  }

  @Override
  public void published() {
    bench.published();
  }

  @Override
  public void dryRun(Consumer<List<String>> lines) {
    assignment.dryRun(lines);
  }

  @Override
  public boolean leavesOut(String path) {
    return assignment.leavesOut(path);
  }

  @Override
  public void close() {
    assignment.close();
  }
}
