package org.nightsolve.internal.format.icpc;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.base.Printable;
import org.nightsolve.internal.format.icpc.PackageSettings.Format;
import org.nightsolve.internal.problem.Group;
import org.nightsolve.internal.problem.Part;
import org.nightsolve.internal.problem.ScoreRange;
import org.nightsolve.internal.problem.Scoring;
import org.nightsolve.internal.problem.Scoring.Mode;
import org.nightsolve.internal.problem.Source;
import org.nightsolve.internal.problem.TestCase;

/** Turns the folders below {@code data/} into the groups by which submissions are graded. */
final class GroupReader {
  /** The keys of {@code testdata.yaml} that only the legacy way of grading has. */
  static final String GRADER_KEYS =
      "on_reject grading grader_flags accept_score reject_score range";

  private static final double UNBOUNDED = Double.POSITIVE_INFINITY;

  private final PackageSettings settings;
  private final List<Source> graders;
  private final List<Finding> findings;
  private final Map<String, Mode> earlierGroups = new HashMap<>(Map.of("sample", Mode.PASS_FAIL));

  GroupReader(PackageSettings settings, List<Source> graders, List<Finding> findings) {
    this.graders = graders;
    this.settings = settings;
    this.findings = findings;
  }

  Group read(DataFolder data) throws PackageException {
    List<DataFolder> judged =
        data.folders().stream().filter(top -> top.name().matches("sample|secret")).toList();

    // Many packages that call themselves drafts still score their groups the legacy way.
    boolean graders =
        settings.format() == Format.LEGACY
            || (settings.format() == Format.DRAFT
                && data.tree()
                    .anyMatch(
                        folder ->
                            Stream.of(GRADER_KEYS.split(" "))
                                .anyMatch(folder.inherited()::containsKey)));
    if (graders) {
      return graded(data, judged);
    }
    List<Part> tops = new ArrayList<>();
    double max = 0;
    for (DataFolder top : judged) {
      if (top.name().equals("sample")) {
        tops.add(
            group(
                "sample",
                new Scoring.Aggregation(Mode.PASS_FAIL, 0, List.of()),
                ordered(top.allCases(), List.of(), "")));
      } else {
        max = maxScore(top, 100);
        tops.add(aggregated(top, max));
      }
    }
    return group("", new Scoring.Aggregation(Mode.SUM, max, List.of()), tops);
  }

  private Group graded(DataFolder folder, List<DataFolder> subfolders) throws PackageException {
    List<Group> groups = new ArrayList<>();
    for (DataFolder subfolder : subfolders) {
      checkNotEmpty(subfolder);
      groups.add(graded(subfolder, subfolder.folders()));
    }
    List<String> flags = new ArrayList<>(folder.setting("grader_flags").words());
    if (!folder.name().isEmpty()) {
      flags.remove("ignore_sample");
    }
    Scoring.Legacy rules =
        new Scoring.Legacy(
            folder.setting("on_reject").choice("break", "continue").equals("break"),
            grader(folder),
            List.copyOf(flags),
            folder.setting("accept_score").finite(1),
            folder.setting("reject_score").finite(0),
            folder.setting("range").range());
    // The order decides which failure comes first, and problemtools sorts by the answer file's
    // name.
    return group(folder.name(), rules, ordered(folder.cases(), groups, ".ans"));
  }

  private Group aggregated(DataFolder folder, double max) throws PackageException {
    boolean draft = settings.format() == Format.DRAFT;
    List<PackageCase> cases = new ArrayList<>(folder.cases());
    List<DataFolder> subgroups = new ArrayList<>();
    for (DataFolder subfolder : folder.folders()) {
      if (subfolder.configured() || (draft && settings.scoring())) {
        checkNotEmpty(subfolder);
        subgroups.add(subfolder);
      } else {
        cases.addAll(subfolder.allCases());
      }
    }
    checkUnmixed(folder, subgroups, cases);
    Scoring.Aggregation rules = aggregation(folder, max);
    double share = draft ? share(subgroups, rules) : UNBOUNDED;
    List<Group> groups = new ArrayList<>();
    for (DataFolder subgroup : subgroups) {
      double own = maxScore(subgroup, share);
      if (settings.scoring() && own == UNBOUNDED && max != UNBOUNDED) {
        throw new PackageException(
            "data/"
                + subgroup.name()
                + " needs a max_score, as data/"
                + folder.name()
                + " has one");
      }
      groups.add(aggregated(subgroup, own));
    }
    checkParts(folder, rules, groups);
    earlierGroups.put(folder.name(), rules.mode());
    return group(folder.name(), rules, ordered(cases, groups, ""));
  }

  private void checkUnmixed(DataFolder folder, List<DataFolder> subgroups, List<PackageCase> cases)
      throws PackageException {
    // A group within a group has a finding of its own.
    if (!subgroups.isEmpty()
        && !cases.isEmpty()
        && (settings.scoring()
            || (settings.format() == Format.V2025_09 && folder.name().equals("secret")))) {
      String fault =
          "data/"
              + folder.name()
              + " has both groups and tests outside them, such as "
              + cases.get(0).test().path();
      if (settings.scoring()) {
        throw new PackageException(fault);
      }
      findings.add(Finding.Kind.BAD_PACKAGE.of(fault));
    }
  }

