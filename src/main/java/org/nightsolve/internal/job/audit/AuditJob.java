package org.nightsolve.internal.job.audit;

import java.io.IOException;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.base.Deadline;
import org.nightsolve.internal.base.Words;
import org.nightsolve.internal.batch.JobOutput;
import org.nightsolve.internal.batch.Plan;
import org.nightsolve.internal.builtin.BuiltinProblem;
import org.nightsolve.internal.builtin.PlainText;
import org.nightsolve.internal.builtin.catalog.Catalog;
import org.nightsolve.internal.builtin.catalog.ParsedFile;
import org.nightsolve.internal.builtin.catalog.SolvedFile;
import org.nightsolve.internal.job.folders.AnswerFileCheck;
import org.nightsolve.internal.job.folders.InputFolders;
import org.nightsolve.internal.job.folders.TestFolderJob;
import org.nightsolve.internal.job.folders.TestReader;
import org.nightsolve.internal.job.folders.TestTask;
import org.nightsolve.internal.problem.Tolerance;
import org.nightsolve.internal.row.FileResult;
import org.nightsolve.internal.row.InvalidInputException;
import org.nightsolve.internal.row.Outcome;
import org.nightsolve.internal.row.ProblemBy;
import org.nightsolve.internal.row.Status;
import org.nightsolve.internal.row.Table;
import org.nightsolve.internal.store.JobInfo;
import org.nightsolve.internal.store.Vocabulary;

/** Checks each file's form and answer, and the whole set's strength. It may also repair a copy. */
public final class AuditJob extends TestFolderJob<FileAudit> {
  private static final Vocabulary VOCABULARY =
      new Vocabulary(
          "file",
          "test",
          "nightsolve's",
          "the answer file's",
          Map.of(
              Status.MISMATCH,
              "'nightsolve explain FILE' shows how nightsolve got its answer; --repair DIR writes a"
                  + " copy with that answer.",
              Status.INVALID,
              "Mend the file where its message points. --repair DIR writes a copy in plain form,"
                  + " without duplicates and unusable files.",
              Status.TIMEOUT,
              "Raise --timeout, or check the drive.",
              Status.ERROR,
              "Report it, with the file and the trace from the log."));

  private final Tolerance tolerance;
  private final boolean requireAnswers;
  private final @Nullable Repair repair;
  private final Map<String, Coverage> coverage = new HashMap<>();
  private final Set<String> problemsSeen = new HashSet<>();
  private final Duplicates duplicates = new Duplicates();
  private long unanswered;

  public AuditJob(
      InputFolders folders, Tolerance tolerance, boolean requireAnswers, @Nullable Repair repair) {
    super(folders);
    this.tolerance = tolerance;
    this.requireAnswers = requireAnswers;
    this.repair = repair;
    for (BuiltinProblem problem : Catalog.PROBLEMS) {
      coverage.put(problem.id(), new Coverage(problem, tolerance));
    }
  }

  @Override
  public JobInfo info() {
    return folders.describe("audit", VOCABULARY);
  }

  @Override
  public List<Table<?>> tables() {
    return List.of(Checklist.TABLE);
  }

  @Override
  public void plan(Plan<FileAudit> plan) {
    folders.plan(
        plan,
        new TestTask.Work<>(
            this::audit, FileAudit::unusable, FileAudit::file, true, FileAudit::keptBytes));
  }

  @Override
  public void record(FileAudit result, JobOutput output) throws IOException {
    FileResult file = folders.review(result.file(), output);
    FileAudit.Usable usable = file.equals(result.file()) ? result.usable() : null;
    Optional<String> first =
        usable == null ? Optional.empty() : duplicates.earlier(usable.digest(), file.path());
    output.add(
        first
            .map(path -> file.withOutcomes(List.of(FileRow.asDuplicateOf(path, file))))
            .orElse(file));
    if (file.isSetAside()) {
      return;
    }
    // A stray file that only looks like some problem's does not bring in that problem's checklist.
    if (usable != null || file.test().problemBy() != ProblemBy.CONTENT) {
      problemsSeen.add(file.problem());
    }
    if (usable != null && first.isEmpty()) {
      coverageOf(file.problem()).record(file.path(), usable.gapsClosed());
      unanswered += file.outcomes().get(0).status() == Status.SOLVED ? 1 : 0;
    }
    if (repair != null && usable != null && first.isEmpty() && usable.copy() != null) {
      repair.keep(file, usable.copy());
    } else if (repair != null) {
      repair.leaveOut();
    }
  }

  @Override
  public void finish(JobOutput output) throws IOException {
    List<Coverage> seen =
        Catalog.ids().stream().filter(problemsSeen::contains).map(this::coverageOf).toList();
    Checklist.report(seen, output);
    mismatches.draw(output);
    folders.finish(output, "");
    if (unanswered > 0) {
      output.note(
          "No answer file was found for "
              + Words.count(unanswered, "test")
              + "; --require-answers makes that a failure.");
    }
    if (repair != null) {
      seen.forEach(repair::closeGaps);
      output.note(repair.finish());
    }
  }

  @Override
  public void close() {
    if (repair != null) {
      repair.close();
    }
    super.close();
  }

  private FileAudit audit(TestReader reader) throws InvalidInputException {
    Deadline deadline = Deadline.after(folders.timeout());
    byte[] bytes = reader.read();
    ParsedFile parsed = reader.parse(bytes);
    FileRow.requireJudgesLimits(parsed.warnings());
    SolvedFile solved = reader.solve(parsed);
    FileRow.requireJudgesLimits(solved.warnings());
    PlainTest test = new PlainTest(PlainText.of(parsed.problem(), parsed.cases()), solved);
    List<Outcome> cases = AnswerFileCheck.outcomes(reader, solved, tolerance);
    mismatches.offer(reader.test(), reader.result(cases), parsed);
    // Only its own answer file shows that a list of numbers is the guessed problem's, and not
    // another's.
    boolean doubtful =
        reader.isGuess()
            && Catalog.isLastResort(parsed.problem())
            && cases.get(0).status() != Status.PASS;
    return new FileAudit(
        reader.result(List.of(FileRow.of(reader, bytes, test, cases, requireAnswers))),
        new FileAudit.Usable(
            Duplicates.digest(test),
            doubtful
                ? new BitSet()
                : coverageOf(parsed.problem().id()).gapsClosedBy(test, deadline),
            repair == null || doubtful || !reader.test().input().isQuotable() ? null : test));
  }

  private Coverage coverageOf(String problem) {
    return Objects.requireNonNull(coverage.get(problem));
  }
}
