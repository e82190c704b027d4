package org.nightsolve.internal.cli;

import java.nio.file.Path;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.base.CommandException;
import org.nightsolve.internal.base.ExitCode;
import org.nightsolve.internal.exec.Isolation;
import org.nightsolve.internal.exec.Languages;
import org.nightsolve.internal.format.program.ProgramFiles;
import org.nightsolve.internal.problem.Source;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** The program that judge and hunt test. */
final class SubmissionOptions {

  @Spec(Spec.Target.MIXEE)
  @Nullable CommandSpec spec;

  @Option(
      names = "--source",
      paramLabel = "FILE",
      description = "A source file, or a folder of them, to build and run.")
  @Nullable Path source;

  @Option(
      names = "--program",
      paramLabel = "COMMAND",
      description = "In place of --source: a line for /bin/sh -c. It is never isolated.")
  @Nullable String command;

  /** Leaves exactly one of the source and the command, the command line's before the file's. */
  void settle(ProgramOptions limits) {
    int commands = timesGiven("--program");
    int sources = timesGiven("--source");
    if (commands + sources > 1 || (commands + sources == 0 && source != null && command != null)) {
      throw wrong("give one program, with either --source or --program");
    }
    source = commands > 0 ? null : source;
    command = sources > 0 ? null : command;
    if (source == null && command == null) {
      throw wrong("Missing required option: '--source=FILE' or '--program=COMMAND'");
    } else if (command != null && command.isBlank()) {
      throw new CommandException(ExitCode.USAGE, "--program needs a command");
    } else if (command != null && limits.isolation == Isolation.ON && timesGiven("--isolate") > 0) {
      throw wrong("--program is never isolated; give --source with --isolate on");
    }
  }

  /** On the command line, and not in a configuration file. */
  int timesGiven(String name) {
    OptionSpec option =
        Objects.requireNonNull(spec).commandLine().getParseResult().matchedOption(name);
    return option == null ? 0 : option.originalStringValues().size();
  }

  private ParameterException wrong(String message) {
    return new ParameterException(Objects.requireNonNull(spec).commandLine(), message);
  }

  Source read(Languages languages) {
    return command != null
        ? Source.ofCommand(command)
        : ProgramFiles.given(Objects.requireNonNull(source), languages);
  }
}
