package org.nightsolve.internal.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.function.Consumer;
import org.apache.commons.io.FileUtils;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.base.CommandException;
import org.nightsolve.internal.base.ExitCode;
import org.nightsolve.internal.base.Printable;
import org.nightsolve.internal.changes.Comparison;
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
    try (EarlierRows before = rowsOf(earlier);
        EarlierRows after = rowsOf(later)) {
      Consumer<@Nullable Object[]> lines = terminal.csv(Tables.CHANGES.columns());
      Comparison.between(before, after, change -> lines.accept(Tables.CHANGES.cells(change)));
    } catch (IOException e) {
      throw new CommandException(
          ExitCode.CANNOT_WRITE,
          "cannot keep scratch files in "
              + FileUtils.getTempDirectory()
              + ": "
              + Printable.reason(e));
    }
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
