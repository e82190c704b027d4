package org.nightsolve.internal.job.judge;

import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.base.Words;
import org.nightsolve.internal.batch.JobOutput;
import org.nightsolve.internal.batch.Plan;
import org.nightsolve.internal.builtin.PlainText;
import org.nightsolve.internal.builtin.catalog.ParsedFile;
import org.nightsolve.internal.builtin.catalog.SolvedFile;
import org.nightsolve.internal.builtin.parse.Warning;
import org.nightsolve.internal.exec.Build;
import org.nightsolve.internal.exec.Engine;
import org.nightsolve.internal.exec.Program;
import org.nightsolve.internal.exec.RunLimits;
import org.nightsolve.internal.job.folders.InputFolders;
import org.nightsolve.internal.job.folders.TestCaseReader;
import org.nightsolve.internal.job.folders.TestCaseTask;
import org.nightsolve.internal.job.folders.TestFolderJob;
import org.nightsolve.internal.report.Tables;
import org.nightsolve.internal.row.Diagnostic;
import org.nightsolve.internal.row.ErrorCode;
import org.nightsolve.internal.row.FileResult;
import org.nightsolve.internal.row.InvalidInputException;
import org.nightsolve.internal.row.Judgement;
import org.nightsolve.internal.row.Outcome;
import org.nightsolve.internal.row.Status;
import org.nightsolve.internal.row.Table;
import org.nightsolve.internal.row.TestRun;
import org.nightsolve.internal.row.Verdict;
import org.nightsolve.internal.store.JobInfo;
import org.nightsolve.internal.store.Vocabulary;
import org.nightsolve.internal.verdict.SolverChecker;
import org.nightsolve.internal.verdict.TestedProgram;

/** Runs one submission on each test case, and checks its output against nightsolve's answers. */
public final class JudgeJob extends TestFolderJob<JudgeJob.Judged> {

  /**
   * What to judge, and how. Either the command or the source is given.
   *
   * @param limits whose output limit is replaced by one that fits each file
   */
  public record Options(
      @Nullable String command,
      @Nullable Path source,
      RunLimits limits,
      SolverChecker.Rules rules,
      boolean requireAnswers,
      boolean withinLimits,
      int threads) {}

  /** A file's rows, and the verdict if the program ran on it. */
  public record Judged(FileResult file, @Nullable Judgement judgement) {}

  private static final Vocabulary VOCABULARY =
      new Vocabulary(
          "file",
          "case",
          "the program's",
          "nightsolve's",
          Map.of(
              Status.MISMATCH,
              "'nightsolve explain FILE' shows how nightsolve got its answer; 'nightsolve hunt"
                  + " --from FILE' finds a smaller test.",
              Status.INVALID,
              InputFolders.ADVICE_IF_INVALID,
              Status.TIMEOUT,
              "Make the program faster, or give it longer.",
              Status.ERROR,
              "Mend what the message names, or run the program on the file by hand."));

  private final Engine engine;
  private final Options options;
  private final AtomicLong beyondLimits = new AtomicLong();
  private volatile Build.@Nullable Failure compileError;

  /** The job closes the engine. */
  public JudgeJob(InputFolders folders, Engine engine, Options options) {
    super(folders);
    this.engine = engine;
    this.options = options;
  }

  @Override
  public JobInfo info() {
    RunLimits limits = options.limits();
    Map<String, @Nullable Object> stored = new LinkedHashMap<>();
    stored.put("program", options.command());
    stored.put("source", options.source());
    stored.put("timeout", limits.wallOrDefault());
    stored.put("time-limit", limits.cpu());
    stored.put("memory-limit", limits.memoryMib());
    stored.put("compare", options.rules().mode());
    stored.put("tolerance", options.rules().towers().relative());
    stored.put("within-limits", options.withinLimits());
    stored.put("require-answers", options.requireAnswers());
    stored.put("write-answers", false);
    return folders.describe("judge", stored, VOCABULARY);
  }

  @Override
  public List<Table<?>> tables() {
    return List.of(Tables.FAILURES, Tables.CHANGES, Tables.RESULTS, Tables.VERDICTS);
  }

  @Override
  public void plan(Plan<Judged> plan) {
    engine.noticesTo(plan::warn);
    TestedProgram submission = submission();
    folders.plan(
        plan,
        new TestCaseTask.Work<>(
            reader -> judge(reader, submission),
            file -> new Judged(file, null),
            Judged::file,
            false));
  }

  /** Null if it does not compile. */
  private @Nullable TestedProgram submission() {
    if (options.command() != null) {
      return TestedProgram.of(engine, options.command(), options.threads());
    }
    Build build = engine.build(Objects.requireNonNull(options.source()));
    if (build instanceof Program program) {
      return TestedProgram.of(program);
    }
    compileError = (Build.Failure) build;
    return null;
  }

  private Judged judge(TestCaseReader reader, @Nullable TestedProgram submission)
      throws InvalidInputException {
    reader.ignoreAnswerFile();
    ParsedFile parsed = reader.parse(reader.read());
    if (options.requireAnswers() && reader.test().answer() == null) {
      throw InvalidInputException.missingAnswer();
    }
    SolvedFile solved = reader.solve(parsed);
    boolean beyond =
        solved.warnings().stream()
            .anyMatch(warning -> warning.kind() == Warning.Kind.BEYOND_JUDGE_LIMITS);
    if (beyond && options.withinLimits()) {
      beyondLimits.incrementAndGet();
      return new Judged(reader.setAside("it is beyond the judge's limits"), null);
    } else if (submission == null) {
      Diagnostic cause =
          Diagnostic.of(
              ErrorCode.COMPILE_ERROR,
              "the program does not compile: "
                  + Build.firstError(Objects.requireNonNull(compileError).message()));
      return new Judged(reader.result(List.of(Outcome.ofFile(Status.ERROR, cause))), null);
    }
    SolverChecker checker = new SolverChecker(parsed.problem(), solved.answers(), options.rules());
    Judgement judgement =
        submission.judge(
            checker,
            PlainText.of(parsed.problem(), parsed.cases()),
            checker.answerFile(),
            options.limits().withOutput(checker.outputLimit()),
            TestedProgram.edgeTests(parsed.problem()));
    FileResult file = reader.result(new JudgedRows(solved, checker, judgement, beyond).outcomes());
    mismatches.offer(reader.test(), file, parsed);
    return new Judged(file, judgement);
  }

  @Override
  public void record(Judged judged, JobOutput output) throws IOException {
    FileResult file = folders.review(judged.file(), output);
    output.add(file);
    if (judged.judgement() != null && file.equals(judged.file())) {
      output.write(
          Tables.VERDICTS, new TestRun(name(), judged.file().path(), judged.judgement(), false));
    }
  }

  private String name() {
    Path source = options.source();
    return String.valueOf(
        source == null ? options.command() : source.toAbsolutePath().normalize().getFileName());
  }

  @Override
  public void finish(JobOutput output) throws IOException {
    Build.Failure failure = compileError;
    if (failure != null) {
      output.write(
          Tables.VERDICTS,
          new TestRun(name(), null, Judgement.of(Verdict.CE, failure.message()), false));
      failure.message().lines().forEach(output::print);
    }
    if (beyondLimits.get() > 0) {
      output.note(
          "--within-limits set aside "
              + Words.count(beyondLimits.get(), "file")
              + " beyond the judge's limits.");
    }
    mismatches.draw(output);
    folders.finish(output);
  }

  @Override
  public void close() {
    engine.close();
    super.close();
  }
}
