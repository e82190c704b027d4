package org.nightsolve.internal.format.icpc;

import java.util.List;

/**
 * Holds a package's folders, and the settings of its groups, against the format's rules for them.
 * What the format calls an error is one; the rest are warnings.
 */
record LayoutCheck(PackageFiles files, PackageSettings settings, List<Finding> findings) {
  private static final List<String> SCORING_KEYS =
      List.of("max_score", "score_aggregation", "require_pass");

  void run(DataFolder data) throws PackageException {
    boolean legacy = settings.format() == PackageSettings.Format.LEGACY;
    misplaced("answer_validators", "is no folder of the format, and is not run");
    misplaced(
        legacy ? "output_validator" : "output_validators",
        "belongs to another version of the format, though nightsolve reads it");
    if (legacy) {
      misplaced(
          "include/default",
          "belongs to a later version of the format, though nightsolve reads it");
    }
    if (!settings.scoring() && !files.children("graders").isEmpty()) {
      warn(Finding.Kind.UNKNOWN_FOLDER, "graders/ is only for scoring problems");
    }
    for (DataFolder top : data.folders()) {
      if (legacy && !top.name().matches("sample|secret")) {
        warn(
            Finding.Kind.UNKNOWN_FOLDER,
            "data/"
                + top.name()
                + " belongs to a later version of the format, though nightsolve checks it");
      }
    }
    if (files.children("data/sample").stream()
        .noneMatch(
            entry -> entry.isFolder() || entry.name().matches("(?s).*\\.(in|interaction)"))) {
      warn(Finding.Kind.NO_SAMPLE, "data/sample has no test");
    }
    for (DataFolder folder : data.tree().toList()) {
      if (settings.format() == PackageSettings.Format.V2025_09) {
        recent(folder);
      } else {
        older(folder);
      }
    }
  }

  private void older(DataFolder folder) throws PackageException {
    for (String key :
        settings.scoring() ? List.<String>of() : List.of("accept_score", "reject_score", "range")) {
      if (folder.own().get(key).isPresent()) {
        warn(Finding.Kind.BAD_METADATA, folder.own().get(key).says("is only for scoring problems"));
      }
    }
    Yaml flags = folder.setting("grader_flags");
    boolean isTop = folder.name().isEmpty();
    if (flags.words().contains("ignore_sample")
        && (!isTop || !folder.setting("on_reject").matches("continue"))) {
      warn(
          Finding.Kind.BAD_METADATA,
          flags.says(
              isTop
                  ? "has ignore_sample, which needs \"on_reject: continue\""
                  : "has ignore_sample, which is only for data/ itself, but holds in data/"
                      + folder.name()
                      + " too"));
    }
    if (!settings.scoring() && folder.name().contains("/") && folder.allCases().isEmpty()) {
      warn(Finding.Kind.UNKNOWN_FOLDER, "data/" + folder.name() + " has no test");
    }
  }

  private void recent(DataFolder folder) throws PackageException {
    String name = folder.name();
    Yaml own = folder.own();
    if (folder.configured() && name.matches("(?s)sample/.*|secret/.*/.*")) {
      error(
          "data/"
              + name
              + " has a test_group.yaml, but only the folders directly in data/secret can be"
              + " groups");
    }
    for (String key :
        settings.scoring() && !name.equals("sample") ? List.<String>of() : SCORING_KEYS) {
      if (own.get(key).isPresent()) {
        error(
            own.get(key)
                .says(
                    settings.scoring()
                        ? "is not for data/sample"
                        : "is only for scoring problems"));
      }
    }
    Yaml statically = own.get("static_validation_score").or(own.get("static_validator_args"));
    if (statically.isPresent() && !files.has("static_validator")) {
      error(statically.says("needs a static_validator/"));
    }
    if (own.get("max_score").isPresent() && !own.get("max_score").matches("\\d+|unbounded")) {
      warn(
          Finding.Kind.BAD_METADATA,
          own.get("max_score").says("must be a whole number, or unbounded"));
    }
    for (PackageCase found : folder.cases()) {
      if (found.test().name().endsWith("/test_group")) {
        error(found.test().path() + " has the name of the group's settings");
      }
    }
  }

  private void misplaced(String folder, String cause) throws PackageException {
    if (files.has(folder)) {
      warn(Finding.Kind.UNKNOWN_FOLDER, folder + "/ " + cause);
    }
  }

  private void warn(Finding.Kind kind, String message) {
    findings.add(kind.of(message));
  }

  private void error(String message) {
    findings.add(Finding.Kind.BAD_PACKAGE.of(message));
  }
}
