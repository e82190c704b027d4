package org.nightsolve.internal.job.grade;

import java.io.IOException;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.base.Words;
import org.nightsolve.internal.batch.JobOutput;
import org.nightsolve.internal.job.VerdictTable;
import org.nightsolve.internal.problem.Group;
import org.nightsolve.internal.problem.Part;
import org.nightsolve.internal.problem.TestCase;
import org.nightsolve.internal.report.Section;
import org.nightsolve.internal.report.Section.Cell;
import org.nightsolve.internal.row.FileResult;
import org.nightsolve.internal.row.Judgement;
import org.nightsolve.internal.row.Table;
import org.nightsolve.internal.row.Verdict;
import org.nightsolve.internal.svg.Chart;

/** The grades of the class: the tables that hold them, and what the page and the terminal show. */
final class Gradebook {
  private static final String COLUMNS =
      "submission,language,verdict,passed,tests,score,cpu_ms_max,memory_kb_max,message";
  private static final int MAX_HARDEST = 10;
  private static final int BINS = 10;
  private static final int MIN_FOR_SUSPICION = 3;

  private final Exercise exercise;
  private final List<TestCase> tests;
  private final VerdictTable verdicts;
  private final Table<Grade> gradesTable;
  private final Table<Grade> byTestTable;
  private final Table<Integer> testsTable;
  private final List<BigDecimal> scores = new ArrayList<>();
  private final List<String> unscored = new ArrayList<>();
  private int ran;

  Gradebook(Exercise exercise) {
    this.exercise = exercise;
    this.tests = exercise.problem().tests();
    List<String> paths = tests.stream().map(TestCase::path).toList();
    this.verdicts =
        new VerdictTable(List.of("submission", "language", "verdict", "passed", "score"), paths);
    List<String> columns = new ArrayList<>(List.of(COLUMNS.split(",", -1)));
    // A folder called "score" must not hide that column from a script.
    exercise
        .folders()
        .forEach(
            folder ->
                columns.add(columns.contains(folder.name()) ? folder.name() + "/" : folder.name()));
    this.gradesTable = new Table<>("Grades", columns, true, this::gradeCells);
    this.byTestTable =
        new Table<>(
            "By test",
            Stream.concat(Stream.of("submission", "score"), paths.stream()).toList(),
            false,
            this::verdictCells);
    this.testsTable =
        new Table<>(
            "Tests",
            Stream.concat(
                    Stream.of("test", "failed"), VerdictTable.FAILURES.stream().map(Verdict::name))
                .toList(),
            false,
            this::testCells);
  }

  List<Table<?>> tables() {
    return List.of(gradesTable, byTestTable, testsTable);
  }

  void add(Grade grade, JobOutput output) throws IOException {
    output.write(gradesTable, grade);
    output.write(byTestTable, grade);
    verdicts.add(
        List.of(
            new Cell(grade.name(), "", grade.message()),
            Cell.of(grade.program().language()),
            VerdictTable.cell(grade.verdict()),
            Cell.of(grade.passed() + "/" + tests.size()),
            Cell.of(grade.scoreText())),
        tests.stream().map(test -> VerdictTable.cell(grade.verdictOn(test))).toList());
    ran += grade.card() == null ? 0 : 1;
    if (grade.score() == null) {
      unscored.add(grade.name());
    } else {
      scores.add(grade.score());
    }
  }

  List<String> lines() {
    return verdicts.lines(3, "tests");
  }

