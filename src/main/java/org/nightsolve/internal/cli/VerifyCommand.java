package org.nightsolve.internal.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.nightsolve.internal.batch.Job;
import org.nightsolve.internal.exec.Isolation;
import org.nightsolve.internal.files.Inputs;
import org.nightsolve.internal.job.Bench;
import org.nightsolve.internal.job.verify.Focus;
import org.nightsolve.internal.job.verify.VerifyJob;
import org.nightsolve.internal.job.verify.VerifyOptions;
import org.nightsolve.internal.problem.Settings;
import org.nightsolve.internal.report.terminal.Terminal;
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
      description =
          "Packages, folders that hold them at any depth, or archives; or a submission or a test"
              + " inside a package, to run only that.")
  List<Path> packages = new ArrayList<>();

  @Option(
      names = "--all-tests",
      description = "Run a submission on every test, also after it has failed one.")
  boolean allTests;

  @Mixin ReuseOptions reuse = new ReuseOptions();

  @Option(names = "--strict", description = "Make a package with any warning invalid.")
  boolean strict;

  @Option(
      names = "--write-answers",
      description = "Make missing .ans files from what the accepted submissions agree on.")
  boolean writeAnswers;

  @Mixin(name = "Running programs")
  ProgramOptions programs = new ProgramOptions();

  @Override
  Job<?> job(Terminal terminal) {
    if (packages.isEmpty()) {
      throw new ParameterException(spec().commandLine(), "Missing required parameter: 'PACKAGE'");
    }
    Inputs inputs = new Inputs(packages);
    Bench bench = bench(programs, Isolation.ON, reuse.incremental, terminal);
    return new VerifyJob(
        inputs,
        output(),
        bench,
        new VerifyOptions(
            new Focus(packages),
            programs.resolver(Settings.NONE, bench.languages()),
            selection.filter(),
            allTests,
            strict,
            writeAnswers && mayWrite()));
  }

  @Override
  String outputSubfolder() {
    return "verified";
  }

  @Override
  Set<String> keysNotInherited() {
    return Set.of("input", "include", "exclude", "strict", "write-answers");
  }

  @Override
  String laterKeys() {
    return "time-limit memory-limit isolate all-tests incremental python";
  }
}
