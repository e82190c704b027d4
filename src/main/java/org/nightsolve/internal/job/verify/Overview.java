package org.nightsolve.internal.job.verify;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.nightsolve.internal.base.Printable;
import org.nightsolve.internal.base.TextTable;
import org.nightsolve.internal.base.Words;
import org.nightsolve.internal.batch.JobOutput;
import org.nightsolve.internal.job.RunText;
import org.nightsolve.internal.job.VerdictTable;
import org.nightsolve.internal.problem.Group;
import org.nightsolve.internal.problem.Problem;
import org.nightsolve.internal.problem.ScoreRange;
import org.nightsolve.internal.report.Section;
import org.nightsolve.internal.report.Section.Cell;
import org.nightsolve.internal.row.Outcome;
import org.nightsolve.internal.row.Status;
import org.nightsolve.internal.row.TestRun;
import org.nightsolve.internal.verdict.Result;
import org.nightsolve.internal.verdict.Scorecard;
import org.nightsolve.internal.verdict.TimeLimits;

/**
 * Keeps what the page and the terminal show of the packages: failing ones first, and only so many.
 */
final class Overview {
  private static final int MAX_LISTED = 300;
  private static final int MAX_TABLES = 40;
  private static final int MAX_PRINTED = 20;
  private static final int MAX_WARNINGS = 200;

  /** Those of failing packages under true. */
  private final Map<Boolean, List<List<Cell>>> lines = new TreeMap<>(Comparator.reverseOrder());

  private final Map<Boolean, List<List<Section.Grid>>> tables =
      new TreeMap<>(Comparator.reverseOrder());
  private List<String> printed = List.of();
  private final List<String> details = new ArrayList<>();
  private long warnings;
  private long packages;
  private long failing;
  private long verdicts;
  private long reused;

  /** A package's submissions by its groups of tests, with a line on the whole. */
  record PackageTable(VerdictTable verdicts, String note) {}

  static PackageTable table(Verification result) {
    Problem problem = result.problem();
    List<Group> groups =
        problem.top().groups().stream()
            .flatMap(top -> top.groups().isEmpty() ? Stream.of(top) : top.groups().stream())
            .filter(group -> !group.parts().isEmpty())
            .toList();
    VerdictTable table =
        new VerdictTable(
            List.of("Submission", "Expected", "Verdict", "Slowest", "Of the limit"),
            groups.stream().map(Group::name).toList());
    result.submissions().stream()
        .sorted(Comparator.comparing(submission -> !submission.outcome().status().failing()))
        .forEach(
            submission ->
                table.add(
                    table.size(),
                    head(submission, result),
                    groups.stream().map(group -> cell(submission, group)).toList()));
    return new PackageTable(
        table,
        Words.count(Math.max(result.tests().size(), problem.tests().size()), "test")
            + ", "
            + Words.count(result.submissions().size(), "submission")
            + result
                .timeLimit()
                .map(
                    limit ->
                        ", time limit "
                            + Words.seconds(limit)
                            + (TimeLimits.isDerived(result.read().problem()) ? " (derived)" : ""))
                .orElse(""));
  }

  private static List<Cell> head(Verification.Submission submission, Verification result) {
    Outcome outcome = submission.outcome();
    Optional<Duration> slowest = submission.slowest(result.problem().top());
    return List.of(
        Cell.of(submission.solution().source().path().replaceFirst("^submissions/", "")),
        Cell.of(String.valueOf(Objects.requireNonNull(outcome.expected()).cell())),
        new Cell(
            Objects.requireNonNull(outcome.answer()).cell()
                + (submission.score() == null ? "" : " " + submission.score().toPlainString()),
            outcome.status().label(),
            Objects.toString(outcome.message(), "")),
        Cell.of(slowest.map(Words::duration).orElse("")),
        Cell.of(
            slowest
                .flatMap(
                    used ->
                        result
                            .timeLimit()
                            .map(limit -> used.multipliedBy(100).dividedBy(limit) + "%"))
                .orElse("")));
  }

