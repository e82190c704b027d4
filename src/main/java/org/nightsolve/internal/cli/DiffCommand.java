package org.nightsolve.internal.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.nightsolve.internal.base.CommandException;
import org.nightsolve.internal.base.ExitCode;
import org.nightsolve.internal.base.Printable;
import org.nightsolve.internal.changes.Comparison;
import org.nightsolve.internal.report.CsvWriter;
import org.nightsolve.internal.report.Tables;
import org.nightsolve.internal.report.terminal.Terminal;
import org.nightsolve.internal.store.EarlierRows;
import org.nightsolve.internal.store.StoredRun;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** {@code nightsolve diff}. */
@Command(
    name = "diff",
    usageHelpWidth = 100,
    description = "Print the changes between two run folders, in the form of changes.csv.")
final class DiffCommand extends Action {
  @Parameters(
      index = "0",
      paramLabel = "OLD",
      description = "A run folder, such as output/runs/20261224T020000Z.")
  Path earlier = Path.of("");

  @Parameters(index = "1", paramLabel = "NEW", description = "Another, such as output/latest.")
  Path later = Path.of("");

  @Override
  int execute(Terminal terminal) {
    terminal.write(
        out -> {
          try (EarlierRows before = rowsOf(earlier);
              EarlierRows after = rowsOf(later)) {
            CsvWriter changes =
                new CsvWriter(Tables.CHANGES.columns(), CsvWriter.Dialect.PLAIN, out);
            Comparison.between(
                before,
                after,
                change ->
                    changes.write(
                        Stream.of(Tables.CHANGES.cells(change))
                            .map(
                                cell ->
                                    terminal.isWatched() && cell instanceof String text
                                        ? Printable.escape(text)
                                        : cell)
                            .toArray()));
            changes.flush();
          }
        });
    return 0;
  }

  private static EarlierRows rowsOf(Path folder) {
    try {
      // The link `latest` may be swapped while we read.
      return StoredRun.open(folder.toRealPath()).results();
    } catch (IOException e) {
      String reason =
          e instanceof NoSuchFileException && Files.isDirectory(folder)
              ? "it has no results.json"
              : StoredRun.reason(e);
      throw new CommandException(
          ExitCode.NO_INPUT, "cannot read the run " + folder + ": " + reason);
    }
  }
}
