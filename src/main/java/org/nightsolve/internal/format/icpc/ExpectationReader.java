package org.nightsolve.internal.format.icpc;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.nightsolve.internal.problem.Expectation.ANY;
import static org.nightsolve.internal.row.Verdict.AC;
import static org.nightsolve.internal.row.Verdict.RTE;
import static org.nightsolve.internal.row.Verdict.TLE;
import static org.nightsolve.internal.row.Verdict.WA;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.base.Content;
import org.nightsolve.internal.base.Printable;
import org.nightsolve.internal.problem.Expectation;
import org.nightsolve.internal.problem.Expectation.Bound;
import org.nightsolve.internal.problem.Expectation.Rule;
import org.nightsolve.internal.problem.Glob;
import org.nightsolve.internal.problem.Group;
import org.nightsolve.internal.problem.ScoreRange;
import org.nightsolve.internal.problem.Scoring;
import org.nightsolve.internal.problem.TestCase;
import org.nightsolve.internal.row.Verdict;

/**
 * Works out what is asked of a submission, from its folder, submissions.yaml and DOMjudge's tags.
 */
final class ExpectationReader {
  private static final Set<String> RULE_KEYS =
      Set.of("permitted", "required", "score", "message", "use_for_time_limit");
  private static final Set<String> OTHER_KEYS =
      Set.of("language", "entrypoint", "authors", "model_solution");
  private static final Map<String, Verdict> LEGACY_FOLDERS =
      Map.of("accepted", AC, "wrong_answer", WA, "time_limit_exceeded", TLE, "run_time_error", RTE);
  private static final Map<String, Rule> NEW_FOLDERS =
      Map.of(
          "accepted", folderRule(Set.of(AC), ANY),
          "rejected", folderRule(ANY, Set.of(WA, TLE, RTE)),
          "wrong_answer", folderRule(Set.of(AC, WA), Set.of(WA)),
          "time_limit_exceeded", folderRule(Set.of(AC, TLE), Set.of(TLE)),
          "run_time_error", folderRule(Set.of(AC, RTE), Set.of(RTE)),
          "brute_force", folderRule(Set.of(AC, TLE, RTE), Set.of(TLE, RTE)));
  private static final Rule NO_RULE = folderRule(ANY, ANY);
  private static final Pattern TAG =
      Pattern.compile("(?i)@EXPECTED_(?:RESULTS|SCORE)@:[ \\t]*([\\w, \\t.-]*)");
  private static final int TAG_WITHIN_BYTES = 1 << 20;

  private final boolean byOverallVerdict;
  private final boolean scoring;
  private final boolean exhaustive;
  private final List<String> testNames;
  private final List<Finding> findings;
  private final Map<Glob, Yaml> entries = new LinkedHashMap<>();

  ExpectationReader(Yaml file, PackageSettings settings, Group data, List<Finding> findings)
      throws PackageException {
    this.byOverallVerdict = data.scoring() instanceof Scoring.Legacy;
    this.scoring = settings.scoring();
    this.exhaustive = settings.format() == PackageSettings.Format.V2025_09;
    this.testNames = data.tests().stream().map(TestCase::name).toList();
    this.findings = findings;
    for (Yaml entry : file.entries().values()) {
      entries.put(glob(entry), entry);
    }
  }

  /** The last value that submissions.yaml gives a submission for a key, such as its language. */
  @Nullable String setting(String path, String key) throws PackageException {
    String value = null;
    for (Yaml entry : matching(path)) {
      value = entry.get(key).isPresent() ? entry.get(key).text("") : value;
    }
    return value;
  }

  /**
   * Empty where nothing says what the submission should do.
   *
   * @param path below {@code submissions/}
   */
  Optional<Expectation> read(String path, Map<String, Content> files) throws PackageException {
    String folder = path.substring(0, path.indexOf('/'));
    boolean partial = scoring && folder.equals("partially_accepted");
    Set<Verdict> overall = EnumSet.noneOf(Verdict.class);
    if (byOverallVerdict && (partial || LEGACY_FOLDERS.containsKey(folder))) {
      overall.add(LEGACY_FOLDERS.getOrDefault(folder, AC));
    }
    List<Rule> rules = rules(path, folder);
    // In these folders the folder wins: problemtools ignores tags, and real ones are out of date.
    boolean tagsCount = !partial && !LEGACY_FOLDERS.containsKey(folder);
    for (String tag : tagsCount ? tags(path, files) : List.<String>of()) {
      if (scoring && tag.matches("\\d{1,15}(\\.\\d+)?")) {
        double score = Double.parseDouble(tag);
        rules.add(new Rule(null, ANY, ANY, new ScoreRange(score, score), "", Bound.NONE));
      } else {
        taggedVerdict(tag).ifPresent(overall::add);
      }
    }
    return overall.isEmpty() && rules.isEmpty() && !partial
        ? Optional.empty()
        : Optional.of(new Expectation(overall, partial, List.copyOf(rules), exhaustive));
  }

