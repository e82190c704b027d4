package org.nightsolve.internal.format.icpc;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;
import org.nightsolve.internal.base.Printable;
import org.nightsolve.internal.format.icpc.PackageSettings.Format;
import org.nightsolve.internal.format.icpc.TestGroup.Mode;

/** Turns the folders below {@code data/} into the groups by which submissions are graded. */
final class GroupReader {
  /** The keys of {@code testdata.yaml} that only the legacy way of grading has. */
  static final String GRADER_KEYS =
      "on_reject grading grader_flags accept_score reject_score range";

  private static final double UNBOUNDED = Double.POSITIVE_INFINITY;

  private final PackageSettings settings;
  private final List<Finding> findings;
  private final Set<String> earlierGroups = new HashSet<>(Set.of("sample"));

  GroupReader(PackageSettings settings, List<Finding> findings) {
    this.settings = settings;
    this.findings = findings;
  }

  TestGroup read(DataFolder data) throws PackageException {
    List<DataFolder> judged =
        data.folders().stream().filter(top -> top.name().matches("sample|secret")).toList();
    if (judged.stream()
        .noneMatch(top -> top.name().equals("secret") && !top.allCases().isEmpty())) {
      findings.add(Finding.Kind.BAD_PACKAGE.of("data/secret has no test"));
    }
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
    List<TestNode> tops = new ArrayList<>();
    double max = 0;
    for (DataFolder top : judged) {
      if (top.name().equals("sample")) {
        tops.add(
            new TestGroup(
                "sample",
                new TestGroup.Aggregation(Mode.PASS_FAIL, 0, List.of()),
                ordered(top.allCases(), List.of(), "")));
      } else {
        max = maxScore(top, 100);
        tops.add(aggregated(top, max));
      }
    }
    return new TestGroup("", new TestGroup.Aggregation(Mode.SUM, max, List.of()), tops);
  }

  private TestGroup graded(DataFolder folder, List<DataFolder> subfolders) throws PackageException {
    List<TestGroup> groups = new ArrayList<>();
    for (DataFolder subfolder : subfolders) {
      checkNotEmpty(subfolder);
      groups.add(graded(subfolder, subfolder.folders()));
    }
    List<String> flags = new ArrayList<>(folder.setting("grader_flags").words());
    if (!folder.name().isEmpty()) {
      flags.remove("ignore_sample");
    }
    TestGroup.Grader rules =
        new TestGroup.Grader(
            folder.setting("on_reject").choice("break", "continue").equals("break"),
            folder.setting("grading").choice("default", "custom").equals("custom"),
            List.copyOf(flags),
            folder.setting("accept_score").finite(1),
            folder.setting("reject_score").finite(0),
            folder.setting("range").range());
    // The order decides which failure comes first, and problemtools sorts by the answer file's
    // name.
    return new TestGroup(folder.name(), rules, ordered(folder.cases(), groups, ".ans"));
  }

  private TestGroup aggregated(DataFolder folder, double max) throws PackageException {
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
    if (settings.scoring() && !subgroups.isEmpty() && !cases.isEmpty()) {
      throw new PackageException(
          "data/"
              + folder.name()
              + " has both groups and tests outside them, such as "
              + cases.get(0).path());
    }
    TestGroup.Aggregation rules = aggregation(folder, max);
    double share = draft ? share(subgroups, rules) : UNBOUNDED;
    List<TestGroup> groups = new ArrayList<>();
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
    earlierGroups.add(folder.name());
    return new TestGroup(folder.name(), rules, ordered(cases, groups, ""));
  }

  private TestGroup.Aggregation aggregation(DataFolder folder, double max) throws PackageException {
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
      if (!earlierGroups.contains(group)) {
        throw required.fault("names " + Printable.quote(group) + ", which is no earlier group");
      }
    }
    return new TestGroup.Aggregation(mode, max, required.words());
  }

  /** In the draft, groups that name no score share what the others leave. */
  private static double share(List<DataFolder> groups, TestGroup.Aggregation above)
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
  private static List<TestNode> ordered(
      List<PackageCase> cases, List<TestGroup> groups, String caseEnding) {
    return Stream.<TestNode>concat(
            cases.stream().filter(test -> test.answer() != null),
            groups.stream().filter(group -> !group.children().isEmpty()))
        .sorted(
            Comparator.comparing(
                node -> node.name() + (node instanceof PackageCase ? caseEnding : "")))
        .toList();
  }
}
