package org.nightsolve.internal.cli;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.base.CommandException;
import org.nightsolve.internal.base.ExitCode;
import org.nightsolve.internal.history.Inquiry;
import org.nightsolve.internal.report.terminal.Terminal;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code nightsolve history}. */
@Command(
    name = "history",
    usageHelpWidth = 100,
    sortOptions = false,
    description =
        "Print the nights of an output folder, or what has happened to a test, a submission or a"
            + " folder.")
final class HistoryCommand extends Action {
  @Parameters(
      arity = "0..1",
      paramLabel = "PATH",
      description = "A file or a folder, as the reports name it. Its moves are followed.")
  @Nullable String path;

  @Option(
      names = {"-o", "--output"},
      paramLabel = "DIR",
      description = "Where the runs were published (default: output).")
  Path output = BatchCommand.DEFAULT_OUTPUT;

  @Option(names = "--job", paramLabel = "NAME", description = "Only the runs of this name.")
  @Nullable String job;

  @Option(
      names = "--since",
      paramLabel = "AGE",
      description =
          "A digest by owner of so much time, such as 7d: newly failing, fixed, lost and still"
              + " failing.")
  Values.@Nullable Age since;

  @Option(
      names = "--max-age",
      paramLabel = "AGE",
      description = "Print nothing if a run is this recent, such as 26h; else say so, and exit 7.")
  Values.@Nullable Age maxAge;

  @Option(
      names = "--csv",
      description = "Print the rows of nights.csv, or of events.csv for a PATH or --since.")
  boolean csv;

  @Override
  int execute(Terminal terminal) {
    if (maxAge != null && (path != null || since != null || csv)) {
      throw new CommandException(ExitCode.USAGE, "--max-age goes only with --output and --job");
    }
    Inquiry inquiry = new Inquiry(output, job, terminal);
    if (maxAge != null) {
      return inquiry.checkAge(maxAge.length());
    }
    inquiry.print(path, since == null ? null : since.length(), csv);
    return 0;
  }
}
