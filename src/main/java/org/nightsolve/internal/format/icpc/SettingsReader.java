package org.nightsolve.internal.format.icpc;

import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.nightsolve.internal.base.Printable;
import org.nightsolve.internal.exec.Python;
import org.nightsolve.internal.exec.RunLimits;
import org.nightsolve.internal.format.icpc.PackageSettings.Format;
import org.nightsolve.internal.problem.Settings;
import org.nightsolve.internal.problem.Timing;

/** Reads {@code problem.yaml}, {@code domjudge-problem.ini} and {@code .timelimit}. */
final class SettingsReader {
  private static final String KEYS =
      "problem_format_version type name uuid source license rights_owner limits keywords ";
  static final String LEGACY_KEYS = "author source_url validation validator_flags grading ";
  private static final String NEW_KEYS =
      "version credits embargo_until languages allow_file_writing constants ";
  private static final String LIMITS =
      "memory output code compilation_time compilation_memory validation_time validation_memory"
          + " validation_output validation_passes time_limit ";
  private static final Pattern INI_TIME_LIMIT =
      Pattern.compile("(?m)^[ \\t]*timelimit[ \\t]*=[ \\t]*['\"]?([^'\"\\s;]*)");

  private final PackageFiles files;
  private final List<Finding> findings;
  private final Yaml yaml;
  private final Format format;

  private SettingsReader(PackageFiles files, List<Finding> findings, Yaml yaml, Format format) {
    this.files = files;
    this.findings = findings;
    this.yaml = yaml;
    this.format = format;
  }

  static PackageSettings read(PackageFiles files, List<Finding> findings) throws PackageException {
    if (!files.has("problem.yaml") && !files.has("domjudge-problem.ini")) {
      throw new PackageException("problem.yaml is missing");
    }
    Yaml yaml = files.yaml("problem.yaml", Map.of());
    return new SettingsReader(files, findings, yaml, format(yaml)).settings();
  }

  private static Format format(Yaml yaml) throws PackageException {
    Yaml version = yaml.get("problem_format_version");
    return switch (version.text("legacy")) {
      case "legacy", "legacy-icpc" -> Format.LEGACY;
      case "draft", "2023-07-draft", "2023-07", "2025-09-draft" -> Format.DRAFT;
      case "2025-09" -> Format.V2025_09;
      default ->
          throw new PackageException(
              Finding.Kind.UNSUPPORTED.of(
                  version.says(Printable.quote(version.text("")) + " is not supported")));
    };
  }

  private PackageSettings settings() throws PackageException {
    checkKeys();

    List<String> type = words("type", "pass-fail scoring interactive multi-pass submit-answer");
    if (type.contains("pass-fail") && type.contains("scoring")) {
      throw yaml.get("type").fault("cannot be both pass-fail and scoring");
    }
    List<String> kinds = new ArrayList<>(type);
    if (format != Format.V2025_09) {
      kinds.addAll(words("validation", "default custom interactive score multi-pass"));
    }
    List<String> unsupported =
        Stream.of("multi-pass", "submit-answer").filter(kinds::contains).toList();
    for (String kind : unsupported) {
      findings.add(
          Finding.Kind.UNSUPPORTED.preventingJudging(kind + " problems are not supported"));
    }
    if (unsupported.isEmpty()) {
      new MetadataCheck(yaml, format, findings).run();
    }
    return new PackageSettings(
        format,
        kinds.contains("scoring"),
        kinds.contains("interactive"),
        kinds.contains("custom") || kinds.contains("interactive"),
        yaml.get("grading").get("objective").choice("max", "min").equals("min"),
        timing(yaml.get("limits")),
        limits(yaml.get("limits")),
        kinds.contains("score"),
        format == Format.V2025_09 ? List.of() : yaml.get("validator_flags").words(),
        format == Format.LEGACY ? Map.of() : constants());
  }

  private void checkKeys() throws PackageException {
    // The draft began as the legacy format, and packages exist of every step between the two.
    boolean old = format != Format.V2025_09;
    boolean recent = format != Format.LEGACY;
    findings.addAll(yaml.unknownKeys(KEYS + (old ? LEGACY_KEYS : "") + (recent ? NEW_KEYS : "")));
    Yaml limits = yaml.get("limits");
    findings.addAll(
        limits.unknownKeys(
            LIMITS
                + (old ? "time_multiplier time_safety_margin " : "")
                + (recent ? "time_multipliers time_resolution" : "")));
    findings.addAll(
        limits.get("time_multipliers").unknownKeys("ac_to_time_limit time_limit_to_tle"));
    findings.addAll(yaml.get("grading").unknownKeys("objective show_test_data_groups"));
    for (String key : old ? List.<String>of() : List.of("name", "uuid")) {
      if (!yaml.get(key).isPresent()) {
        findings.add(Finding.Kind.BAD_PACKAGE.of("problem.yaml: " + key + " is missing"));
      }
    }
  }

  private List<String> words(String key, String known) throws PackageException {
    List<String> words = yaml.get(key).words();
    for (String word : words) {
      if (!List.of(known.split(" ")).contains(word)) {
        throw yaml.get(key).fault("has " + Printable.quote(word) + ", which is none of: " + known);
      }
    }
    return words;
  }

