package org.nightsolve.internal.cli;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.base.CommandException;
import org.nightsolve.internal.base.ExitCode;
import org.nightsolve.internal.base.JsonLines;
import org.nightsolve.internal.base.Printable;
import org.nightsolve.internal.base.Words;
import org.nightsolve.internal.builtin.BuiltinProblem;
import org.nightsolve.internal.builtin.Explanation;
import org.nightsolve.internal.builtin.catalog.ParsedFile;
import org.nightsolve.internal.report.terminal.Terminal;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code nightsolve explain}. */
@Command(name = "explain", description = "Show why the answer to one case is what it is.")
final class ExplainCommand extends OneFileCommand {
  @Parameters(paramLabel = "FILE", description = "The test; - for standard input.")
  Path file = Path.of("-");

  @Option(names = "--case", paramLabel = "K", description = "Which case of the file (default: 1).")
  int caseNumber = 1;

  @Option(
      names = "--json",
      description = "Print the evidence as JSON, in place of the account in words.")
  boolean json;

  @Option(names = "--svg", paramLabel = "OUT", description = "Also draw a picture into this file.")
  @Nullable Path svg;

  @Override
  Path file() {
    return file;
  }

  @Override
  void use(ParsedFile parsed, Terminal terminal) {
    if (caseNumber > parsed.cases().size()) {
      throw new CommandException(
          ExitCode.USAGE,
          "there is no case "
              + caseNumber
              + ": "
              + file
              + " has "
              + Words.count(parsed.cases().size(), "case"));
    }
    show(parsed.warnings(), terminal);
    Explanation explanation = parsed.cases().get(caseNumber - 1).explain();
    if (svg != null) {
      draw(explanation, svg);
    }
    if (json) {
      terminal.write(out -> writeJson(parsed.problem(), explanation, JsonLines.open(out)));
    } else {
      explanation.text().forEach(terminal::println);
    }
  }

  private void writeJson(BuiltinProblem read, Explanation explanation, JsonGenerator out)
      throws IOException {
    out.writeStartObject();
    out.writeStringField("problem", read.id());
    out.writeNumberField("case", caseNumber);
    out.writeNumberField("answer", explanation.answer());
    explanation.writeEvidence(out);
    out.writeEndObject();
    out.writeRaw('\n');
    out.flush();
  }

  private void draw(Explanation explanation, Path target) {
    try {
      if (Files.exists(target) && Files.exists(file) && Files.isSameFile(target, file)) {
        throw new CommandException(ExitCode.USAGE, "--svg names the test itself");
      }
      Files.writeString(target, explanation.picture());
    } catch (IOException e) {
      throw new CommandException(
          ExitCode.CANNOT_WRITE, "cannot write " + target + ": " + Printable.reason(e));
    }
  }
}
