package org.nightsolve.internal.cli;

import java.nio.file.Path;
import java.util.Objects;
import org.nightsolve.internal.batch.RunOptions;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code nightsolve run}. */
@Command(
    name = "run",
    description = "Solve every instance under the inputs, and publish the reports.")
final class RunCommand extends BatchCommand {
  static final Path DEFAULT_OUTPUT = Path.of("output");

  @Option(
      names = "--write-answers",
      description = "Write an .ans beside each solved instance that has no answer file.")
  boolean writeAnswers;

  @Override
  RunOptions options() {
    return options(
        Objects.requireNonNullElse(output, DEFAULT_OUTPUT),
        RunOptions.SOLVER_TIMEOUT,
        null,
        writeAnswers);
  }
}
