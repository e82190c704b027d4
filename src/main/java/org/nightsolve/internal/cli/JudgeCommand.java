package org.nightsolve.internal.cli;

import java.nio.file.Path;
import java.time.Duration;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.batch.RunOptions;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;

/** {@code nightsolve judge}. */
@Command(
    name = "judge",
    description = "As run, but check a program's answers against nightsolve's.")
final class JudgeCommand extends BatchCommand {
  static final Duration PROGRAM_TIMEOUT = Duration.ofSeconds(10);
  static final String PROGRAM_HELP =
      "Run by /bin/sh -c, with the instance on standard input. It is not sandboxed.";

  @Option(names = "--program", paramLabel = "COMMAND", description = PROGRAM_HELP)
  @Nullable String program;

  @Override
  RunOptions options() {
    CommandLine line = Objects.requireNonNull(spec).commandLine();
    if (program == null) {
      throw new ParameterException(line, "Missing required option: '--program=COMMAND'");
    }
    // The installation's own configuration names the nightly folder, whose latest run must stay.
    boolean chosenForJudging = config != null || line.getParseResult().hasMatchedOption("--output");
    Path folder =
        output != null && chosenForJudging
            ? output
            : Objects.requireNonNullElse(output, RunCommand.DEFAULT_OUTPUT).resolve("judged");
    return options(folder, PROGRAM_TIMEOUT, program, false);
  }
}
