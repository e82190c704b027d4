package org.nightsolve.internal.format.folder;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.base.Parse;
import org.nightsolve.internal.base.Printable;
import org.nightsolve.internal.exec.Languages;
import org.nightsolve.internal.exec.Python;
import org.nightsolve.internal.files.Entry;
import org.nightsolve.internal.files.Toml;
import org.nightsolve.internal.format.program.NoProgramException;
import org.nightsolve.internal.format.program.ProgramFiles;
import org.nightsolve.internal.problem.Check;
import org.nightsolve.internal.problem.Settings;
import org.nightsolve.internal.problem.Source;
import org.nightsolve.internal.problem.Tolerance;
import org.nightsolve.internal.problem.Validator;
import org.nightsolve.internal.row.InvalidInputException;

/**
 * Reads the keys of a {@code testset.toml} that say how programs are run and checked.
 *
 * @param folder the one that holds the file
 * @param languages null where the keys that name a program do not count
 */
record ProgramKeys(Entry folder, @Nullable Languages languages) {
  static final List<String> NAMING_PROGRAMS =
      List.of("checker", "testlib-checker", "interactor", "validator", "solution");

  static final List<String> KEYS =
      Stream.concat(
              Stream.of(
                  "time-limit",
                  "memory-limit",
                  "time-factor",
                  "compare",
                  "tolerance",
                  "python",
                  "input-file",
                  "output-file"),
              NAMING_PROGRAMS.stream())
          .toList();

  Settings read(Toml toml) throws InvalidInputException {
    List<String> checks =
        toml.keys().stream()
            .filter(List.of("compare", "checker", "testlib-checker", "interactor")::contains)
            .toList();
    if (checks.size() > 1) {
      throw toml.wrong(checks.get(1), "it cannot go together with " + checks.get(0));
    }
    Settings settings =
        Settings.NONE
            .with(Settings.TIME_LIMIT, toml.number("time-limit", Parse::seconds))
            .with(Settings.MEMORY_LIMIT, toml.number("memory-limit", Parse::positive))
            .with(Settings.TIME_FACTOR, timeFactors(toml))
            .with(
                Settings.CHECK,
                toml.<Check>string(
                    "compare", text -> Parse.choice(text, List.of(Check.Compare.values()))))
            .with(
                Settings.TOLERANCE,
                toml.number("tolerance", text -> Tolerance.of(Parse.notNegative(text))))
            .with(
                Settings.PYTHON,
                toml.string(
                    "python", text -> Parse.choice(text, List.of(Python.PYPY, Python.CPYTHON))))
            .with(Settings.INPUT_FILE, toml.string("input-file", ProgramKeys::fileName))
            .with(Settings.OUTPUT_FILE, toml.string("output-file", ProgramKeys::fileName));
    if (languages == null) {
      for (String key : NAMING_PROGRAMS) {
        toml.strings(key, text -> text);
      }
      return settings;
    }
    List<Source> solutions = toml.strings("solution", this::source);
    List<Validator> validators =
        toml.strings("validator", path -> new Validator(source(path), List.of(), true));
    return settings
        .with(Settings.CHECK, toml.string("checker", path -> checker(path, Check.Convention.ICPC)))
        .with(
            Settings.CHECK,
            toml.string("testlib-checker", path -> checker(path, Check.Convention.TESTLIB)))
        .with(
            Settings.INTERACTOR,
            toml.string("interactor", path -> checker(path, Check.Convention.ICPC)))
        .with(Settings.VALIDATORS, validators.isEmpty() ? null : validators)
        .with(Settings.SOLUTIONS, solutions.isEmpty() ? null : solutions);
  }

  private Check.Programs checker(String path, Check.Convention convention) {
    return new Check.Programs(source(path), convention);
  }

  private Source source(String path) {
    try {
      return ProgramFiles.source(
          Path.of(folder.path()).resolve(path).normalize().toString(),
          folder.resolve(path),
          Objects.requireNonNull(languages));
    } catch (IOException e) {
      throw new IllegalArgumentException(
          Printable.quote(path) + " cannot be used: " + Printable.reason(e), e);
    } catch (NoProgramException e) {
      throw new IllegalArgumentException(
          Printable.quote(path) + " cannot be used: " + e.getMessage(), e);
    }
  }

  private static String fileName(String text) {
    if (Stream.of(text.split("/", -1))
        .anyMatch(part -> part.isEmpty() || part.startsWith(".") || part.contains("\0"))) {
      throw Parse.expected("a file in the program's own folder, such as data.in", text);
    }
    return text;
  }

  private @Nullable Map<String, Double> timeFactors(Toml toml) throws InvalidInputException {
    if (toml.node("time-factor").isMissingNode()) {
      return null;
    } else if (!toml.node("time-factor").isObject()) {
      throw toml.wrong("time-factor", "expected a table such as { Python = 3 }");
    }
    Map<String, Double> factors = new HashMap<>();
    for (Map.Entry<String, JsonNode> entry : toml.node("time-factor").properties()) {
      String name = entry.getKey();
      double factor = entry.getValue().doubleValue();
      if (!(factor >= 0.01 && factor <= 1000)) {
        throw toml.wrong(
            "time-factor", "expected a number from 0.01 to 1000 for " + Printable.quote(name));
      }
      if (languages != null
          && languages.names().stream()
              .noneMatch(
                  known ->
                      known.equalsIgnoreCase(name)
                          || StringUtils.substringBefore(known, " ").equalsIgnoreCase(name))) {
        throw toml.wrong(
            "time-factor",
            Printable.quote(name) + " is none of " + String.join(", ", languages.names()));
      }
      factors.put(name.toLowerCase(Locale.ROOT), factor);
    }
    return factors;
  }
}
