package org.nightsolve.internal.job.judge;

import java.io.IOException;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.batch.Job;
import org.nightsolve.internal.batch.JobOutput;
import org.nightsolve.internal.batch.Plan;
import org.nightsolve.internal.catalog.ParsedFile;
import org.nightsolve.internal.catalog.SolvedFile;
import org.nightsolve.internal.job.builtin.Mismatches;
import org.nightsolve.internal.job.builtin.TestCaseReader;
import org.nightsolve.internal.job.builtin.TestCaseTask;
import org.nightsolve.internal.job.builtin.TestFolders;
import org.nightsolve.internal.judge.Tolerance;
import org.nightsolve.internal.model.FileResult;
import org.nightsolve.internal.model.JobInfo;
import org.nightsolve.internal.model.Status;
import org.nightsolve.internal.model.Vocabulary;
import org.nightsolve.internal.parse.InvalidInputException;
import org.nightsolve.internal.problem.PlainText;

/** Runs one submission on each test case, and checks its output against nightsolve's answers. */
public final class JudgeJob implements Job<FileResult> {
  private static final Vocabulary VOCABULARY =
      new Vocabulary(
          "file",
          "case",
          "the program's",
          "nightsolve's",
          Map.of(
              Status.MISMATCH,
              "'nightsolve explain FILE' shows how nightsolve got its answer; 'nightsolve hunt'"
                  + " finds a smaller test.",
              Status.INVALID,
              TestFolders.ADVICE_IF_INVALID,
              Status.TIMEOUT,
              "Make the program faster, or give it longer.",
              Status.ERROR,
              "Run the program on the file by hand."));

  private final TestFolders folders;
  private final ShellProgram program;
  private final Map<String, @Nullable Object> options;
  private final boolean requireAnswers;
  private final Mismatches mismatches = new Mismatches();

  public JudgeJob(
      TestFolders folders,
      String command,
      Tolerance tolerance,
      Duration timeout,
      boolean requireAnswers) {
    this.folders = folders;
    this.program = new ShellProgram(command, tolerance, timeout);
    this.requireAnswers = requireAnswers;
    this.options =
        Map.of(
            "program",
            command,
            "timeout",
            BigDecimal.valueOf(timeout.toNanos(), 9).stripTrailingZeros(),
            "tolerance",
            tolerance.relative(),
            "require-answers",
            requireAnswers,
            "write-answers",
            false);
  }

  @Override
  public JobInfo info() {
    return folders.describe("judge", options, VOCABULARY);
  }

  @Override
  public void plan(Plan<FileResult> plan) {
    folders.plan(plan, new TestCaseTask.Work<>(this::judge, file -> file, file -> file, false));
  }

  @Override
  public void record(FileResult file, JobOutput output) throws IOException {
    folders.record(file, output);
  }

  @Override
  public void finish(JobOutput output) {
    mismatches.draw(output);
    folders.finish(output);
  }

  @Override
  public void close() {
    folders.close();
  }

  @Override
  public void dryRun(Consumer<List<String>> lines) {
    folders.dryRun(lines);
  }

  @Override
  public boolean leavesOut(String path) {
    return folders.leavesOut(path);
  }

  private FileResult judge(TestCaseReader reader) throws InvalidInputException {
    reader.ignoreAnswerFile();
    ParsedFile parsed = reader.parse(reader.read());
    if (requireAnswers && reader.test().answer() == null) {
      throw InvalidInputException.missingAnswer();
    }
    SolvedFile solved = reader.solve(parsed);
    FileResult file =
        reader.result(
            program.judge(
                PlainText.of(parsed.problem(), parsed.cases()), solved, program.timeout()));
    mismatches.offer(file, parsed);
    return file;
  }
}