  /** A submission that passes all groups must not score more than their folder may. */
  private void checkParts(DataFolder folder, Scoring.Aggregation rules, List<Group> groups) {
    List<Scoring.Aggregation> parts =
        groups.stream().map(group -> (Scoring.Aggregation) group.scoring()).toList();
    double sum = parts.stream().mapToDouble(Scoring.Aggregation::maxScore).sum();
    if (settings.scoring()
        && rules.mode() == Mode.SUM
        && sum > rules.maxScore() + ScoreRange.PRECISION) {
      findings.add(
          Finding.Kind.BAD_PACKAGE.preventingJudging(
              "the groups in data/"
                  + folder.name()
                  + " add up to "
                  + ScoreRange.text(sum)
                  + ", but its max_score is "
                  + ScoreRange.text(rules.maxScore())));
    } else if (settings.scoring()
        && settings.format() == Format.V2025_09
        && rules.mode() == Mode.PASS_FAIL
        && parts.stream().anyMatch(part -> part.mode() != Mode.PASS_FAIL)) {
      findings.add(
          Finding.Kind.BAD_PACKAGE.of(
              "data/" + folder.name() + " is passed or failed as one, and so must its groups be"));
    }
  }

  private Scoring.Aggregation aggregation(DataFolder folder, double max) throws PackageException {
    Yaml aggregation = key(folder, "score_aggregation", "aggregation");
    String name =
        folder.name().equals("secret")
            ? aggregation.choice("sum", "pass-fail", "min")
            : aggregation.choice("pass-fail", "sum", "min");
    Mode mode = Mode.valueOf(name.toUpperCase(Locale.ROOT).replace('-', '_'));
    if (settings.scoring() && mode == Mode.PASS_FAIL && max == UNBOUNDED) {
      throw new PackageException(
          "data/" + folder.name() + " is passed or failed as one, and needs a max_score");
    }
    Yaml required = key(folder, "require_pass", "require_pass");
    for (String group : required.words()) {
      if (!earlierGroups.containsKey(group)) {
        throw required.fault("names " + Printable.quote(group) + ", which is no earlier group");
      } else if (earlierGroups.get(group) != Mode.PASS_FAIL
          && settings.format() == Format.V2025_09) {
        findings.add(
            Finding.Kind.BAD_PACKAGE.of(
                required.says(
                    "names "
                        + Printable.quote(group)
                        + ", whose score_aggregation must then be pass-fail")));
      }
    }
    return new Scoring.Aggregation(mode, max, required.words());
  }

  /** In the draft, groups that name no score share what the others leave. */
  private static double share(List<DataFolder> groups, Scoring.Aggregation above)
      throws PackageException {
    if (above.mode() != Mode.SUM || above.maxScore() == UNBOUNDED) {
      return above.maxScore();
    }
    double left = above.maxScore();
    int unnamed = 0;
    for (DataFolder group : groups) {
      left -= maxScore(group, 0);
      unnamed += key(group, "max_score", "score").isPresent() ? 0 : 1;
    }
    return Math.max(0, left) / Math.max(1, unnamed);
  }

  private static double maxScore(DataFolder folder, double absent) throws PackageException {
    Yaml value = key(folder, "max_score", "score");
    double max = value.text("").equals("unbounded") ? UNBOUNDED : value.finite(absent);
    if (max < 0) {
      throw value.fault("must not be negative");
    }
    return max;
  }

  private static Yaml key(DataFolder folder, String name, String inDraft) throws PackageException {
    return folder.own().get(name).or(folder.own().get("scoring").get(inDraft));
  }

  private void checkNotEmpty(DataFolder group) {
    if (settings.scoring() && group.name().startsWith("secret/") && group.allCases().isEmpty()) {
      findings.add(Finding.Kind.BAD_PACKAGE.of("the group data/" + group.name() + " has no test"));
    }
  }

  /**
   * A group without tests is left out, or its score of 0 would count in a minimum or an average.
   */
  private static List<Part> ordered(
      List<PackageCase> cases, List<Group> groups, String caseEnding) {
    return Stream.<Part>concat(
            cases.stream().map(PackageCase::test).filter(test -> test.answer() != null),
            groups.stream().filter(group -> !group.parts().isEmpty()))
        .sorted(
            Comparator.comparing(
                node -> node.name() + (node instanceof TestCase ? caseEnding : "")))
        .toList();
  }

  private static Group group(String name, Scoring scoring, List<Part> parts) {
    return new Group(name, name.isEmpty() ? "data" : "data/" + name, scoring, parts);
  }

  private @Nullable Source grader(DataFolder folder) throws PackageException {
    if (folder.setting("grading").choice("default", "custom").equals("default")) {
      return null;
    } else if (graders.size() != 1) {
      throw new PackageException(
          "\"grading: custom\" needs one program in graders/, which has " + graders.size());
    }
    return graders.get(0);
  }
}
