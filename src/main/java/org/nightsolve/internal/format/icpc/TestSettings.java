package org.nightsolve.internal.format.icpc;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.nightsolve.internal.base.Content;
import org.nightsolve.internal.base.Parse;
import org.nightsolve.internal.base.PathParts;
import org.nightsolve.internal.base.Printable;
import org.nightsolve.internal.format.icpc.PackageSettings.Format;
import org.nightsolve.internal.problem.Check;
import org.nightsolve.internal.problem.Resolver;
import org.nightsolve.internal.problem.Settings;
import org.nightsolve.internal.problem.Source;
import org.nightsolve.internal.problem.Tolerance;
import org.nightsolve.internal.problem.Validator;

/** Makes a test's settings of the package's validators and the arguments that the test inherits. */
record TestSettings(
    PackageSettings settings,
    List<Source> inputValidators,
    List<Source> outputValidators,
    Resolver resolver,
    List<Finding> findings) {

  Settings of(String path, Map<String, Yaml> keys, Map<String, Content> files)
      throws PackageException {
    List<String> arguments = value(keys, "args", "").words();
    List<Validator> validators = new ArrayList<>();
    for (Source source : inputValidators) {
      List<String> own =
          argumentsOf(source, value(keys, "input_validator_args", "input_validator_flags"));
      validators.add(
          new Validator(source, Stream.concat(own.stream(), arguments.stream()).toList(), false));
    }
    return resolver.resolve(
        check(path, value(keys, "output_validator_args", "output_validator_flags"))
            .with(Settings.ARGUMENTS, arguments)
            .with(Settings.FILES, files)
            .with(Settings.VALIDATORS, validators)
            .or(settings.limits()));
  }

  /** By the new format's key, or else the legacy one's, as far as this version has them. */
  private Yaml value(Map<String, Yaml> keys, String recent, String old) {
    return (settings.format() == Format.LEGACY
            ? Yaml.ABSENT
            : keys.getOrDefault(recent, Yaml.ABSENT))
        .or(
            settings.format() == Format.V2025_09
                ? Yaml.ABSENT
                : keys.getOrDefault(old, Yaml.ABSENT));
  }

  /** Arguments are for all validators, or for those that they name, with or without the ending. */
  private static List<String> argumentsOf(Source validator, Yaml given) throws PackageException {
    if (!given.isMap()) {
      return given.words();
    }
    List<String> names = namesOf(validator);
    if (given.get("flags").isPresent()) {
      return names.contains(given.get("name").text(names.get(0)))
          ? given.get("flags").words()
          : List.of();
    }
    return given.get(names.get(0)).or(given.get(names.get(1))).words();
  }

  private static List<String> namesOf(Source validator) {
    return List.of(validator.name(), PathParts.stem(validator.name()));
  }

  private Settings check(String path, Yaml given) throws PackageException {
    List<String> flags = new ArrayList<>(settings.validatorFlags());
    if (outputValidators.isEmpty()) {
      flags.addAll((given.isMap() ? given.get("flags") : given).words());
      try {
        return byDefaultValidator(flags);
      } catch (IllegalArgumentException e) {
        if (findings.stream().noneMatch(Finding::preventsJudging)) {
          findings.add(
              Finding.Kind.BAD_PACKAGE.preventingJudging(
                  "the output validator's flags for " + path + ": " + e.getMessage()));
        }
        return Settings.NONE;
      }
    }
    // The legacy format lets a group choose among the output validators, by a map or by the name
    // alone.
    Yaml name = given.isMap() ? given.get("name") : given;
    List<Source> chosen =
        outputValidators.stream()
            .filter(
                source ->
                    namesOf(source).stream().anyMatch(own -> name.matches(Pattern.quote(own))))
            .toList();
    if (given.isMap() && name.isPresent() && chosen.isEmpty()) {
      throw name.fault("is " + Printable.quote(name.text("")) + ", which is no output validator");
    }
    flags.addAll(
        given.isMap() ? given.get("flags").words() : chosen.isEmpty() ? given.words() : List.of());
    Check.Programs programs =
        new Check.Programs(
            chosen.isEmpty() ? outputValidators : chosen, Check.Convention.PACKAGE, flags);
    return Settings.NONE
        .with(Settings.CHECK, programs)
        .with(Settings.INTERACTOR, settings.interactive() ? programs : null);
  }

  private Settings byDefaultValidator(List<String> flags) {
    Map<String, BigDecimal> tolerances = new HashMap<>();
    for (Iterator<String> words = flags.iterator(); words.hasNext(); ) {
      String flag = words.next();
      List<String> kinds =
          switch (flag) {
            case "case_sensitive", "space_change_sensitive" -> List.of();
            case "float_absolute_tolerance" -> List.of("absolute");
            case "float_relative_tolerance" -> List.of("relative");
            case "float_tolerance" -> List.of("absolute", "relative");
            default ->
                throw new IllegalArgumentException(
                    "the default output validator has no flag " + Printable.quote(flag));
          };
      String error = !kinds.isEmpty() && words.hasNext() ? words.next() : "";
      for (String kind : kinds) {
        if (tolerances.put(kind, Parse.notNegative(error)) != null
            && settings.format() == Format.V2025_09) {
          throw new IllegalArgumentException("a tolerance is given twice");
        }
      }
    }
    return Settings.NONE
        .with(
            Settings.CHECK,
            new Check.Tokens(
                flags.contains("case_sensitive"), flags.contains("space_change_sensitive")))
        .with(
            Settings.TOLERANCE,
            new Tolerance(tolerances.get("absolute"), tolerances.get("relative")));
  }
}