  private Timing timing(Yaml limits) throws PackageException {
    Timing usual =
        format == Format.LEGACY ? new Timing(5, 2, Timing.USUAL.resolution()) : Timing.USUAL;
    Yaml margins = limits.get("time_multipliers");
    return new Timing(
        margins
            .get("ac_to_time_limit")
            .or(limits.get("time_multiplier"))
            .positive(usual.acceptedMargin()),
        Math.max(
            1,
            margins
                .get("time_limit_to_tle")
                .or(limits.get("time_safety_margin"))
                .positive(usual.slowMargin())),
        seconds(limits.get("time_resolution"), 1));
  }

  private Duration timeLimit(Yaml stated) throws PackageException {
    Yaml domjudge = domjudgeTimeLimit();
    if (stated.isPresent() && domjudge.isPresent() && stated.positive(0) != domjudge.positive(0)) {
      findings.add(
          Finding.Kind.BAD_PACKAGE.of(
              stated.says(
                  "is "
                      + stated.text("")
                      + ", but "
                      + domjudge.file()
                      + " has "
                      + domjudge.text(""))));
    }
    Yaml resolution = yaml.get("limits").get("time_resolution");
    if (format == Format.V2025_09
        && stated.isPresent()
        && seconds(stated, 0).toMillis() % seconds(resolution, 1).toMillis() != 0) {
      findings.add(
          Finding.Kind.BAD_PACKAGE.of(
              stated.says("is no multiple of time_resolution, which is " + resolution.text("1"))));
    }
    return stated.or(domjudge).isPresent() ? seconds(stated.or(domjudge), 0) : Settings.DERIVED;
  }

  private Yaml domjudgeTimeLimit() throws PackageException {
    String ini = files.text("domjudge-problem.ini");
    Matcher found = INI_TIME_LIMIT.matcher(ini);
    if (found.find()) {
      int line = (int) ini.substring(0, found.end()).lines().count();
      return new Yaml(
          "domjudge-problem.ini",
          line,
          "timelimit",
          Yaml.parse("domjudge-problem.ini", found.group(1)).node());
    }
    return files.yaml(".timelimit", Map.of());
  }

  private Settings limits(Yaml limits) throws PackageException {
    boolean latest = format == Format.V2025_09;
    Yaml fileWriting = yaml.get("allow_file_writing");
    // Drafts allowed files unless they said otherwise.
    boolean noFiles =
        latest
            ? !fileWriting.matches("(?i)true")
            : format == Format.DRAFT && fileWriting.matches("(?i)false");
    RunLimits helper =
        RunLimits.of(
                seconds(limits.get("validation_time"), 60),
                mib(limits.get("validation_memory"), 2048))
            .withOutput(mib(limits.get("validation_output"), 8) * RunLimits.MIB);
    List<String> languages = format == Format.LEGACY ? List.of() : yaml.get("languages").words();
    return Settings.NONE
        .with(Settings.TIME_LIMIT, timeLimit(limits.get("time_limit")))
        .with(Settings.MEMORY_LIMIT, mib(limits.get("memory"), 2048))
        .with(Settings.OUTPUT_LIMIT, mib(limits.get("output"), 8) * RunLimits.MIB)
        .with(
            Settings.WRITING,
            noFiles ? RunLimits.Writing.NO_FILES : latest ? RunLimits.Writing.COUNTED : null)
        .with(
            Settings.CODE_LIMIT,
            limits.get("code").isPresent()
                ? Long.valueOf(Math.round(1024 * limits.get("code").positive(0)))
                : null)
        .with(
            Settings.BUILD_LIMITS,
            limits.get("compilation_time").or(limits.get("compilation_memory")).isPresent()
                ? RunLimits.of(
                    seconds(limits.get("compilation_time"), 60),
                    mib(limits.get("compilation_memory"), 2048))
                : null)
        .with(
            Settings.HELPER_LIMITS,
            latest || limits.get("validation_output").isPresent()
                ? helper.with(RunLimits.Writing.COUNTED)
                : helper)
        .with(Settings.LANGUAGES, languages.contains("all") ? null : languages)
        .with(Settings.PYTHON, Python.PYPY_IF_INSTALLED)
        .with(Settings.SOURCES_AT_HAND, true)
        .with(Settings.INPUT_NAMES, List.of());
  }

  private static int mib(Yaml value, int absent) throws PackageException {
    return (int) Math.ceil(value.positive(absent));
  }

  private static Duration seconds(Yaml value, double absent) throws PackageException {
    return Duration.ofMillis(Math.max(1, Math.round(value.positive(absent) * 1000)));
  }

  private Map<String, String> constants() throws PackageException {
    Map<String, String> constants = new HashMap<>();
    for (Yaml constant : yaml.get("constants").entries().values()) {
      Map<String, Yaml> variants =
          constant.isMap() ? constant.entries() : Map.of("value", constant);
      Yaml value = variants.get("value");
      if (value == null || !value.isPresent()) {
        throw constant.fault("has no value");
      }
      constants.put(constant.key(), value.text(""));
      for (Map.Entry<String, Yaml> variant : variants.entrySet()) {
        constants.put(constant.key() + "." + variant.getKey(), variant.getValue().text(""));
      }
    }
    return Map.copyOf(constants);
  }
}
