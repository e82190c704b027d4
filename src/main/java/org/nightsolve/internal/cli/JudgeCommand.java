package org.nightsolve.internal.cli;

import java.math.BigDecimal;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.batch.Job;
import org.nightsolve.internal.job.builtin.TestFolders;
import org.nightsolve.internal.job.judge.JudgeJob;
import org.nightsolve.internal.judge.Tolerance;
import org.nightsolve.internal.testset.Walk;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;

/** {@code nightsolve judge}. */
@Command(
    name = "judge",
    description = "As run, but check a program's answers against nightsolve's.")
final class JudgeCommand extends TestFolderCommand {
  static final Duration PROGRAM_TIMEOUT = Duration.ofSeconds(10);
  static final String PROGRAM_HELP =
      "Run by /bin/sh -c, with the instance on standard input. It is not sandboxed.";

  @Option(names = "--program", paramLabel = "COMMAND", description = PROGRAM_HELP)
  @Nullable String program;

  @Option(
      names = "--tolerance",
      paramLabel = "X",
      converter = Values.RelativeError.class,
      description =
          "Relative error allowed in answers to towers (default: " + Tolerance.JUDGE + ").")
  Tolerance tolerance = new Tolerance(new BigDecimal(Tolerance.JUDGE));

  @Override
  Job<?> job(Terminal terminal) {
    if (program == null) {
      throw new ParameterException(
          spec().commandLine(), "Missing required option: '--program=COMMAND'");
    }
    Duration limit = Objects.requireNonNullElse(timeout, PROGRAM_TIMEOUT);
    // A tight limit for the judged program is no reason to cut our own solver short.
    return new JudgeJob(
        testFolders(
            Collections.max(List.of(limit, TestFolders.DEFAULT_TIMEOUT)), Walk.Option.SKIP_ORPHANS),
        program,
        tolerance,
        limit,
        requireAnswers);
  }

  @Override
  String outputSubfolder() {
    return "judged";
  }
}