  /** An entry that is a folder's bare name changes that folder's default; any other adds to it. */
  private List<Rule> rules(String path, String folder) throws PackageException {
    List<Rule> rules = new ArrayList<>();
    Rule byFolder = byOverallVerdict ? NO_RULE : NEW_FOLDERS.getOrDefault(folder, NO_RULE);
    if (byOverallVerdict && folder.equals("accepted")) {
      rules.add(new Rule(null, ANY, ANY, ScoreRange.ANY, "", Bound.LOWER));
    } else if (!byFolder.equals(NO_RULE)
        && matching(path).stream().noneMatch(entry -> entry.key().equals(folder))) {
      rules.add(rule(null, Yaml.ABSENT, byFolder));
    }
    for (Yaml entry : matching(path)) {
      rules.add(rule(null, entry, entry.key().equals(folder) ? byFolder : NO_RULE));
      addRulesForTests(entry, rules);
    }
    return rules;
  }

  /** Warns of the entries that are about no submission, which are most likely misspelled. */
  void checkAllMatch(List<String> paths) {
    entries.forEach(
        (glob, entry) -> {
          if (!NEW_FOLDERS.containsKey(entry.key()) && paths.stream().noneMatch(glob::covers)) {
            findings.add(Finding.Kind.UNKNOWN_KEY.of(entry.says("matches no submission")));
          }
        });
  }

  private List<Yaml> matching(String path) {
    return entries.entrySet().stream()
        .filter(entry -> entry.getKey().covers(path))
        .map(Map.Entry::getValue)
        .toList();
  }

  private void addRulesForTests(Yaml entry, List<Rule> rules) throws PackageException {
    for (Yaml nested : entry.entries().values()) {
      if (RULE_KEYS.contains(nested.key()) || OTHER_KEYS.contains(nested.key())) {
        continue;
      }
      Glob tests = glob(nested);
      if (nested.isMap() && testNames.stream().anyMatch(tests::covers)) {
        findings.addAll(nested.unknownKeys(String.join(" ", RULE_KEYS)));
        rules.add(rule(tests, nested, NO_RULE));
      } else {
        findings.add(
            Finding.Kind.UNKNOWN_KEY.of(nested.says("is not a known key, and matches no test")));
      }
    }
  }

  private Rule rule(@Nullable Glob tests, Yaml entry, Rule defaults) throws PackageException {
    Set<Verdict> permitted = verdicts(entry.get("permitted"), defaults.permitted());
    Set<Verdict> required = verdicts(entry.get("required"), defaults.required());
    Yaml score = entry.get("score");
    if (score.isPresent() && !scoring) {
      throw score.fault("is only for scoring problems");
    }
    Yaml use = entry.get("use_for_time_limit");
    Bound bound =
        switch (use.text("true").toLowerCase(Locale.ROOT)) {
          case "true", "yes" ->
              !permitted.contains(TLE)
                  ? Bound.LOWER
                  : required.equals(Set.of(TLE)) ? Bound.UPPER : Bound.NONE;
          case "false", "no" -> Bound.NONE;
          case "lower" -> Bound.LOWER;
          case "upper" -> Bound.UPPER;
          default -> throw use.fault("must be false, lower or upper");
        };
    if (bound == Bound.LOWER) {
      permitted = permitted.stream().filter(verdict -> verdict != TLE).collect(Collectors.toSet());
    }
    return new Rule(
        tests,
        permitted,
        bound == Bound.UPPER ? Set.of(TLE) : required,
        score.range(),
        entry.get("message").text(""),
        bound);
  }

  private static Set<Verdict> verdicts(Yaml list, Set<Verdict> absent) throws PackageException {
    Set<Verdict> verdicts = EnumSet.noneOf(Verdict.class);
    for (String word : list.words()) {
      if (!word.matches("AC|WA|TLE|RTE")) {
        throw list.fault("has " + Printable.quote(word) + ", which is none of AC, WA, TLE and RTE");
      }
      verdicts.add(Verdict.valueOf(word));
    }
    return verdicts.isEmpty() ? absent : verdicts;
  }

  private static Rule folderRule(Set<Verdict> permitted, Set<Verdict> required) {
    return new Rule(null, permitted, required, ScoreRange.ANY, "", Bound.NONE);
  }

  /** The items of all tags in the submission's files. */
  private static List<String> tags(String path, Map<String, Content> files)
      throws PackageException {
    List<String> items = new ArrayList<>();
    for (Content file : files.values()) {
      try (InputStream in = file.open()) {
        Matcher tag = TAG.matcher(new String(in.readNBytes(TAG_WITHIN_BYTES), ISO_8859_1));
        tag.results()
            .forEach(found -> items.addAll(List.of(found.group(1).strip().split("\\s*,\\s*"))));
      } catch (IOException e) {
        throw new PackageException(
            "submissions/" + path + " cannot be read: " + Printable.reason(e));
      }
    }
    return items;
  }

  private static Optional<Verdict> taggedVerdict(String tag) {
    return Optional.ofNullable(
        switch (tag.toUpperCase(Locale.ROOT).replace('_', '-')) {
          case "CORRECT", "ACCEPTED" -> AC;
          case "WRONG-ANSWER", "NO-OUTPUT" -> WA;
          case "TIMELIMIT", "TIME-LIMIT-EXCEEDED" -> TLE;
          case "RUN-ERROR", "RUN-TIME-ERROR" -> RTE;
          case "OUTPUT-LIMIT" -> Verdict.OLE;
          case "COMPILER-ERROR" -> Verdict.CE;
          default -> null;
        });
  }

  private static Glob glob(Yaml entry) throws PackageException {
    try {
      return Glob.of(entry.key());
    } catch (IllegalArgumentException e) {
      throw entry.fault(String.valueOf(e.getMessage()));
    }
  }
}
