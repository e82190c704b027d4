package org.nightsolve.internal.job.judge;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.base.Content;
import org.nightsolve.internal.base.ExitCode;
import org.nightsolve.internal.base.Hashed;
import org.nightsolve.internal.base.Words;
import org.nightsolve.internal.batch.JobOutput;
import org.nightsolve.internal.batch.Plan;
import org.nightsolve.internal.builtin.PlainText;
import org.nightsolve.internal.builtin.catalog.ParsedFile;
import org.nightsolve.internal.builtin.catalog.SolvedFile;
import org.nightsolve.internal.builtin.parse.Warning;
import org.nightsolve.internal.exec.Unbuilt;
import org.nightsolve.internal.format.folder.FoundTest;
import org.nightsolve.internal.job.Bench;
import org.nightsolve.internal.job.CaseAnswers;
import org.nightsolve.internal.job.TestedProgram;
import org.nightsolve.internal.job.folders.InputFolders;
import org.nightsolve.internal.job.folders.TestFolderJob;
import org.nightsolve.internal.job.folders.TestReader;
import org.nightsolve.internal.job.folders.TestTask;
import org.nightsolve.internal.problem.Resolver;
import org.nightsolve.internal.problem.Settings;
import org.nightsolve.internal.problem.Source;
import org.nightsolve.internal.problem.TestCase;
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
import org.nightsolve.internal.store.JobInfo;
import org.nightsolve.internal.store.Vocabulary;
import org.nightsolve.internal.verdict.Evaluator;
import org.nightsolve.internal.verdict.Judged;

/**
 * Runs one program on each test of the four problems, and checks its output against nightsolve's
 * answers.
 */
public final class JudgeJob extends TestFolderJob<JudgeJob.Line> {

  /** A file's rows, and its line of {@code verdicts.csv} if the program ran on it. */
  public record Line(FileResult file, @Nullable TestRun run) {}

  private static final Vocabulary VOCABULARY =
      new Vocabulary(
          "file",
          "case",
          "the program's",
          "nightsolve's",
          Map.of(
              Status.MISMATCH,
              "'nightsolve explain FILE' shows how nightsolve got its answer; 'nightsolve hunt"
                  + " --source SOURCE --from FILE' finds a smaller test.",
              Status.INVALID,
              InputFolders.ADVICE_IF_INVALID,
              Status.TIMEOUT,
              "Make the program faster, or give it longer.",
              Status.ERROR,
              "Mend what the message names, or run the program on the file by hand."));

  private final Bench bench;
  private final Evaluator evaluator;
  private final TestedProgram program;
  private final String name;
  private final Resolver resolver;

  private final boolean withinLimits;
  private final Map<Source, Optional<Unbuilt>> builds = new ConcurrentHashMap<>();
  private final AtomicLong beyondLimits = new AtomicLong();

  public JudgeJob(
      InputFolders folders, Bench bench, Source source, Resolver resolver, boolean withinLimits) {

    super(folders);
    folders.readPrograms(bench.languages());
    this.bench = bench;
    this.evaluator = bench.evaluator();
    this.program = new TestedProgram(evaluator, source);
    this.name =
        source.command() != null
            ? source.command()
            : String.valueOf(Path.of(source.path()).toAbsolutePath().normalize().getFileName());
    this.resolver = resolver;

    this.withinLimits = withinLimits;
  }

  @Override
  public JobInfo info() {
    return folders.describe("judge", VOCABULARY);
  }

  @Override
  public List<Table<?>> tables() {
    return List.of(Tables.VERDICTS);
  }

  @Override
  public void plan(Plan<Line> plan) {
    bench.warningsTo(plan::warn);
    folders.plan(
        plan, new TestTask.Work<>(this::judge, file -> new Line(file, null), Line::file, false));
  }

  private Line judge(TestReader reader) throws InvalidInputException {
    reader.ignoreAnswerFile();
    FoundTest found = reader.test();
    ParsedFile parsed = reader.parse(reader.read());

    SolvedFile solved = reader.solve(parsed);
    boolean beyond =
        solved.warnings().stream()
            .anyMatch(warning -> warning.kind() == Warning.Kind.BEYOND_JUDGE_LIMITS);
    if (beyond && withinLimits) {
      beyondLimits.incrementAndGet();
      return new Line(found.setAside("it is beyond the contest limits"), null);
    }
    Content plain = Content.of(PlainText.of(parsed.problem(), parsed.cases()));
    Settings settings =
        resolver.resolve(found.testset().settings().with(Settings.BUILTIN, parsed.problem()));
    TestCase test =
        new TestCase(
            found.path(),
            found.path(),
            new Hashed(found.input().isQuotable() ? plain : plain.unquotable()),
            new TestCase.AnswerFile(
                "", new Hashed(Content.of(parsed.problem().answerText(solved.answers())))),
            settings);
    Optional<Outcome> refusal =
        builds
            .computeIfAbsent(program.source(settings), this::build)
            .map(
                failure ->
                    Outcome.ofFile(
                        Status.ERROR,
                        Diagnostic.of(
                            failure.code(), "the program does not compile: " + failure.reason())))
            .or(() -> evaluator.validate(test).rowOfTest());
    if (refusal.isPresent()) {
      return new Line(reader.result(List.of(refusal.get())), null);
    }
    Judged judged = program.judge(test);
    Judgement judgement = judged.judgement();
    FileResult file =
        reader.result(
            new JudgedRows(
                    solved,
                    CaseAnswers.of(judgement, solved.answers(), settings),
                    judgement,
                    beyond)
                .outcomes());
    mismatches.offer(found, file, parsed);
    return new Line(
        file,
        new TestRun(name, found.path(), judgement, judgement.feedback().score(), judged.reused()));
  }

  /** A compile error leaves reports; any other failure ends the command. */
  private Optional<Unbuilt> build(Source source) {
    Optional<Unbuilt> failure = evaluator.failure(source);
    if (failure.isPresent() && failure.get().code() != ErrorCode.COMPILE_ERROR) {
      throw failure.get().ending(source.path(), ExitCode.USAGE);
    }
    if (source.command() == null) {
      bench.interpreter(source);
    }
    return failure;
  }

  @Override
  public void record(Line line, JobOutput output) throws IOException {
    FileResult file = folders.review(line.file(), output);
    output.add(file);
    if (line.run() != null && file.equals(line.file())) {
      output.write(Tables.VERDICTS, line.run());
    }
  }

  @Override
  public void finish(JobOutput output) throws IOException {
    for (Unbuilt failure : builds.values().stream().flatMap(Optional::stream).toList()) {
      output.write(Tables.VERDICTS, failure.line(name));
      failure.message().lines().forEach(output::print);
    }
    if (beyondLimits.get() > 0) {
      output.note(
          "--within-limits set aside "
              + Words.count(beyondLimits.get(), "file")
              + " beyond the contest limits.");
    }
    mismatches.draw(output);
    bench.finish(output);
    folders.finish(output, "");
  }

  @Override
  public void published() {
    bench.published();
  }
}
