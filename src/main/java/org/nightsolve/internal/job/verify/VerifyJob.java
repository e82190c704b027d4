package org.nightsolve.internal.job.verify;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.nightsolve.internal.base.CommandException;
import org.nightsolve.internal.base.ExitCode;
import org.nightsolve.internal.base.Words;
import org.nightsolve.internal.batch.Job;
import org.nightsolve.internal.batch.JobOutput;
import org.nightsolve.internal.batch.Plan;
import org.nightsolve.internal.files.Entry;
import org.nightsolve.internal.files.Inputs;
import org.nightsolve.internal.files.PathFilter;
import org.nightsolve.internal.format.folder.Walk;
import org.nightsolve.internal.format.icpc.PackageException;
import org.nightsolve.internal.format.icpc.PackageReader;
import org.nightsolve.internal.format.icpc.ProblemPackage;
import org.nightsolve.internal.job.Bench;
import org.nightsolve.internal.report.Tables;
import org.nightsolve.internal.row.FileResult;
import org.nightsolve.internal.row.Status;
import org.nightsolve.internal.row.Table;
import org.nightsolve.internal.row.TestRun;
import org.nightsolve.internal.row.Unchecked;
import org.nightsolve.internal.store.JobInfo;
import org.nightsolve.internal.store.Vocabulary;

/** Verifies each ICPC problem package among the inputs. */
public final class VerifyJob implements Job<PackageTask.Report> {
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

  private final Inputs given;
  private final Inputs inputs;
  private final Walk walk;
  private final Bench bench;
  private final VerifyOptions options;
  private final Overview overview = new Overview();

  /** {@code output} is the folder of the reports, which is passed over. */
  public VerifyJob(Inputs given, Path output, Bench bench, VerifyOptions options) {
    this.given = given;
    this.inputs = new Inputs(options.focus().packages());
    this.walk =
        new Walk(
            inputs,
            options.filter(),
            null,
            output,
            Walk.Option.PACKAGES,
            Walk.Option.ONLY_PACKAGES);
    this.bench = bench;
    this.options = options;
  }

  @Override
  public JobInfo info() {
    return new JobInfo("verify", given.realPaths(), inputs.root, List.of(), VOCABULARY);
  }

  @Override
  public List<Table<?>> tables() {
    return List.of(Tables.VERDICTS);
  }

  @Override
  public void plan(Plan<PackageTask.Report> plan) {
    bench.warningsTo(plan::warn);
    inputs.realPaths().forEach(path -> bench.hide(Path.of(path)));
    find(plan::skipped).forEach(found -> plan.add(new PackageTask(found, bench, options, plan)));
  }

  private List<FoundPackage> find(Consumer<Unchecked> skipped) {
    PathFilter filter = options.filter();
    List<FoundPackage> found = FoundPackage.findAll(walk, filter, skipped);
    if (found.isEmpty()) {

      throw new CommandException(
          ExitCode.NO_INPUT,
          "no package was found in "
              + String.join(", ", inputs.realPaths())
              + (filter.narrows()
                  ? " that --include and --exclude let through"
                  : "; a package is a folder with a problem.yaml"));
    }
    return found;
  }

  @Override
  public void record(PackageTask.Report report, JobOutput output) throws IOException {
    for (FileResult row : report.rows()) {
      output.add(row);
    }
    for (TestRun run : report.lines()) {
      output.write(Tables.VERDICTS, run);
    }

    overview.add(
        report,
        report.found().entry() != null && !options.focus().of(report.found().entry()).isAll());
  }

  @Override
  public void finish(JobOutput output) {
    overview.finish(output);
    bench.finish(output);
  }

  @Override
  public void published() {
    bench.published();
  }

  /**
   * A package's line has its path, its version of the format, and its numbers of tests and
   * submissions.
   */
  @Override
  public void dryRun(Consumer<List<String>> lines) {
    for (FoundPackage found : find(file -> lines.accept(file.listed()))) {
      found.rows().forEach(row -> lines.accept(row.listed()));
      if (found.entry() != null) {
        lines.accept(line(found.prefix() + "problem.yaml", found.entry()));
      }
    }
  }

  private List<String> line(String path, Entry folder) {
    try {
      ProblemPackage problem = PackageReader.read(folder, options.resolver());
      return List.of(
          path,
          problem.settings().format().label(),
          Words.count(problem.cases().size(), "test"),
          Words.count(problem.problem().solutions().size(), "submission"));
    } catch (PackageException e) {
      return List.of(path, e.finding().kind().label(), e.finding().message());
    }
  }

  @Override
  public boolean leavesOut(String path) {
    return options.filter().leavesOut(path) || options.focus().leavesOut(inputs.root.resolve(path));
  }

  @Override
  public void close() {
    walk.close();
  }
}
