package org.nightsolve.internal.job.grade;

import java.io.IOException;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.base.Printable;
import org.nightsolve.internal.base.Words;
import org.nightsolve.internal.batch.JobOutput;
import org.nightsolve.internal.format.site.Student;
import org.nightsolve.internal.job.VerdictTable;
import org.nightsolve.internal.problem.TestCase;
import org.nightsolve.internal.report.Section;
import org.nightsolve.internal.report.Section.Cell;
import org.nightsolve.internal.row.FileResult;
import org.nightsolve.internal.row.Table;
import org.nightsolve.internal.row.Verdict;
import org.nightsolve.internal.svg.Chart;

/** What the page and the terminal show of a class. Students without a score come first. */
final class ClassView {
  private static final int MAX_HARDEST = 10;
  private static final int MAX_TOLD = 10;
  private static final int MAX_TODO_CHARACTERS = 300;
  private static final int BINS = 10;
  private static final int MIN_FOR_SUSPICION = 3;

  /**
   * What a spreadsheet program changes when it opens a CSV file: a leading zero, an exponent, many
   * digits, or a date.
   */
  private static final Pattern NUMERIC =
      Pattern.compile("0\\d+|\\d+[eE][-+]?\\d+|\\d{12,}|\\d+[-./]\\d+");

  private final List<Exercise> exercises;
  private final @Nullable BigDecimal full;
  private final VerdictTable verdicts;
  private final Table<Integer> testsTable;
  private final List<BigDecimal> scores = new ArrayList<>();
  private final Map<String, String> todos = new LinkedHashMap<>();
  private @Nullable String numericName;
  private int ran;

  ClassView(List<Exercise> exercises, Gradebook book) {
    this.exercises = exercises;
    this.full = book.fullScore();
    this.verdicts =
        new VerdictTable(
            List.of("submission", "language", "verdict", "passed", "score"), book.tests());
    this.testsTable =
        new Table<>(
            "Tests",
            Stream.concat(
                    Stream.of("test", "failed"), VerdictTable.FAILURES.stream().map(Verdict::name))
                .toList(),
            Table.Place.SHEET,
            this::testCells);
  }

  Table<?> table() {
    return testsTable;
  }

  void add(StudentGrades student) {
    String name = student.submission().name();
    BigDecimal score = student.score();
    verdicts.add(
        score == null ? todos.size() : verdicts.size(),
        List.of(
            new Cell(name, "", student.say(Grade::message)),
            Cell.of(student.languages()),
            VerdictTable.cell(student.verdict()),
            Cell.of(student.passed() + "/" + verdicts.columns().size()),
            Cell.of(score == null ? "-" : score.toPlainString())),
        student.grades().stream()
            .flatMap(
                grade ->
                    grade.exercise().problem().tests().stream()
                        .map(test -> VerdictTable.cell(grade.verdictOn(test))))
            .toList());
    ran += student.grades().stream().anyMatch(grade -> grade.card() != null) ? 1 : 0;
    if (score == null) {
      todos.put(name, student.say(Grade::todo));
    } else {
      scores.add(score);
    }
    Student who = student.submission().student();
    Stream.of(name, who.name(), who.id())
        .filter(text -> text != null && NUMERIC.matcher(text).matches())
        .forEach(text -> numericName = text);
  }

  /** For the terminal. */
  List<String> lines() {
    List<String> lines = new ArrayList<>();
    if (!todos.isEmpty() && brokenFiles().isEmpty()) {
      lines.add("No score yet for " + Words.count(todos.size(), "submission") + ":");
      todos.entrySet().stream()
          .limit(MAX_TOLD)
          .forEach(
              todo ->
                  lines.add(
                      "  "
                          + todo.getKey()
                          + ": "
                          + Printable.shorten(todo.getValue(), MAX_TODO_CHARACTERS)
                          + "."));
      lines.addAll(
          todos.size() > MAX_TOLD
              ? List.of(
                  "  ... and "
                      + (todos.size() - MAX_TOLD)
                      + " more, at the top of the workbook's sheet Grades",
                  "")
              : List.of(""));
    }
    lines.addAll(verdicts.lines(3, "tests"));
    return lines;
  }

  void finish(JobOutput output) throws IOException {
    List<Integer> hardest = verdicts.mostFailedFirst();
    for (int column : hardest) {
      output.write(testsTable, column);
    }
    if (!brokenFiles().isEmpty()) {
      output.note(
          "Nobody has a score, as these cannot be used: "
              + Words.some(brokenFiles())
              + ". Mend them, or go on without a test by --exclude.");
    } else if (!todos.isEmpty()) {
      output.note(
          "No score yet, until someone has looked: "
              + Words.some(List.copyOf(todos.keySet()))
              + ".");
    }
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
    noteTests(output);
    if (numericName != null) {
      output.note(
          "A spreadsheet program changes names such as "
              + numericName
              + " when it opens grades.csv; results.xlsx keeps them.");
    }
  }

  private List<String> brokenFiles() {
    return exercises.stream()
        .flatMap(exercise -> exercise.faults().stream())
        .map(FileResult::path)
        .distinct()
        .toList();
  }

  /** Tells of the tests and settings that may be at fault. */
  private void noteTests(JobOutput output) throws IOException {
    List<String> worthless = new ArrayList<>();
    List<String> failedByAll = new ArrayList<>();
    List<String> withCrlf = new ArrayList<>();
    int column = 0;
    for (Exercise exercise : exercises) {
      for (TestCase test : exercise.problem().tests()) {
        String path = verdicts.columns().get(column);
        if (!exercise.folders().isEmpty()
            && exercise.problem().top().parts().contains(test)
            && !Feedback.isSample(exercise.problem().name() + "/" + path)) {
          worthless.add(path);
        }
        if (verdicts.count(column, VerdictTable.FAILURES) >= MIN_FOR_SUSPICION
            && verdicts.count(column, List.of(Verdict.AC)) == 0) {
          failedByAll.add(path);
        }
        if (verdicts.count(column++, List.of(Verdict.WA, Verdict.RTE)) > 0 && test.hasCrlf()) {
          withCrlf.add(path);
        }
      }
    }
    note(output, "In no folder with points, and so worth nothing: ", worthless, ".");
    note(output, "Nobody passes ", failedByAll, "; check the answer files and the limits.");
    note(
        output,
        "Some programs fail on tests that have CRLF line ends: ",
        withCrlf,
        ". If the CRLF is not meant, convert them to LF and grade again.");
    exercises.stream()
        .flatMap(exercise -> exercise.hints().stream())
        .distinct()
        .forEach(output::note);
  }

  private static void note(JobOutput output, String before, List<String> tests, String after) {
    if (!tests.isEmpty()) {
      output.note(before + Words.some(tests) + after);
    }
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
