package org.nightsolve.internal.job.grade;

import java.io.IOException;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.base.PathOrder;
import org.nightsolve.internal.batch.Job;
import org.nightsolve.internal.batch.JobOutput;
import org.nightsolve.internal.batch.Plan;
import org.nightsolve.internal.batch.Task;
import org.nightsolve.internal.exec.Engine;
import org.nightsolve.internal.exec.RunLimits;
import org.nightsolve.internal.report.Tables;
import org.nightsolve.internal.row.Answer;
import org.nightsolve.internal.row.Diagnostic;
import org.nightsolve.internal.row.ErrorCode;
import org.nightsolve.internal.row.FileResult;
import org.nightsolve.internal.row.Judgement;
import org.nightsolve.internal.row.Outcome;
import org.nightsolve.internal.row.Status;
import org.nightsolve.internal.row.Subject;
import org.nightsolve.internal.row.Table;
import org.nightsolve.internal.row.TestFolder;
import org.nightsolve.internal.row.TestRun;
import org.nightsolve.internal.row.Verdict;
import org.nightsolve.internal.store.JobInfo;
import org.nightsolve.internal.store.Vocabulary;
import org.nightsolve.internal.verdict.Checker;
import org.nightsolve.internal.verdict.Judge;

/** Runs every submission on every test, and keeps the gradebook. */
public final class GradeJob implements Job<Attempt> {
  /** About what a judgement with its excerpts takes. */
  private static final int HEAP_BYTES_PER_TEST = 2048;

  private static final int MIN_FOR_SUSPICION = 3;
  private static final Answer ACCEPTED = Answer.of(Verdict.AC.name());
  private static final Map<Status, String> ADVICE =
      Map.of(
          Status.MISMATCH,
              "verdicts.csv says where each output differs; feedback/ is for the students.",
          Status.TIMEOUT, "If right solutions need longer, raise --time-limit.",
          Status.INVALID, "Mend the test, and grade again; until then no score counts it.",
          Status.ERROR,
              "Where grades.csv has no score, look at the submission before you give one.");

  private final Assignment assignment;
  private final Grader grader;
  private final boolean incremental;
  private final Map<String, @Nullable Object> options;
  private final Gradebook book;
  private final Feedback feedback;
  private final Map<String, TestFolder> folders;

  /** The rows of unusable tests that are still to be put between those of the submissions. */
  private final NavigableMap<String, FileResult> unusable = new TreeMap<>(PathOrder::compare);

  /**
   * Takes over the assignment and the engine, and closes them.
   *
   * @param options as the run is to record them
   */
  public GradeJob(
      Assignment assignment,
      Engine engine,
      Checker checker,
      RunLimits limits,
      boolean incremental,
      Map<String, @Nullable Object> options) {
    TestSet tests = assignment.tests();
    this.assignment = assignment;
    this.grader =
        new Grader(engine, new Judge(checker), limits, tests, assignment.notSubmissions());
    this.incremental = incremental;
    this.options = options;
    this.book = new Gradebook(tests);
    this.feedback = new Feedback(tests, limits);
    this.folders = assignment.folders();
    Set<String> taken = new HashSet<>(folders.keySet());
    for (FileResult row : assignment.invalidRows()) {
      String path = row.path();
      while (!taken.add(path)) {
        path += " (test)";
      }
      unusable.put(path, result(path, row.folder(), null, null, row.outcomes().get(0)));
    }
  }

  @Override
  public JobInfo info() {
    String row = assignment.tests().unusable().isEmpty() ? "submission" : "result";
    return new JobInfo(
        "grade",
        assignment.inputs(),
        assignment.root(),
        options,
        List.of(),
        new Vocabulary("submission", row, "the submission's", "the answer file's", ADVICE));
  }

  @Override
  public List<Table<?>> tables() {
    return Stream.concat(book.tables().stream(), Stream.of(Tables.VERDICTS)).toList();
  }

  @Override
  public void plan(Plan<Attempt> plan) {
    grader.engine().noticesTo(plan::warn);
    assignment.skipped().forEach(plan::skipped);
    assignment.inputs().forEach(path -> grader.engine().hide(Path.of(path)));
    assignment.notSubmissions().forEach(grader.engine()::hide);
    for (Submission submission : assignment.submissions()) {
      Map<String, Judgement> recalled = incremental ? plan.recall(submission.name()) : Map.of();
      plan.add(
          new Task<>() {
            @Override
            public Attempt run() {
              return grader.grade(
                  submission, recalled, fault -> plan.fault(submission.name(), fault));
            }

            @Override
            public long heapBytes() {
              return (long) HEAP_BYTES_PER_TEST * assignment.tests().scored().size();
            }
          });
    }
  }

