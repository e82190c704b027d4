package org.nightsolve.internal.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.base.CommandException;
import org.nightsolve.internal.base.Deadline;
import org.nightsolve.internal.base.ExitCode;
import org.nightsolve.internal.base.Printable;
import org.nightsolve.internal.base.TextTable;
import org.nightsolve.internal.builtin.BuiltinProblem;
import org.nightsolve.internal.builtin.catalog.ParsedFile;
import org.nightsolve.internal.builtin.catalog.ProblemHints;
import org.nightsolve.internal.builtin.parse.Warning;
import org.nightsolve.internal.files.Archives;
import org.nightsolve.internal.files.Entry;
import org.nightsolve.internal.files.FileBytes;
import org.nightsolve.internal.files.Gzip;
import org.nightsolve.internal.files.Inputs;
import org.nightsolve.internal.report.terminal.Terminal;
import org.nightsolve.internal.row.InvalidInputException;
import org.nightsolve.internal.row.Position;
import org.nightsolve.internal.row.ProblemBy;
import org.nightsolve.internal.row.Status;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** What {@code solve} and {@code explain} share: reading one file, and saying why it is refused. */
@Command(sortOptions = false, usageHelpWidth = 100)
abstract class OneFileCommand extends Action {
  @Option(
      names = "--problem",
      paramLabel = "ID",
      completionCandidates = Values.ProblemIds.class,
      description =
          "Read the file as one of ${COMPLETION-CANDIDATES} (default: by its path or first"
              + " lines).")
  @Nullable BuiltinProblem problem;

  /** The file to read; "-" is standard input. */
  abstract Path file();

  abstract void use(ParsedFile parsed, Terminal terminal) throws InvalidInputException;

  @Override
  final int execute(Terminal terminal) {
    try {
      use(read(terminal), terminal);
      return 0;
    } catch (InvalidInputException invalid) {
      return refuse(invalid, terminal);
    } catch (OutOfMemoryError e) {
      return refuse(InvalidInputException.tooLargeForHeap(), terminal);
    }
  }

  final void show(List<Warning> warnings, Terminal terminal) {
    for (Warning warning : warnings) {
      terminal.note(
          Position.in(name(), warning.position())
              + ": warning: "
              + warning.message()
              + " ["
              + warning.kind().label()
              + "]");
    }
  }

  private ParsedFile read(Terminal terminal) throws InvalidInputException {
    if (isStandardInput()) {
      return ParsedFile.read(
          FileBytes.read(terminal.in()),
          problem == null ? List.of() : List.of(problem),
          Deadline.NONE);
    } else if (archiveAround(file()) != null) {
      return readFromArchive(Objects.requireNonNull(archiveAround(file())));
    } else if (Files.notExists(file())) {
      throw new CommandException(ExitCode.NO_INPUT, "cannot read " + file() + ": no such file");
    } else if (Files.isDirectory(file())) {
      throw new CommandException(
          ExitCode.USAGE, file() + " is a folder; 'nightsolve run' takes those");
    }
    return hints().read(FileBytes.read(file()), Deadline.NONE);
  }

  private ProblemHints hints() {
    return problem == null ? ProblemHints.of(file()) : ProblemHints.of(problem, ProblemBy.OPTION);
  }

  /** Reports name a test in an archive as set.zip/boss/3.in. */
  private static @Nullable Path archiveAround(Path file) {
    return Stream.iterate(file.getParent(), Objects::nonNull, Path::getParent)
        .filter(Files::isRegularFile)
        .findFirst()
        .orElse(null);
  }

  private ParsedFile readFromArchive(Path archive) throws InvalidInputException {
    try (Archives archives = new Archives()) {
      Entry test =
          archives
              .open(new Inputs(List.of(archive)).entries().get(0))
              .resolve(archive.relativize(file()).toString());
      return hints()
          .read(FileBytes.read(Gzip.unzipped(test.name(), test.content())), Deadline.NONE);
    } catch (IOException e) {
      throw new CommandException(
          ExitCode.NO_INPUT, "cannot read " + file() + ": " + Printable.reason(e));
    }
  }

  private int refuse(InvalidInputException invalid, Terminal terminal) {
    Position position = invalid.position();
    terminal.note(
        Position.in(name(), position)
            + ": "
            + invalid.reason()
            + " ["
            + invalid.code().label()
            + "]");
    if (position != null) {
      terminal.note("  " + position.before() + position.after());
      terminal.note("  " + " ".repeat(TextTable.width(position.before())) + "^");
    }
    return Status.INVALID.exitCode();
  }

  private String name() {
    return isStandardInput() ? "<stdin>" : file().toString();
  }

  private boolean isStandardInput() {
    return file().toString().equals("-");
  }
}
