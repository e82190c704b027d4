package org.nightsolve.internal.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.catalog.ParsedFile;
import org.nightsolve.internal.catalog.PathNames;
import org.nightsolve.internal.limit.Deadline;
import org.nightsolve.internal.problem.Problem;
import org.nightsolve.internal.result.Failure;
import org.nightsolve.internal.result.Status;
import org.nightsolve.internal.text.FileBytes;
import org.nightsolve.internal.text.Place;
import org.nightsolve.internal.text.Refusal;
import org.nightsolve.internal.text.Warning;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** What {@code solve} and {@code explain} share: reading one file, and saying why it is refused. */
@Command(sortOptions = false, usageHelpWidth = 100)
abstract class OneFileCommand extends Action {
  @Option(
      names = "--problem",
      paramLabel = "ID",
      converter = Values.ProblemId.class,
      completionCandidates = Values.ProblemIds.class,
      description =
          "Read the file as one of ${COMPLETION-CANDIDATES} (default: told from its path or first"
              + " lines).")
  @Nullable Problem problem;

  /** The file to read; "-" is standard input. */
  abstract Path file();

  abstract void use(ParsedFile parsed, Terminal terminal) throws Refusal;

  @Override
  final int execute(Terminal terminal) {
    try {
      use(read(terminal), terminal);
      return 0;
    } catch (Refusal refusal) {
      return refuse(refusal, terminal);
    } catch (OutOfMemoryError e) {
      return refuse(Refusal.tooLargeForHeap(), terminal);
    }
  }

  final void show(List<Warning> warnings, Terminal terminal) {
    for (Warning warning : warnings) {
      terminal.note(
          Place.in(name(), warning.place())
              + ": warning: "
              + warning.message()
              + " ["
              + warning.kind().label()
              + "]");
    }
  }

  private ParsedFile read(Terminal terminal) throws Refusal {
    if (isStandardInput()) {
      return ParsedFile.read(
          FileBytes.read(terminal.in()),
          problem == null ? List.of() : List.of(problem),
          Deadline.NONE);
    } else if (Files.notExists(file())) {
      throw new Failure(Failure.Kind.NO_INPUT, "cannot read " + file() + ": no such file");
    } else if (Files.isDirectory(file())) {
      throw new Failure(Failure.Kind.USAGE, file() + " is a folder; 'nightsolve run' takes those");
    }
    return ParsedFile.read(
        FileBytes.read(file()),
        problem == null ? PathNames.of(file()) : List.of(problem),
        Deadline.NONE);
  }

  private int refuse(Refusal refusal, Terminal terminal) {
    Place place = refusal.place();
    terminal.note(
        Place.in(name(), place) + ": " + refusal.reason() + " [" + refusal.code().label() + "]");
    if (place != null) {
      terminal.note("  " + place.before() + place.after());
      terminal.note(
          "  "
              + " ".repeat(place.before().codePoints().map(OneFileCommand::columnsOf).sum())
              + "^");
    }
    return Status.INVALID.exitCode();
  }

  /** Hangul, ideographs and full-width forms take two columns of a terminal. */
  private static int columnsOf(int character) {
    boolean wide =
        (character >= 0x2E80 && character <= 0xD7A3)
            || (character >= 0xFF01 && character <= 0xFF60);
    return wide ? 2 : 1;
  }

  private String name() {
    return isStandardInput() ? "<stdin>" : file().toString();
  }

  private boolean isStandardInput() {
    return file().toString().equals("-");
  }
}
