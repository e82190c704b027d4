package org.nightsolve.internal.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedWriter;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.file.Path;
import org.nightsolve.internal.base.Deadline;
import org.nightsolve.internal.builtin.catalog.ParsedFile;
import org.nightsolve.internal.builtin.catalog.SolvedFile;
import org.nightsolve.internal.builtin.parse.Warning;
import org.nightsolve.internal.report.terminal.Terminal;
import org.nightsolve.internal.row.InvalidInputException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code nightsolve solve}. */
@Command(name = "solve", description = "Print only the answers to one file, or to standard input.")
final class SolveCommand extends OneFileCommand {
  @Parameters(
      arity = "0..1",
      paramLabel = "FILE",
      description = "The test (default: standard input).")
  Path file = Path.of("-");

  @Option(names = "--strict", description = "Refuse a file with any warning.")
  boolean strict;

  @Override
  Path file() {
    return file;
  }

  @Override
  void use(ParsedFile parsed, Terminal terminal) throws InvalidInputException {
    SolvedFile solved = parsed.solve(Deadline.NONE);
    if (strict) {
      Warning.refuseAny(solved.warnings());
    }
    show(solved.warnings(), terminal);
    terminal.write(
        out -> {
          Writer text = new BufferedWriter(new OutputStreamWriter(out, UTF_8));
          solved.writeAnswers(text);
          text.flush();
        });
  }
}