  private static Cell cell(Verification.Submission submission, Group group) {
    Scorecard card = submission.card();
    Result result = card == null ? null : card.groups().get(group.name());
    Optional<Duration> used = submission.slowest(group);
    if (card == null || result == null || used.isEmpty()) {
      return VerdictTable.cell(null);
    }
    boolean scored = card.problem().scored() && (result.isAccepted() || result.score() != 0);
    return new Cell(
        result.verdict() + (scored ? " " + ScoreRange.text(result.score()) : ""),
        result.verdict().name(),
        Words.duration(used.get()) + (result.isAccepted() ? "" : ", " + result.where()));
  }

  /** {@code inParts} tells that only some of its submissions or tests were asked for. */
  void add(PackageTask.Report report, boolean inParts) {
    if (report.found().entry() == null) {
      return;
    }
    long failures = report.rows().stream().filter(row -> row.first().status().failing()).count();
    packages++;
    failing += failures > 0 ? 1 : 0;
    verdicts += report.lines().size();
    reused += report.lines().stream().filter(TestRun::reused).count();
    String title = report.found().title();
    PackageTable table = report.table();
    for (String warning : report.warnings()) {
      if (warnings++ < MAX_WARNINGS) {
        details.add("warning: " + title + ": " + warning);
      }
    }
    if (inParts) {
      report.lines().stream()
          .collect(
              Collectors.groupingBy(TestRun::submission, LinkedHashMap::new, Collectors.toList()))
          .forEach(
              (submission, runs) -> {
                details.addAll(List.of("", submission));
                RunText.details(runs, Integer.MAX_VALUE).stream().skip(1).forEach(details::add);
              });
    }
    keep(
        lines,
        failures > 0,
        MAX_LISTED,
        List.of(
            Cell.of(title),
            failures > 0
                ? Cell.of(Words.count(failures, "failing row"), Status.MISMATCH.label())
                : Cell.of("pass", Status.PASS.label()),
            Cell.of(table == null ? "not read" : table.note, "text"),
            Cell.of(
                report.rows().stream()
                    .flatMap(row -> row.warnings().stream())
                    .collect(Collectors.joining(" ")),
                "text")));
    if (table != null && table.verdicts.size() > 0) {
      keep(tables, failures > 0, MAX_TABLES, table.verdicts.grids(title, table.note));
      printed =
          Stream.concat(
                  Stream.of(title + ": " + table.note), table.verdicts.lines(3, "Groups").stream())
              .toList();
    }
  }

  private static <T> void keep(Map<Boolean, List<T>> lists, boolean fails, int max, T item) {
    List<T> list = lists.computeIfAbsent(fails, unused -> new ArrayList<>());
    if (list.size() < max) {
      list.add(item);
    }
  }

  void finish(JobOutput output) {
    List<List<Cell>> listed =
        lines.values().stream().flatMap(List::stream).limit(MAX_LISTED).toList();
    List<Section.Grid> grids =
        new ArrayList<>(
            List.of(
                new Section.Grid(
                    "", "", List.of("Package", "Result", "Holds", "Warnings"), listed)));
    tables.values().stream().flatMap(List::stream).limit(MAX_TABLES).forEach(grids::addAll);
    String cap =
        packages > MAX_TABLES
            ? " At most "
                + MAX_LISTED
                + " are listed, and "
                + MAX_TABLES
                + " have a table; results.csv and verdicts.csv have all."
            : "";
    output.section(new Section("Packages", "Failing packages come first." + cap, grids, List.of()));
    if (packages == 1 && !printed.isEmpty()) {
      printed.forEach(output::print);
    } else if (packages > 0 && packages <= MAX_PRINTED) {
      TextTable.lines(
              listed.stream()
                  .map(row -> row.stream().map(cell -> Printable.escape(cell.text())).toList())
                  .toList(),
              4)
          .forEach(output::print);
    }
    details.forEach(output::print);
    output.note(
        Words.grouped(packages - failing)
            + " of "
            + Words.count(packages, "package")
            + " passed"
            + (warnings == 0
                ? "."
                : ", with "
                    + Words.count(warnings, "warning")
                    + (warnings > MAX_WARNINGS ? "; results.csv has all." : "."))
            + (reused > 0
                ? " "
                    + Words.grouped(reused)
                    + " of "
                    + Words.count(verdicts, "verdict")
                    + " came from earlier runs."
                : ""));
  }
}
