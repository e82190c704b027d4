package org.nightsolve.internal.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.base.CommandException;
import org.nightsolve.internal.base.Content;
import org.nightsolve.internal.base.ExitCode;
import org.nightsolve.internal.base.Printable;
import org.nightsolve.internal.files.Toml;
import org.nightsolve.internal.row.InvalidInputException;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;

/** Fills in, from a TOML file, the options of a batch command that its command line left open. */
record ConfigFile(CommandSpec command, Path file) {
  private static final String INPUT = "input";
  private static final Set<String> NOT_KEYS = Set.of("config", "help", "shard");

  void fillIn(Set<String> ignoredKeys) {
    try {
      Toml toml = Toml.read(new Content.OnDisk(file, 0));
      for (String key : toml.keys()) {
        if (!ignoredKeys.contains(key)) {
          apply(toml, key);
        }
      }
    } catch (InvalidInputException e) {
      throw new CommandException(
          ExitCode.USAGE,
          file + (e.position() == null ? "" : ":" + e.position().line()) + ": " + e.reason());
    }
  }

  private void apply(Toml toml, String key) throws InvalidInputException {
    ArgSpec argument =
        key.equals(INPUT)
            ? command.positionalParameters().get(0)
            : command.optionsMap().get("--" + key);
    if (NOT_KEYS.contains(key) || (argument == null && !isOfAnotherCommand(key))) {
      throw Toml.fault(
          null,
          "unknown key " + Printable.quote(key) + "; the keys are the long option names and input");
    } else if (argument == null) {
      return;
    }
    Object value = value(toml, key, argument);
    if (!command.commandLine().getParseResult().matchedArgs().contains(argument)) {
      argument.setValue(value);
    }
  }

  /** One file serves all batch commands, and each passes over what only the others have. */
  private static boolean isOfAnotherCommand(String key) {
    return Main.model(List.of()).getSubcommands().values().stream()
        .anyMatch(
            other ->
                other.getCommand() instanceof BatchCommand
                    && other.getCommandSpec().optionsMap().containsKey("--" + key));
  }

  private @Nullable Object value(Toml toml, String key, ArgSpec argument)
      throws InvalidInputException {
    Class<?> type = argument.auxiliaryTypes()[0];
    Function<String, Object> parser =
        text -> type == Path.class ? path(text) : Values.convert(type, text);
    if (type == boolean.class) {
      if (!toml.node(key).isBoolean()) {
        throw toml.wrong(key, "expected true or false");
      }
      return toml.node(key).booleanValue();
    } else if (argument.isMultiValue()) {
      return toml.strings(key, parser);
    } else if (type == Values.ReportChoice.class) {
      return new Values.ReportChoice(
          toml.strings(key, text -> (Values.ReportChoice) parser.apply(text)).stream()
              .flatMap(choice -> choice.chosen().stream())
              .collect(Collectors.toSet()));
    } else if (toml.node(key).isContainerNode()) {
      throw toml.wrong(key, "expected one string or number");
    }
    return toml.node(key).isNumber() && type != String.class
        ? toml.number(key, parser)
        : toml.string(key, parser);
  }

  private Path path(String text) {
    if (text.startsWith("~/")) {
      return Path.of(System.getProperty("user.home"), text.substring(2));
    }
    return file.resolveSibling((Path) Values.convert(Path.class, text));
  }
}
