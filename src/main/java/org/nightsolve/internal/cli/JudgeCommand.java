package org.nightsolve.internal.cli;

import java.math.BigDecimal;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import org.nightsolve.internal.batch.Job;
import org.nightsolve.internal.exec.Engine;
import org.nightsolve.internal.exec.Isolation;
import org.nightsolve.internal.exec.RunLimits;
import org.nightsolve.internal.format.folder.Walk;
import org.nightsolve.internal.job.folders.InputFolders;
import org.nightsolve.internal.job.judge.JudgeJob;
import org.nightsolve.internal.verdict.CompareMode;
import org.nightsolve.internal.verdict.SolverChecker;
import org.nightsolve.internal.verdict.Tolerance;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code nightsolve judge}. */
@Command(
    name = "judge",
    description = "As run, but check a program's answers against nightsolve's.")
final class JudgeCommand extends TestFolderCommand {

  @Mixin SubmissionOptions submission = new SubmissionOptions();
  @Mixin LimitOptions limits = new LimitOptions();
  @Mixin CompareOption compare = new CompareOption();

  @Option(
      names = "--tolerance",
      paramLabel = "X",
      converter = Values.RelativeError.class,
      description =
          "Error allowed in answers to towers (default: "
              + Tolerance.JUDGE
              + "); with --compare tokens, in all.")
  Tolerance tolerance = new Tolerance(new BigDecimal(Tolerance.JUDGE));

  @Option(names = "--within-limits", description = "Set aside the files beyond the judge's limits.")
  boolean withinLimits;

  @Override
  Job<?> job(Terminal terminal) {
    submission.settle(limits);
    RunLimits runLimits = SubmissionOptions.runLimits(limits, timeout);
    // A tolerance in the configuration file is the one that run uses for towers.
    SolverChecker.Rules rules =
        new SolverChecker.Rules(
            Objects.requireNonNullElse(compare.comparison, CompareMode.VALUES),
            tolerance,
            submission.timesGiven("--tolerance") > 0 ? tolerance.relative() : null,
            null);
    // A tight limit for the judged program is no reason to cut our own solver short.
    InputFolders folders =
        inputFolders(
            Collections.max(List.of(runLimits.wallOrDefault(), InputFolders.DEFAULT_TIMEOUT)),
            Walk.Option.SKIP_ORPHANS);
    Isolation isolation =
        submission.source == null ? Isolation.OFF : limits.isolation(Isolation.AUTO);
    Engine engine = Engine.open(threads(), isolation, terminal::warning);
    inputs.forEach(engine::hide);
    return new JudgeJob(
        folders,
        engine,
        new JudgeJob.Options(
            submission.command,
            submission.source,
            runLimits,
            rules,
            requireAnswers,
            withinLimits,
            threads()));
  }

  @Override
  String outputSubfolder() {
    return "judged";
  }
}
