package org.nightsolve.internal.job.verify;

import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.base.CommandException;
import org.nightsolve.internal.base.ExitCode;
import org.nightsolve.internal.base.Words;
import org.nightsolve.internal.batch.Job;
import org.nightsolve.internal.batch.JobOutput;
import org.nightsolve.internal.batch.Plan;
import org.nightsolve.internal.exec.Engine;
import org.nightsolve.internal.files.Archives;
import org.nightsolve.internal.files.Entry;
import org.nightsolve.internal.files.Inputs;
import org.nightsolve.internal.files.PathFilter;
import org.nightsolve.internal.format.icpc.PackageException;
import org.nightsolve.internal.format.icpc.PackageReader;
import org.nightsolve.internal.format.icpc.ProblemPackage;
import org.nightsolve.internal.report.Tables;
import org.nightsolve.internal.row.FileResult;
import org.nightsolve.internal.row.Outcome;
import org.nightsolve.internal.row.Status;
import org.nightsolve.internal.row.Table;
import org.nightsolve.internal.row.TestRun;
import org.nightsolve.internal.row.Unchecked;
import org.nightsolve.internal.store.JobInfo;
import org.nightsolve.internal.store.Vocabulary;

/** Verifies each ICPC problem package among the inputs. */
public final class VerifyJob implements Job<PackageReport> {
  private static final Vocabulary VOCABULARY =
      new Vocabulary(
          "package",
          "check",
          "the submission's",
          "the package's",
          Map.of(
              Status.MISMATCH,
              "Mend the submission or the test, or move the submission to the folder of its"
                  + " verdict; verdicts.csv has each run.",
              Status.INVALID,
              "Mend the package where the message points.",
              Status.TIMEOUT,
              "Give it longer with --time-limit.",
              Status.ERROR,
              "Mend the program that the message names."));

  private final Inputs inputs;
  private final PathFilter filter;
  private final VerifyOptions options;

  private final Archives archives = new Archives();
  private final Overview overview = new Overview();
  private final @Nullable Engine engine;

  /** The engine is null for a dry run, and is closed with the job. */
  public VerifyJob(
      Inputs inputs, PathFilter filter, VerifyOptions options, @Nullable Engine engine) {
    this.inputs = inputs;
    this.filter = filter;
    this.options = options;
    this.engine = engine;
  }

  @Override
  public JobInfo info() {
    Map<String, @Nullable Object> described = new LinkedHashMap<>();

    described.put("include", filter.includeGlobs());
    described.put("exclude", filter.excludeGlobs());
    described.put("strict", options.strict());
    described.put("write-answers", options.writeAnswers());
    described.put("time-limit", options.timeLimit());
    described.put("memory-limit", options.memoryMib());
    described.put("isolate", options.isolation());
    described.put("all-tests", options.allTests());
    described.put("incremental", options.incremental());
    return new JobInfo(
        "verify", inputs.realPaths(), inputs.root(), described, List.of(), VOCABULARY);
  }

  @Override
  public List<Table<?>> tables() {
    return List.of(Tables.FAILURES, Tables.CHANGES, Tables.RESULTS, Tables.VERDICTS);
  }

  @Override
  public void plan(Plan<PackageReport> plan) {
    Engine opened = Objects.requireNonNull(engine);
    opened.noticesTo(plan::warn);
    inputs.realPaths().forEach(path -> opened.hide(Path.of(path)));
    for (FoundPackage found :
        find(
            (path, reason) ->
                plan.skipped(new Unchecked(path, reason, null, Unchecked.Kind.NO_TEST)))) {
      plan.add(new PackageTask(found, opened, options, filter, plan));
    }
  }

  private List<FoundPackage> find(BiConsumer<String, String> skipped) {
    List<FoundPackage> found = PackageFinder.find(inputs, archives, filter, skipped);
    if (found.isEmpty()) {
      boolean filtered = !filter.includeGlobs().isEmpty() || !filter.excludeGlobs().isEmpty();
      throw new CommandException(
          ExitCode.NO_INPUT,
          "no package was found in "
              + String.join(", ", inputs.realPaths())
              + (filtered
                  ? " that --include and --exclude let through"
                  : "; a package is a folder with a problem.yaml"));
    }
    return found;
  }

  @Override
  public void record(PackageReport report, JobOutput output) throws IOException {
    for (FileResult row : report.rows()) {
      output.add(row);
    }
    for (TestRun run : report.runs()) {
      output.write(Tables.VERDICTS, run);
    }
    if (!report.judgements().isEmpty()) {
      output.remember(report.found().pathOf("problem.yaml"), report.judgements());
    }
    overview.add(report);
  }

  @Override
  public void finish(JobOutput output) {
    overview.finish(output, options.incremental());
  }

  /**
   * A package's line has its path, its version of the format, and its numbers of tests and
   * submissions.
   */
  @Override
  public void dryRun(Consumer<List<String>> lines) {
    for (FoundPackage found :
        find((path, reason) -> lines.accept(List.of(path, "skipped", reason)))) {
      for (FileResult row : found.rows()) {
        Outcome outcome = row.outcomes().get(0);
        lines.accept(
            List.of(row.path(), String.valueOf(outcome.code()), String.valueOf(outcome.message())));
      }
      if (found.entry() != null) {
        lines.accept(line(found.pathOf("problem.yaml"), found.entry()));
      }
    }
  }

  private static List<String> line(String path, Entry folder) {
    try {
      ProblemPackage problem = PackageReader.read(folder);
      return List.of(
          path,
          problem.settings().format().label(),
          Words.count(problem.cases().size(), "test"),
          Words.count(problem.submissions().size(), "submission"));
    } catch (PackageException e) {
      return List.of(path, e.finding().kind().label(), e.finding().message());
    }
  }

  @Override
  public boolean leavesOut(String path) {
    return filter.leavesOut(path);
  }

  @Override
  public void close() {
    if (engine != null) {
      engine.close();
    }
    archives.close();
  }
}
