package org.nightsolve.internal.format.icpc;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.base.Hashed;
import org.nightsolve.internal.base.Printable;
import org.nightsolve.internal.files.Entry;
import org.nightsolve.internal.format.icpc.PackageSettings.Format;
import org.nightsolve.internal.problem.TestCase;
import org.nightsolve.internal.row.Diagnostic;
import org.nightsolve.internal.row.ErrorCode;

/** Reads {@code data/}: pairs its files, and hands each test the arguments that it inherits. */
final class DataReader {
  private static final String CASE_KEYS =
      "args input_validator_args output_validator_args input_visualizer_args"
          + " output_visualizer_args full_feedback hint description ";
  private static final String GROUP_KEYS =
      "max_score score_aggregation require_pass static_validation_score static_validator_args ";
  private static final String LEGACY_KEYS =
      GroupReader.GRADER_KEYS + " input_validator_flags output_validator_flags ";

  private final PackageFiles files;
  private final PackageSettings settings;
  private final TestSettings testSettings;
  private final List<Finding> findings;
  private final Map<String, Diagnostic> brokenFiles = new HashMap<>();

  DataReader(PackageFiles files, TestSettings testSettings) {
    this.files = files;
    this.testSettings = testSettings;
    this.settings = testSettings.settings();
    this.findings = testSettings.findings();
  }

  DataFolder read() throws PackageException {
    return folder("", files.children("data"), Map.of(), false);
  }

  Map<String, Diagnostic> brokenFiles() {
    return Map.copyOf(brokenFiles);
  }

  private DataFolder folder(
      String name, List<Entry> entries, Map<String, Yaml> above, boolean linked)
      throws PackageException {
    Map<String, Entry> byName = new TreeMap<>();
    entries.forEach(entry -> byName.put(entry.name(), entry));
    Entry file = settingsFile(byName);
    Yaml own = file == null ? Yaml.ABSENT : files.yaml(file, settings.constants());
    findings.addAll(own.unknownKeys(groupKeys()));
    Map<String, Yaml> inherited = overlay(above, own);
    String prefix = name.isEmpty() ? "" : name + "/";
    List<PackageCase> cases = new ArrayList<>();
    List<DataFolder> folders = new ArrayList<>();
    for (Entry entry : byName.values()) {
      String stem = entry.name().replaceFirst("\\.(in|ans|files)$", "");
      boolean hasInput = byName.containsKey(stem + ".in") && !stem.equals(entry.name());
      if (!entry.isFolder() && entry.name().endsWith(".in")) {
        testCase(prefix + stem, entry, ending -> byName.get(stem + ending), inherited, linked)
            .ifPresent(cases::add);
      } else if (!hasInput && !entry.isFolder()) {
        checkStray(entry, stem);
      } else if (!hasInput && (!name.isEmpty() || isKnownAtTop(entry)) && readable(entry)) {
        folders.add(
            folder(
                prefix + entry.name(), files.children(entry), inherited, linked || entry.isLink()));
      }
    }
    return new DataFolder(name, own, file != null, inherited, cases, folders);
  }

  /**
   * For a file that goes with no test. A link that leads nowhere may have been a folder of them.
   */
  private void checkStray(Entry file, String stem) {
    if (file.name().endsWith(".ans")) {
      brokenFiles.put(
          files.path(file),
          Diagnostic.of(ErrorCode.ORPHAN_ANSWER, "there is no " + stem + ".in beside it"));
    } else if (!file.name().contains(".")) {
      readable(file);
    }
  }

  /** A settings file of the other version would be passed over, and with it its flags. */
  private @Nullable Entry settingsFile(Map<String, Entry> byName) {
    Entry old = byName.get("testdata.yaml");
    Entry recent = byName.get("test_group.yaml");
    boolean wantsOld =
        settings.format() == Format.LEGACY || (settings.format() == Format.DRAFT && recent == null);
    Entry unread = wantsOld ? recent : old;
    if (unread != null) {
      findings.add(
          Finding.Kind.UNKNOWN_KEY.of(
              files.path(unread)
                  + " is not read: this version of the format has "
                  + (wantsOld ? "testdata.yaml" : "test_group.yaml")));
    }
    return wantsOld ? old : recent;
  }