  @Override
  public void record(Attempt attempt, JobOutput output) throws IOException {
    addRows(unusable.headMap(attempt.name()), output);
    Grade grade = Grade.of(attempt, assignment.tests());
    TestFolder folder = Objects.requireNonNull(folders.get(attempt.name()));
    output.add(result(attempt.name(), folder, attempt.sha256(), grade.score(), outcome(attempt)));
    for (TestRun run : attempt.runs()) {
      output.write(Tables.VERDICTS, run);
    }
    output.remember(attempt.name(), attempt.byKey());
    book.add(grade, output);
    feedback.write(attempt, grade, output);
    if (assignment.submissions().size() == 1) {
      ConsoleTable.ofOne(attempt, book).forEach(output::print);
    }
  }

  private static void addRows(Map<String, FileResult> rows, JobOutput output) throws IOException {
    for (FileResult row : rows.values()) {
      output.add(row);
    }
    rows.clear();
  }

  private FileResult result(
      String path,
      TestFolder folder,
      @Nullable String sha256,
      @Nullable BigDecimal score,
      Outcome outcome) {
    return FileResult.of(
        path, folder, assignment.name(), new Subject.Program(null, sha256, score, null), outcome);
  }

  private static Outcome outcome(Attempt attempt) {
    Verdict verdict = attempt.verdict();
    ErrorCode code = attempt.code() != null ? attempt.code() : verdict.code();
    String message = attempt.message();
    return new Outcome(
        Outcome.ABSENT,
        verdict.status(),
        Answer.of(verdict.name()),
        ACCEPTED,
        message.isEmpty() ? null : Diagnostic.of(code, message),
        Outcome.ABSENT,
        Outcome.ABSENT);
  }

  @Override
  public void finish(JobOutput output) throws IOException {
    addRows(unusable, output);
    output.usesTests(
        assignment.tests().scored().stream()
            .map(
                test ->
                    new FileResult(
                        test.path(),
                        test.folder(),
                        assignment.name(),
                        new Subject.Test(null, test.inputHash(), test.answerPath(), null, null),
                        List.of(),
                        List.of()))
            .toList(),
        assignment::leavesOutTest);
    book.finish(output);
    new PageSections(book).all().forEach(output::section);
    if (book.grades().size() > 1) {
      ConsoleTable.ofClass(book).forEach(output::print);
    }
    notes().forEach(output::note);
  }

  /** What the staff should know before they pass the scores on. */
  private List<String> notes() {
    TestSet tests = assignment.tests();
    List<String> notes = new ArrayList<>(assignment.notes());
    List<BigDecimal> scores = book.scores();
    if (scores.size() > 1) {
      BigDecimal mean =
          scores.stream()
              .reduce(BigDecimal.ZERO, BigDecimal::add)
              .divide(BigDecimal.valueOf(scores.size()), 2, RoundingMode.HALF_UP);
      notes.add(
          "The mean score is "
              + mean.toPlainString()
              + " of "
              + tests.fullScore().toPlainString()
              + ".");
    }
    List<String> unscored =
        book.grades().stream().filter(grade -> grade.score() == null).map(Grade::name).toList();
    if (!unscored.isEmpty()) {
      notes.add("No score yet, until someone has looked: " + SubmissionFiles.some(unscored) + ".");
    }
    if (!tests.unusable().isEmpty()) {
      notes.add(
          "The scores leave out what is invalid among the tests: "
              + SubmissionFiles.some(tests.unusable().stream().map(FileResult::path).toList())
              + ".");
    }
    List<String> worthless =
        tests.scored().stream()
            .filter(test -> test.points().isEmpty() && !test.isSample())
            .map(ScoredTest::path)
            .toList();
    if (!tests.groups().isEmpty() && !worthless.isEmpty()) {
      notes.add(
          "In no folder with points, and so worth nothing: "
              + SubmissionFiles.some(worthless)
              + ".");
    }
    List<String> failedByAll =
        book.mostFailedFirst().stream()
            .filter(test -> test.count(Verdict.AC) == 0)
            .map(Gradebook.TestResults::path)
            .toList();
    if (book.ran() >= MIN_FOR_SUSPICION && !failedByAll.isEmpty()) {
      notes.add(
          "Nobody passes "
              + SubmissionFiles.some(failedByAll)
              + "; check the answer files and the limits.");
    }
    return notes;
  }

  @Override
  public void dryRun(Consumer<List<String>> lines) {
    for (Submission submission : assignment.submissions()) {
      lines.accept(List.of(submission.name(), "submission"));
    }
    for (ScoredTest test : assignment.tests().scored()) {
      lines.accept(List.of(test.path(), test.isSample() ? "sample" : "test"));
    }
    for (FileResult row : assignment.tests().unusable()) {
      Outcome invalid = row.outcomes().get(0);
      lines.accept(
          List.of(row.path(), String.valueOf(invalid.code()), String.valueOf(invalid.message())));
    }
    assignment
        .skipped()
        .forEach(file -> lines.accept(List.of(file.path(), "skipped", file.reason())));
  }

  @Override
  public boolean leavesOut(String path) {
    return assignment.leavesOut(path);
  }

  @Override
  public void close() {
    grader.engine().close();
    assignment.close();
  }
}
