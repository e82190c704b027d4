package org.nightsolve.internal.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.nightsolve.internal.batch.Job;
import org.nightsolve.internal.exec.Engine;
import org.nightsolve.internal.exec.Isolation;
import org.nightsolve.internal.files.Inputs;
import org.nightsolve.internal.files.PathFilter;
import org.nightsolve.internal.job.verify.VerifyJob;
import org.nightsolve.internal.job.verify.VerifyOptions;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;

/** {@code nightsolve verify}. */
@Command(
    name = "verify",
    description = "Verify ICPC problem packages with their own validators and submissions.")
final class VerifyCommand extends BatchCommand {
  @Parameters(
      paramLabel = "PACKAGE",
      description = "Packages, folders that hold them at any depth, or archives.")
  List<Path> packages = new ArrayList<>();

  @Option(
      names = "--all-tests",
      description = "Run a submission on every test, also after it has failed one.")
  boolean allTests;

  @Option(
      names = "--incremental",
      description = "Take over the previous run's verdicts wherever nothing has changed.")
  boolean incremental;

  @Option(names = "--strict", description = "Make a package with any warning invalid.")
  boolean strict;

  @Option(
      names = "--write-answers",
      description = "Make missing .ans files from an accepted submission.")
  boolean writeAnswers;

  @Mixin(name = "Running programs")
  LimitOptions running = new LimitOptions();

  @Override
  Job<?> job(Terminal terminal) {
    if (packages.isEmpty()) {
      throw new ParameterException(spec().commandLine(), "Missing required parameter: 'PACKAGE'");
    }
    Inputs inputs = new Inputs(packages);
    PathFilter filter = selection.filter();
    Isolation isolation = running.isolation(Isolation.ON);
    return new VerifyJob(
        inputs,
        filter,
        new VerifyOptions(
            running.time,
            running.memoryMib,
            isolation,
            allTests,
            incremental,
            strict,
            writeAnswers && !nightly.preview),
        selection.dryRun ? null : Engine.open(threads(), isolation, terminal::warning));
  }

  @Override
  String outputSubfolder() {
    return "verified";
  }

  @Override
  Set<String> keysNotInherited() {
    return Set.of(
        "input", "include", "exclude", "strict", "write-answers", "time-limit", "memory-limit");
  }
}
