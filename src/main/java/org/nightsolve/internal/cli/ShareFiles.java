package org.nightsolve.internal.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import picocli.AutoComplete;
import picocli.CommandLine;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

/** Makes the package's man page and shell completion from the model of the commands. */
public final class ShareFiles {
  private final StringBuilder page = new StringBuilder();

  private ShareFiles() {}

  /** Writes both into the folder that its one argument names. */
  public static void main(String[] args) throws IOException {
    CommandLine model = Main.model(List.of());
    Path man = Files.createDirectories(Path.of(args[0], "man", "man1"));
    Files.writeString(man.resolve("nightsolve.1"), new ShareFiles().manPage(model));
    Path completions = Files.createDirectories(Path.of(args[0], "bash-completion", "completions"));
    Files.writeString(completions.resolve("nightsolve"), AutoComplete.bash("nightsolve", model));
  }

  private String manPage(CommandLine model) {
    CommandSpec top = model.getCommandSpec();
    page.append(
        """
        .TH NIGHTSOLVE 1
        .SH NAME
        nightsolve \\- check contest tests, solutions and packages every night
        """);
    page.append(".SH SYNOPSIS\n.B nightsolve\n.I COMMAND\n[\\fIOPTIONS\\fR]\n.SH DESCRIPTION\n");
    text(String.join(" ", top.usageMessage().description()));
    arguments(top);
    page.append(".SH COMMANDS\n");
    model.getSubcommands().values().forEach(command -> command(command.getCommandSpec()));
    page.append(".SH EXIT STATUS\n");
    top.usageMessage().exitCodeList().forEach(this::item);
    page.append(".SH ENVIRONMENT\n");
    item("NIGHTSOLVE_JAVA_OPTS", "Options for the JVM, such as -Xmx2g.");
    item("JAVA_HOME", "The Java to use, in place of the one on the PATH.");
    item("NO_COLOR", "Turns colour off.");
    page.append(".SH SEE ALSO\nREADME.md and docs/ in the folder where nightsolve is installed.\n");
    return page.toString();
  }

  private void command(CommandSpec command) {
    page.append(".SS ").append(command.name()).append(" [OPTIONS]");
    command.positionalParameters().forEach(parameter -> page.append(' ').append(label(parameter)));
    page.append('\n');
    text(String.join(" ", command.usageMessage().description()));
    arguments(command);
  }

  private void arguments(CommandSpec command) {
    for (ArgSpec parameter : command.positionalParameters()) {
      item(parameter.paramLabel(), String.join(" ", parameter.description()));
    }
    OptionGroups.of(command)
        .forEach(
            (heading, options) -> {
              page.append(heading.isEmpty() ? "" : ".PP\n.I " + roff(heading) + "\n");
              options(command, options);
            });
  }

  private void options(CommandSpec command, List<OptionSpec> options) {
    for (OptionSpec option : options) {
      if (!option.usageHelp() || command.parent() == null) {
        String value = option.arity().max() > 0 ? " " + option.paramLabel() : "";
        item(String.join(", ", option.names()) + value, String.join(" ", option.description()));
      }
    }
  }

  private static String label(ArgSpec parameter) {
    String label = parameter.paramLabel() + (parameter.isMultiValue() ? "..." : "");
    return parameter.arity().min() == 0 ? "[" + label + "]" : label;
  }

  private void item(String term, String meaning) {
    page.append(".TP\n.B ").append(roff(term)).append('\n');
    text(meaning);
  }

  private void text(String text) {
    page.append("\\&").append(roff(text)).append('\n');
  }

  private static String roff(String text) {
    return text.replace("\\", "\\e").replace("-", "\\-");
  }
}