  void finish(JobOutput output) throws IOException {
    List<Integer> hardest = verdicts.mostFailedFirst();
    for (int column : hardest) {
      output.write(testsTable, column);
    }
    BigDecimal full = exercise.fullScore();
    output.section(
        new Section(
            "Submissions by tests",
            "",
            verdicts.grids(
                "Verdicts",
                full == null
                    ? "scores are the package's own"
                    : "scores are out of " + full.toPlainString()),
            List.of()));
    if (scores.size() > 1) {
      output.section(
          new Section(
              "The class", "", hardest(hardest), full == null ? List.of() : List.of(spread(full))));
      BigDecimal mean =
          scores.stream()
              .reduce(BigDecimal.ZERO, BigDecimal::add)
              .divide(BigDecimal.valueOf(scores.size()), 2, RoundingMode.HALF_UP);
      output.note(
          "The mean score is "
              + mean.toPlainString()
              + (full == null ? "" : " of " + full.toPlainString())
              + ".");
    }
    if (!exercise.faults().isEmpty()) {
      output.note(
          "Nobody has a score, as these cannot be used: "
              + Words.some(exercise.faults().stream().map(FileResult::path).toList())
              + ". Mend them, or go on without a test by --exclude.");
    } else if (!unscored.isEmpty()) {
      output.note("No score yet, until someone has looked: " + Words.some(unscored) + ".");
    }
    List<String> worthless =
        exercise.problem().top().parts().stream()
            .filter(TestCase.class::isInstance)
            .map(Part::name)
            .filter(path -> !Feedback.isSample(path))
            .toList();
    if (!exercise.folders().isEmpty() && !worthless.isEmpty()) {
      output.note("In no folder with points, and so worth nothing: " + Words.some(worthless) + ".");
    }
    List<String> failedByAll =
        hardest.stream()
            .filter(column -> verdicts.count(column, List.of(Verdict.AC)) == 0)
            .map(verdicts.columns()::get)
            .toList();
    if (ran >= MIN_FOR_SUSPICION && !failedByAll.isEmpty()) {
      output.note(
          "Nobody passes " + Words.some(failedByAll) + "; check the answer files and the limits.");
    }
  }

  private @Nullable Object[] gradeCells(Grade grade) {
    List<@Nullable Object> cells =
        new ArrayList<>(
            Arrays.asList(
                grade.name(),
                StringUtils.defaultIfEmpty(grade.program().language(), null),
                grade.verdict().name(),
                grade.passed(),
                tests.size(),
                grade.score(),
                Table.millis(grade.max(Judgement.Usage::cpuNanos)),
                grade.max(Judgement.Usage::memoryKb),
                StringUtils.defaultIfEmpty(grade.message(), null)));
    for (Group folder : exercise.folders()) {
      cells.add(
          grade.score() == null || grade.card() == null
              ? grade.score()
              : exercise.shown(grade.card().points(folder)));
    }
    return cells.toArray();
  }

  private @Nullable Object[] verdictCells(Grade grade) {
    List<@Nullable Object> cells = new ArrayList<>(Arrays.asList(grade.name(), grade.score()));
    tests.forEach(
        test ->
            cells.add(Objects.requireNonNullElse(grade.verdictOn(test), grade.verdict()).name()));
    return cells.toArray();
  }

  private Object[] testCells(int column) {
    return Stream.concat(
            Stream.of(
                verdicts.columns().get(column), verdicts.count(column, VerdictTable.FAILURES)),
            VerdictTable.FAILURES.stream().map(verdict -> verdicts.count(column, List.of(verdict))))
        .toArray();
  }

  private List<Section.Grid> hardest(List<Integer> columns) {
    List<List<Cell>> rows =
        columns.stream()
            .limit(MAX_HARDEST)
            .filter(column -> verdicts.count(column, VerdictTable.FAILURES) > 0)
            .map(
                column ->
                    Stream.of(testCells(column))
                        .map(cell -> Cell.of(cell.toString(), cell.equals(0) ? "zero" : ""))
                        .toList())
            .toList();
    return rows.isEmpty()
        ? List.of()
        : List.of(
            new Section.Grid(
                "The tests that most fail",
                "of the " + Words.count(ran, "submission") + " that ran",
                testsTable.columns(),
                rows));
  }

  /** A bar for each tenth of the full score, and one for the full score itself. */
  private Section.Figure spread(BigDecimal full) {
    BigDecimal step = full.movePointLeft(1);
    long[] counts = new long[BINS + 1];
    for (BigDecimal score : scores) {
      counts[
          score.compareTo(full) >= 0
              ? BINS
              : score.signum() <= 0 ? 0 : score.divideToIntegralValue(step).intValue()]++;
    }
    Chart chart = new Chart(Chart.WIDE, "score", "submissions");
    long top = chart.linearYAxis(LongStream.of(counts).max().orElseThrow(), Chart::compact);
    for (int bin = 0; bin <= BINS; bin++) {
      String from = step.multiply(BigDecimal.valueOf(bin)).stripTrailingZeros().toPlainString();
      chart.xTick((bin + 0.5) / counts.length, from);
      String range = bin == BINS ? "the full score" : "from " + from;
      chart.bar(
          bin,
          counts.length,
          (double) counts[bin] / top,
          "bar",
          range + ": " + Words.count(counts[bin], "submission"));
    }
    return new Section.Figure(
        "The spread of scores", "a bar counts those from its score up to the next", chart.finish());
  }
}
