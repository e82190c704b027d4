package org.nightsolve.internal.cli;

import java.util.Map;
import java.util.Objects;
import org.apache.commons.lang3.ObjectUtils;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.batch.Job;
import org.nightsolve.internal.exec.Isolation;
import org.nightsolve.internal.exec.RunLimits;
import org.nightsolve.internal.format.folder.Walk;
import org.nightsolve.internal.job.Bench;
import org.nightsolve.internal.job.folders.InputFolders;
import org.nightsolve.internal.job.judge.JudgeJob;
import org.nightsolve.internal.problem.Check;
import org.nightsolve.internal.problem.Resolver;
import org.nightsolve.internal.problem.Settings;
import org.nightsolve.internal.problem.Tolerance;
import org.nightsolve.internal.report.terminal.Terminal;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code nightsolve judge}. */
@Command(
    name = "judge",
    description = "As run, but check a program's answers against nightsolve's.")
final class JudgeCommand extends TestFolderCommand {
  @Mixin SubmissionOptions submission = new SubmissionOptions();

  @Option(
      names = "--compare",
      paramLabel = "values|tokens|exact",
      description = CheckerOptions.COMPARE)
  Check.@Nullable Compare compare;

  @Option(names = "--within-limits", description = "Set aside the files beyond the contest limits.")
  boolean withinLimits;

  @Option(names = "--incremental", description = INCREMENTAL)
  boolean incremental;

  @Mixin(name = "Running programs")
  ProgramOptions programs = new ProgramOptions();

  @Override
  Job<?> job(Terminal terminal) {
    submission.settle(programs);
    refuse("--require-answers", "is not for judge, which reads no answer files");
    programs.isolation = submission.source == null ? Isolation.OFF : programs.isolation;
    Bench bench = bench(programs, Isolation.AUTO, incremental, terminal);
    inputs.forEach(bench::hide);
    // A tolerance in the configuration file is the one that run has for towers.
    Resolver resolver =
        programs.resolver(
            Settings.NONE.with(Settings.TOWERS_TOLERANCE, Tolerance.of(tolerance)),
            bench.languages(),
            programs.isGiven("--tolerance") ? "" : "--tolerance");
    compare = Objects.requireNonNullElse(compare, Check.Compare.VALUES);
    timeout =
        timeout != null
            ? timeout
            : programs.time == null
                ? Settings.USUAL_TIMEOUT
                : RunLimits.of(programs.time, null).wallOrDefault();
    // A tight limit for the judged program is no reason to cut our own solver short.
    InputFolders folders =
        inputFolders(
            ObjectUtils.max(timeout, InputFolders.DEFAULT_TIMEOUT), Walk.Option.SKIP_ORPHANS);
    return new JudgeJob(folders, bench, submission.read(bench.languages()), resolver, withinLimits);
  }

  @Override
  String outputSubfolder() {
    return "judged";
  }

  @Override
  String laterKeys() {
    return super.laterKeys()
        + " source time-limit memory-limit compare within-limits isolate incremental python";
  }

  @Override
  Map<String, @Nullable Object> storedOptions() {
    Map<String, @Nullable Object> stored = super.storedOptions();
    stored.put("write-answers", false);
    return stored;
  }
}