  private String groupKeys() {
    return switch (settings.format()) {
      case LEGACY -> LEGACY_KEYS;
      case DRAFT -> LEGACY_KEYS + CASE_KEYS + GROUP_KEYS + "scoring";
      case V2025_09 -> CASE_KEYS + GROUP_KEYS;
    };
  }

  private boolean isKnownAtTop(Entry folder) {
    boolean known = PackageCase.Purpose.of(folder.name()).isPresent();
    if (!known) {
      findings.add(
          Finding.Kind.UNKNOWN_FOLDER.of(
              files.path(folder) + " is no folder of the format, and is left out"));
    }
    return known;
  }

  private Optional<PackageCase> testCase(
      String name,
      Entry input,
      Function<String, @Nullable Entry> sibling,
      Map<String, Yaml> inherited,
      boolean linked)
      throws PackageException {
    if (!name.contains("/")) {
      findings.add(
          Finding.Kind.BAD_PACKAGE.of(
              files.path(input) + " must be in data/sample or data/secret"));
      return Optional.empty();
    } else if (!readable(input) || isOutward(sibling.apply(".ans"))) {
      return Optional.empty();
    }
    boolean recent = settings.format() != Format.LEGACY;
    Entry config = recent ? sibling.apply(".yaml") : null;
    Yaml own = config == null ? Yaml.ABSENT : files.yaml(config, Map.of());
    findings.addAll(own.unknownKeys(CASE_KEYS));
    refuseNamesake(sibling.apply(""));
    Map<String, Yaml> keys = overlay(inherited, own);
    Entry folder = recent ? sibling.apply(".files") : null;
    String path = files.path(input);
    Hashed answer = content(sibling.apply(".ans"));
    TestCase test =
        new TestCase(
            name,
            path,
            new Hashed(input.content()),
            answer == null ? null : new TestCase.AnswerFile("data/" + name + ".ans", answer),
            testSettings.of(
                path,
                keys,
                folder == null || !folder.isFolder()
                    ? Map.of()
                    : files.contents(folder, Map.of())));
    return Optional.of(
        new PackageCase(
            test,
            recent || !name.matches("(sample|secret)/.*") ? content(sibling.apply(".out")) : null,
            linked || input.isLink(),
            showsAnswer(name, keys, sibling)));
  }

  private void refuseNamesake(@Nullable Entry namesake) {

    if (settings.format() == Format.V2025_09 && namesake != null && namesake.isFolder()) {
      findings.add(
          Finding.Kind.BAD_PACKAGE.of(
              files.path(namesake) + " is a folder with the name of a test"));
    }
  }

  private static boolean showsAnswer(
      String name, Map<String, Yaml> keys, Function<String, @Nullable Entry> sibling) {
    return (name.startsWith("sample/")
            || keys.getOrDefault("full_feedback", Yaml.ABSENT).matches("(?i)true"))
        && sibling.apply(".ans.statement") == null
        && sibling.apply(".interaction") == null;
  }

  private boolean readable(Entry entry) {
    IOException failure = PackageFiles.failure(entry);
    if (failure != null) {
      brokenFiles.put(
          files.path(entry),
          Diagnostic.of(ErrorCode.UNREADABLE, "cannot be read: " + Printable.reason(failure)));
    }
    return failure == null;
  }

  private @Nullable Hashed content(@Nullable Entry file) {
    return file == null || file.isFolder() || !readable(file) ? null : new Hashed(file.content());
  }

  private static Map<String, Yaml> overlay(Map<String, Yaml> above, Yaml own)
      throws PackageException {
    Map<String, Yaml> merged = new HashMap<>(above);
    merged.putAll(own.entries());
    return merged;
  }

  private boolean isOutward(@Nullable Entry answer) {
    return answer != null && answer.isOutwardLink() && !readable(answer);
  }
}
