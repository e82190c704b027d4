package org.nightsolve.internal.job.verify;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.base.Words;
import org.nightsolve.internal.format.icpc.ScoreRange;
import org.nightsolve.internal.format.icpc.TestGroup;
import org.nightsolve.internal.report.Section;
import org.nightsolve.internal.report.Section.Cell;
import org.nightsolve.internal.row.Answer;
import org.nightsolve.internal.row.Outcome;

/** A package's table for the page: its submissions by its test groups. */
final class PackageTable {
  /** The columns before those of the groups, which the terminal shows too. */
  static final int SUMMARY_COLUMNS = 5;

  private static final int MAX_GROUPS = 20;
  private static final int MAX_SUBMISSIONS = 60;

  private PackageTable() {}

  static Section.Grid of(FoundPackage found, Verification result) {
    List<TestGroup> all =
        result.problem().data().groups().stream()
            .flatMap(top -> top.groups().isEmpty() ? Stream.of(top) : top.groups().stream())
            .filter(group -> !group.children().isEmpty())
            .toList();
    List<TestGroup> groups = all.subList(0, Math.min(all.size(), MAX_GROUPS));
    List<String> header =
        new ArrayList<>(
            List.of("Submission", "Expected", "Verdict", "Slowest run", "Of the limit"));
    groups.forEach(group -> header.add(group.name().replaceFirst("^secret/", "")));
    List<List<Cell>> rows =
        result.submissions().stream()
            .sorted(Comparator.comparing(submission -> !submission.outcome().status().failing()))
            .limit(MAX_SUBMISSIONS)
            .map(submission -> row(submission, groups, result))
            .toList();
    String note =
        Words.count(result.problem().cases().size(), "test")
            + ", "
            + Words.count(result.submissions().size(), "submission")
            + describe(result.timeLimit())
            + (all.size() > MAX_GROUPS ? "; the first " + MAX_GROUPS + " groups are shown" : "")
            + (result.submissions().size() > MAX_SUBMISSIONS
                ? "; " + MAX_SUBMISSIONS + " submissions are shown"
                : "");
    return new Section.Grid(
        found.path().isEmpty() ? found.name() : found.path(), note, header, rows);
  }

  private static String describe(@Nullable TimeLimit time) {
    return time == null
        ? ""
        : ", time limit "
            + Words.seconds(time.limit())
            + (time.origin() == TimeLimit.Origin.DERIVED ? " (derived)" : "");
  }

  private static List<Cell> row(
      SubmissionResult submission, List<TestGroup> groups, Verification result) {
    Outcome outcome = submission.outcome();
    TimeLimit time = result.timeLimit();
    Optional<Duration> slowest = submission.slowest(test -> true);
    String score = submission.score() == null ? "" : " " + submission.score().toPlainString();
    List<Cell> cells = new ArrayList<>();
    cells.add(Cell.of(submission.submission().program().path().replaceFirst("^submissions/", "")));
    cells.add(Cell.of(text(outcome.expected())));
    cells.add(
        new Cell(
            text(outcome.answer()) + score,
            outcome.status().label(),
            Objects.toString(outcome.message(), "")));
    cells.add(Cell.of(slowest.map(Words::duration).orElse("")));
    cells.add(
        Cell.of(
            time == null
                ? ""
                : slowest
                    .map(used -> used.multipliedBy(100).dividedBy(time.limit()) + "%")
                    .orElse("")));
    for (TestGroup group : groups) {
      GroupResult grade =
          submission.card() == null ? null : submission.card().groups().get(group.name());
      Optional<Duration> used = submission.slowest(test -> test.startsWith(group.name() + "/"));
      if (grade == null || used.isEmpty()) {
        cells.add(Cell.of("-", "zero"));
      } else {
        boolean scored =
            result.problem().settings().scoring() && (grade.isAccepted() || grade.score() != 0);
        cells.add(
            new Cell(
                grade.verdict() + (scored ? " " + ScoreRange.text(grade.score()) : ""),
                grade.verdict().name(),
                Words.duration(used.get()) + (grade.isAccepted() ? "" : ", " + grade.where())));
      }
    }
    return cells;
  }

  private static String text(@Nullable Answer answer) {
    return answer == null ? "" : answer.cell().toString();
  }
}
