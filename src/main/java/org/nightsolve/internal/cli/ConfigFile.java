package org.nightsolve.internal.cli;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.dataformat.toml.TomlMapper;
import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.nightsolve.internal.base.CommandException;
import org.nightsolve.internal.base.ExitCode;
import org.nightsolve.internal.base.Printable;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;

/** Fills in, from a TOML file, the options of a batch command that its command line left open. */
final class ConfigFile {
  private static final String INPUT = "input";
  private static final Set<String> LISTS = Set.of(INPUT, "include", "exclude", "reports");
  private static final Set<String> NOT_KEYS = Set.of("config", "help");

  private final CommandSpec command;
  private final Path file;

  private ConfigFile(CommandSpec command, Path file) {
    this.command = command;
    this.file = file;
  }

  static void fillIn(CommandSpec command, Path file, Set<String> ignoredKeys) {
    ConfigFile config = new ConfigFile(command, file);
    try {
      String text = Files.readString(file).replace("\uFEFF", "");
      // The shipped file is all comments, and a TOML parser is slow to start.
      if (!text.lines()
          .map(String::strip)
          .allMatch(line -> line.isEmpty() || line.startsWith("#"))) {
        for (Map.Entry<String, JsonNode> setting : new TomlMapper().readTree(text).properties()) {
          if (!ignoredKeys.contains(setting.getKey())) {
            config.apply(setting.getKey(), setting.getValue());
          }
        }
      }
    } catch (JsonProcessingException e) {
      throw new CommandException(
          ExitCode.USAGE,
          file
              + (e.getLocation() == null ? "" : ":" + e.getLocation().getLineNr())
              + ": not valid TOML: "
              + e.getOriginalMessage());
    } catch (CharacterCodingException e) {
      throw config.wrong("it is not UTF-8");
    } catch (IOException e) {
      throw config.wrong("the configuration cannot be read: " + Printable.reason(e));
    }
  }

  private void apply(String key, JsonNode value) {
    ArgSpec argument =
        key.equals(INPUT)
            ? command.positionalParameters().get(0)
            : command.optionsMap().get("--" + key);
    if (argument == null || NOT_KEYS.contains(key)) {
      if (NOT_KEYS.contains(key) || !isOfAnotherCommand(key)) {
        throw wrong(
            "unknown key "
                + Printable.quote(key)
                + "; the keys are the long option names and input");
      }
      return;
    }
    Object converted = convert(key, value, argument);
    if (!command.commandLine().getParseResult().matchedArgs().contains(argument)) {
      argument.setValue(converted);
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

  private Object convert(String key, JsonNode value, ArgSpec argument) {
    if (argument.type() == boolean.class) {
      if (!value.isBoolean()) {
        throw wrong(key + ": expected true or false");
      }
      return value.booleanValue();
    }
    List<String> texts = texts(key, value);
    try {
      if (argument.auxiliaryTypes()[0] == Path.class) {
        List<Path> paths = texts.stream().map(this::path).toList();
        return argument.isMultiValue() ? paths : paths.get(0);
      } else if (argument.isMultiValue()) {
        return texts;
      }
      String text = String.join(",", texts);
      return argument.converters().length == 0 ? text : argument.converters()[0].convert(text);
    } catch (Exception e) {
      throw wrong(key + ": " + e.getMessage());
    }
  }

  private Path path(String text) {
    return text.startsWith("~/")
        ? Path.of(System.getProperty("user.home"), text.substring(2))
        : file.resolveSibling(new Values.NonEmptyPath().convert(text));
  }

  private List<String> texts(String key, JsonNode value) {
    List<String> texts = new ArrayList<>();
    for (JsonNode item : value.isArray() && LISTS.contains(key) ? value : List.of(value)) {
      if (!item.isTextual() && !item.isNumber()) {
        throw wrong(
            key
                + ": expected "
                + (LISTS.contains(key) ? "a string or a list of strings" : "one string or number"));
      }
      texts.add(item.asText());
    }
    return texts;
  }

  private CommandException wrong(String reason) {
    return new CommandException(ExitCode.USAGE, file + ": " + reason);
  }
}
