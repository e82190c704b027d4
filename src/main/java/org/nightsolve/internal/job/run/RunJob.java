package org.nightsolve.internal.job.run;

import java.io.IOException;
import java.util.Map;
import org.nightsolve.internal.batch.JobOutput;
import org.nightsolve.internal.batch.Plan;
import org.nightsolve.internal.builtin.catalog.ParsedFile;
import org.nightsolve.internal.builtin.catalog.SolvedFile;
import org.nightsolve.internal.job.AnswerWriter;
import org.nightsolve.internal.job.folders.AnswerFileCheck;
import org.nightsolve.internal.job.folders.InputFolders;
import org.nightsolve.internal.job.folders.TestFolderJob;
import org.nightsolve.internal.job.folders.TestReader;
import org.nightsolve.internal.job.folders.TestTask;
import org.nightsolve.internal.problem.Tolerance;
import org.nightsolve.internal.row.FileResult;
import org.nightsolve.internal.row.InvalidInputException;
import org.nightsolve.internal.row.Status;
import org.nightsolve.internal.store.JobInfo;
import org.nightsolve.internal.store.Vocabulary;

/** Solves each test, and checks its answer file. */
public final class RunJob extends TestFolderJob<FileResult> {
  private static final Vocabulary VOCABULARY =
      new Vocabulary(
          "file",
          "case",
          "nightsolve's",
          "the answer file's",
          Map.of(
              Status.MISMATCH,
              "'nightsolve explain FILE' shows how nightsolve got its answer; if that holds,"
                  + " correct the answer file.",
              Status.INVALID,
              InputFolders.ADVICE_IF_INVALID,
              Status.TIMEOUT,
              "Raise --timeout, or check the drive.",
              Status.ERROR,
              "Report it, with the file and the trace from the log."));

  private final Tolerance tolerance;
  final boolean requireAnswers;
  final boolean writeAnswers;
  final AnswerWriter writer = new AnswerWriter();

  public RunJob(
      InputFolders folders, Tolerance tolerance, boolean requireAnswers, boolean writeAnswers) {
    super(folders);
    this.tolerance = tolerance;
    this.requireAnswers = requireAnswers;
    this.writeAnswers = writeAnswers;
  }

  @Override
  public JobInfo info() {
    return folders.describe("run", VOCABULARY);
  }

  @Override
  public void plan(Plan<FileResult> plan) {
    folders.plan(plan, TestTask.Work.ofRows(reader -> check(reader, plan)));
  }

  @Override
  public void record(FileResult file, JobOutput output) throws IOException {
    output.add(folders.review(file, output));
  }

  @Override
  public void finish(JobOutput output) {
    finish(
        output,
        " If they lie with their problems' solutions, --solutions would run those on them.");
  }

  void finish(JobOutput output, String adviceIfSetAside) {
    mismatches.draw(output);
    writer.warnings().forEach(output::warn);
    folders.finish(output, adviceIfSetAside);
  }

  FileResult check(TestReader reader, Plan<?> plan) throws InvalidInputException {
    ParsedFile parsed = reader.parse(reader.read());
    boolean unanswered = reader.test().answer() == null;
    if (requireAnswers && unanswered) {
      throw InvalidInputException.missingAnswer();
    }
    SolvedFile solved = reader.solve(parsed);
    if (writeAnswers && unanswered) {
      writer
          .write(reader, solved)
          .ifPresent(
              reason -> plan.log("no answer file for " + reader.test().path() + ": " + reason));
    }
    FileResult file = reader.result(AnswerFileCheck.outcomes(reader, solved, tolerance));
    mismatches.offer(reader.test(), file, parsed);
    return file;
  }

  InputFolders folders() {
    return folders;
  }
}
