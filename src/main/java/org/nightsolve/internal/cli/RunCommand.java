package org.nightsolve.internal.cli;

import java.time.Duration;
import java.util.Objects;
import org.nightsolve.internal.batch.Job;
import org.nightsolve.internal.format.folder.Walk;
import org.nightsolve.internal.job.folders.InputFolders;
import org.nightsolve.internal.job.run.RunJob;
import org.nightsolve.internal.problem.Tolerance;
import org.nightsolve.internal.report.terminal.Terminal;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code nightsolve run}. */
@Command(
    name = "run",
    description = "Solve every instance under the inputs, and publish the reports.")
final class RunCommand extends TestFolderCommand {

  @Option(
      names = "--write-answers",
      description = "Write an .ans beside each solved instance that has no answer file.")
  boolean writeAnswers;

  @Override
  Job<?> job(Terminal terminal) {
    Duration limit = Objects.requireNonNullElse(timeout, InputFolders.DEFAULT_TIMEOUT);
    timeout = limit;
    boolean writes = writeAnswers && !nightly.preview;
    return new RunJob(
        writes ? inputFolders(limit, Walk.Option.ANSWER_PLACES) : inputFolders(limit),
        Tolerance.of(tolerance),
        requireAnswers,
        writes);
  }

  @Override
  String outputSubfolder() {
    return "";
  }
}
