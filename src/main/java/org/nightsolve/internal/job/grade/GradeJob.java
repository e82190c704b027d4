package org.nightsolve.internal.job.grade;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.nightsolve.internal.base.Parallel;
import org.nightsolve.internal.base.PathOrder;
import org.nightsolve.internal.base.Words;
import org.nightsolve.internal.batch.Job;
import org.nightsolve.internal.batch.JobOutput;
import org.nightsolve.internal.batch.Plan;
import org.nightsolve.internal.batch.Task;
import org.nightsolve.internal.format.folder.Testset;
import org.nightsolve.internal.job.Bench;
import org.nightsolve.internal.job.RunText;
import org.nightsolve.internal.report.Tables;
import org.nightsolve.internal.row.FileResult;
import org.nightsolve.internal.row.Status;
import org.nightsolve.internal.row.Subject;
import org.nightsolve.internal.row.Table;
import org.nightsolve.internal.row.TestFolder;
import org.nightsolve.internal.row.TestRun;
import org.nightsolve.internal.store.JobInfo;
import org.nightsolve.internal.store.Vocabulary;

/** Runs every submission on every test, and keeps the gradebook. */
public final class GradeJob implements Job<StudentGrades> {
  /** About what a judgement with its excerpts takes. */
  private static final int HEAP_BYTES_PER_TEST = 2048;

  private static final int MAX_TESTS_LISTED = 20;

  private static final Map<Status, String> ADVICE =
      Map.of(
          Status.MISMATCH,
              "verdicts.csv says where each output differs; feedback/ is for the students.",
          Status.TIMEOUT, "If right solutions need longer, raise --time-limit.",
          Status.INVALID, "Mend the file, and grade again; until then nobody has a score.",
          Status.ERROR,
              "verdicts.csv has each cause; if a score is empty, grades.csv says what to do.");

  private final Assignment assignment;
  private final Bench bench;
  private final List<Exercise> exercises;
  private final Marker marker;
  private final Gradebook book;
  private final ClassView view;
  private final Feedback feedback;

  /** The rows of unusable files that are still to be put between those of the submissions. */
  private final NavigableMap<String, FileResult> faults = new TreeMap<>(PathOrder::compare);

  /** Builds the problems' own programs, unless this is a dry run. The job closes the assignment. */
  public GradeJob(Assignment assignment, Bench bench, boolean dryRun) {
    this.assignment = assignment;
    this.bench = bench;
    assignment.secrets().forEach(bench::hide);
    Starter starter = new Starter(assignment.options().starter(), bench.languages());
    this.exercises =
        bench.inPool(
            () ->
                Parallel.map(
                    assignment.problems(), problem -> new Exercise(problem, bench, dryRun)));
    this.marker = new Marker(exercises, assignment, bench.languages(), starter);
    this.book = new Gradebook(exercises, assignment.options().several());
    this.view = new ClassView(exercises, book);
    this.feedback = new Feedback(assignment.options().several());
    for (Testset.Fault fault : assignment.roster().faults()) {
      addFault(fault.row(TestFolder.ROOT, exercises.get(0).problem().name()));
    }
    exercises.forEach(exercise -> exercise.faults().forEach(this::addFault));
  }

  private void addFault(FileResult row) {
    boolean taken =
        assignment.submissions().stream()
            .anyMatch(
                submission ->
                    exercises.stream()
                        .anyMatch(
                            exercise -> marker.rowName(submission, exercise).equals(row.path())));
    String path = row.path() + (taken ? " (test)" : "");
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
            faults.isEmpty() && !assignment.options().several() ? "submission" : "result",
            "the submission's",
            "the answer file's",
            ADVICE));
  }

  @Override
  public List<Table<?>> tables() {
    return Stream.concat(book.tables().stream(), Stream.of(view.table(), Tables.VERDICTS)).toList();
  }

  @Override
  public void plan(Plan<StudentGrades> plan) {
    bench.warningsTo(plan::warn);
    assignment.problems().stream()
        .flatMap(problem -> problem.warnings().stream())
        .distinct()
        .forEach(plan::warn);
    assignment.skipped().forEach(plan::skipped);
    for (Submission submission : assignment.submissions()) {
      plan.add(
          new Task<>() {
            @Override
            public StudentGrades run() {
              return marker.grade(submission, plan);
            }

            @Override
            public long weight() {
              return 1;
            }

            @Override
            public long heapBytes() {
              return (long) HEAP_BYTES_PER_TEST * book.tests().size();
            }
          });
    }
  }

  @Override
  public void record(StudentGrades student, JobOutput output) throws IOException {
    TestFolder own = student.submission().folder();
    for (Grade grade : student.grades()) {
      Exercise exercise = grade.exercise();
      addRows(faults.headMap(grade.name()), output);
      // A class without an owner has that of the tests.
      TestFolder folder =
          own.owner() != null
              ? own
              : new TestFolder(
                  own.path(), exercise.read().folder().owner(), own.known(), own.describedBy());
      output.add(
          FileResult.of(
              grade.name(),
              folder,
              exercise.problem().name(),
              new Subject.Program(
                  null, grade.program().sha256(), grade.score(), exercise.testsHash()),
              grade.outcome()));
      for (TestRun line : grade.lines()) {
        output.write(Tables.VERDICTS, line);
      }
    }
    book.add(student, feedback.write(student, book.fullScore(), output), output);
    view.add(student);
    if (assignment.submissions().size() == 1) {
      Stream.concat(
              view.lines().stream(),
              student.grades().stream()
                  .flatMap(grade -> RunText.details(grade.lines(), MAX_TESTS_LISTED).stream()))
          .forEach(output::print);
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
    output.usesTests(
        assignment.problems().stream().flatMap(problem -> problem.tests().stream()).toList(),
        assignment::leavesOutTest);
    book.finish(output);
    view.finish(output);
    assignment.roster().notes().forEach(output::note);
    bench.finish(output);
    if (assignment.submissions().size() > 1) {
      view.lines().forEach(output::print);
    }
    warnIfItHidesTheClass(output);
  }

  private void warnIfItHidesTheClass(JobOutput output) {
    String[] before = assignment.options().output().resolve("latest/feedback").toFile().list();
    int now = assignment.submissions().size();
    if (assignment.isPart() && !bench.isPreview() && before != null && before.length > now) {
      output.warn(
          "latest/grades.csv now holds "
              + Words.count(now, "submission")
              + ", where the run before had "
              + before.length
              + "; --preview grades a part of the class and leaves its gradebook alone");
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
