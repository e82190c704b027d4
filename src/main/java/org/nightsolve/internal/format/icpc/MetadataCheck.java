package org.nightsolve.internal.format.icpc;

import java.util.List;
import java.util.Set;
import java.util.UUID;

/**
 * Warns of the values in {@code problem.yaml} that the format forbids, and that judging does not
 * depend on.
 */
record MetadataCheck(Yaml yaml, PackageSettings.Format format, List<Finding> findings) {
  private static final String LICENSES =
      "unknown|public domain|cc0|cc by|cc by-sa|educational|permission";
  private static final String UUID =
      "(urn:uuid:)?\\{?\\p{XDigit}{8}(-?\\p{XDigit}{4}){3}-?\\p{XDigit}{12}}?";
  private static final String LANGUAGE_CODES =
      "all|ada|algol68|apl|bash|c|cgmp|cobol|cpp|cppgmp|crystal|csharp|d|dart|elixir|erlang|forth|fortran|fsharp"
          + "|gerbil|go|haskell|java|javaalgs4|javascript|julia|kotlin|lisp|lua|modula2|nim|objectivec|ocaml|octave|odin|pascal|perl|php|prolog"
          + "|python2|python3|python3numpy|racket|ruby|rust|scala|simula|smalltalk|snobol|swift|typescript|visualbasic|zig";

  void run() throws PackageException {
    form(yaml.get("license"), LICENSES, "must be one of " + LICENSES.replace("|", ", "));
    form(yaml.get("uuid"), UUID, "is no UUID");
    rights();
    for (String key :
        "memory output code compilation_time compilation_memory validation_time validation_memory validation_output"
            .split(" ", -1)) {
      form(
          yaml.get("limits").get(key),
          "\\+?\\d+(\\.0*)?|0x\\p{XDigit}+|0o[0-7]+",
          "must be a whole number");
    }
    if (format == PackageSettings.Format.LEGACY) {
      legacy();
    } else {
      recent();
    }
  }

  private void rights() throws PackageException {
    Yaml license = yaml.get("license");
    Yaml credits = yaml.get("credits");
    Yaml owner = yaml.get("rights_owner");
    boolean named =
        owner
            .or(yaml.get("author"))
            .or(yaml.get("source"))
            .or(credits.isMap() ? credits.get("authors") : credits)
            .isPresent();
    forbid(owner, license.matches("public domain"), "cannot go with the license public domain");
    forbid(
        license,
        !named && !license.matches("unknown|public domain"),
        "needs a rights_owner, an author or a source");
  }

  private void legacy() throws PackageException {
    for (String key :
        "type name author source source_url rights_owner validation validator_flags keywords"
            .split(" ", -1)) {
      forbid(yaml.get(key), !yaml.get(key).isText(), "must be text; put it in quotes");
    }
    form(
        yaml.get("type"), "pass-fail|scoring", "must be pass-fail or scoring in the legacy format");
    form(
        yaml.get("validation"),
        "default|custom(\\s+(score|interactive))*",
        "must be default, or custom and then score or interactive");
    forbid(yaml.get("source_url"), !yaml.get("source").isPresent(), "needs a source");
    boolean scoring = yaml.get("type").matches("scoring");
    forbid(yaml.get("grading"), !scoring, "is only for scoring problems");
    forbid(
        yaml.get("validation"),
        !scoring && yaml.get("validation").matches(".*score.*"),
        "has score, which is only for scoring problems");
    for (String key : List.of("time_limit", "validation_passes")) {
      forbid(
          yaml.get("limits").get(key),
          true,
          "is no key of the legacy format, though nightsolve reads it");
    }
  }

  private void recent() throws PackageException {
    Yaml limits = yaml.get("limits");
    if (format == PackageSettings.Format.DRAFT) {
      draft(limits);
    }
    forbid(
        yaml.get("name"),
        !yaml.get("name").isText() && !yaml.get("name").isMap(),
        "must be text, or a text for each language");
    forbid(yaml.get("version"), !yaml.get("version").isText(), "must be text; put it in quotes");
    forbid(yaml.get("keywords"), !yaml.get("keywords").isList(), "must be a list");
    List<String> types = yaml.get("type").words();
    forbid(
        yaml.get("type"),
        yaml.get("type").matches("\\S+\\s.*") || Set.copyOf(types).size() < types.size(),
        "must be one word, or a list of different ones");
    form(
        yaml.get("embargo_until"),
        "\\d{4}-\\d\\d-\\d\\d(T\\d\\d:\\d\\d:\\d\\dZ)?",
        "must be a date such as 2027-02-01");
    form(yaml.get("allow_file_writing"), "(?i)true|false", "must be true or false");
    forbid(
        yaml.get("languages"),
        !yaml.get("languages").words().stream().allMatch(code -> code.matches(LANGUAGE_CODES)),
        "has a code that the format does not know");
    forbid(
        limits.get("validation_passes"),
        !types.contains("multi-pass"),
        "is only for multi-pass problems");
    for (Yaml margin : limits.get("time_multipliers").entries().values()) {
      forbid(margin, margin.finite(1) < 1, "must be at least 1");
    }
    for (Yaml constant : yaml.get("constants").entries().values()) {
      forbid(constant, !constant.key().matches("[a-zA-Z_]\\w*"), "is no name for a constant");
    }
    if (yaml.get("credits").isMap()) {
      findings.addAll(
          yaml.get("credits")
              .unknownKeys("authors contributors testers translators packagers acknowledgements"));
    }
    if (yaml.get("source").isMap()) {
      findings.addAll(yaml.get("source").unknownKeys("name url"));
    }
  }

  /** Early drafts had the legacy keys, and asked for less. */
  private void draft(Yaml limits) throws PackageException {
    for (String key : SettingsReader.LEGACY_KEYS.strip().split(" ", -1)) {
      forbid(yaml.get(key), true, "is a key of the legacy format, though nightsolve reads it");
    }
    forbid(
        limits.get("time_multiplier").or(limits.get("time_safety_margin")),
        true,
        "is a key of the legacy format, though nightsolve reads it");
    for (String key : List.of("name", "uuid")) {
      if (!yaml.get(key).isPresent()) {
        findings.add(Finding.Kind.BAD_METADATA.of("problem.yaml: " + key + " is missing"));
      }
    }
  }

  private void form(Yaml value, String regex, String cause) {
    forbid(value, !value.matches(regex), cause);
  }

  private void forbid(Yaml value, boolean wrong, String cause) {
    if (value.isPresent() && wrong) {
      findings.add(Finding.Kind.BAD_METADATA.of(value.says(cause)));
    }
  }
}
