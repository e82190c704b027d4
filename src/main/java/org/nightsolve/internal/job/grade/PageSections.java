package org.nightsolve.internal.job.grade;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.StringJoiner;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.nightsolve.internal.base.PathParts;
import org.nightsolve.internal.base.Words;
import org.nightsolve.internal.report.Section;
import org.nightsolve.internal.row.Verdict;
import org.nightsolve.internal.svg.Chart;

/** The page's parts for a class: the scores, the submissions by tests, and the hardest tests. */
final class PageSections {
  /** A browser lays out so many cells in a second or two. */
  private static final int MAX_CELLS = 40_000;

  private static final int MAX_COLUMNS = 200;
  private static final int MAX_HEAD_CHARACTERS = 8;
  private static final int MAX_HARDEST = 10;
  private static final int BINS = 10;
  private static final int NAMES_PER_LINE = 10;

  private final Gradebook book;
  private final List<Gradebook.TestResults> mostFailedFirst;

  /** In the tests' order; of too many, those that most fail. */
  private final List<Gradebook.TestResults> columns;

  PageSections(Gradebook book) {
    this.book = book;
    this.mostFailedFirst = book.mostFailedFirst();
    this.columns =
        mostFailedFirst.stream()
            .limit(Math.min(MAX_COLUMNS, MAX_CELLS / book.grades().size()))
            .sorted(Comparator.comparingInt(Gradebook.TestResults::index))
            .toList();
  }

  List<Section> all() {
    List<Section> sections = new ArrayList<>();
    sections.add(new Section("Submissions by tests", "", grids(), List.of()));
    if (book.grades().size() > 1 && !book.scores().isEmpty()) {
      sections.add(new Section("The class", "", hardest(), List.of(spread())));
    }
    return sections;
  }

  private List<Section.Grid> grids() {
    List<String> names = columns.stream().map(test -> PathParts.stem(test.path())).toList();
    boolean numbered =
        Set.copyOf(names).size() < names.size()
            || names.stream().anyMatch(name -> name.length() > MAX_HEAD_CHARACTERS);
    List<String> header = new ArrayList<>(List.of("submission", "score", "passed"));
    header.addAll(
        numbered ? columns.stream().map(test -> String.valueOf(test.index() + 1)).toList() : names);
    String note = "scores are out of " + book.tests().fullScore().toPlainString();
    if (columns.size() < mostFailedFirst.size()) {
      note +=
          "; only the "
              + columns.size()
              + " tests that most fail are here, and all are in the workbook";
    }
    Section.Grid grid =
        new Section.Grid("Verdicts", note, header, book.grades().stream().map(this::row).toList());
    return numbered ? List.of(grid, key()) : List.of(grid);
  }

  private List<Section.Cell> row(Grade grade) {
    List<Section.Cell> cells = new ArrayList<>();
    cells.add(new Section.Cell(grade.name(), "", grade.message()));
    cells.add(Section.Cell.of(grade.scoreText()));
    cells.add(Section.Cell.of(String.valueOf(grade.passed())));
    for (Gradebook.TestResults test : columns) {
      String verdict = grade.verdicts().get(test.index()).name();
      cells.add(Section.Cell.of(verdict, verdict));
    }
    return cells;
  }

  /** Says which tests the numbered columns are, a line for each run of them in one folder. */
  private Section.Grid key() {
    List<List<Section.Cell>> rows = new ArrayList<>();
    for (int from = 0, to; from < columns.size(); from = to) {
      String folder = PathParts.folder(columns.get(from).path());
      StringJoiner names = new StringJoiner(", ");
      for (to = from;
          to < columns.size()
              && to < from + NAMES_PER_LINE
              && PathParts.folder(columns.get(to).path()).equals(folder);
          to++) {
        Gradebook.TestResults test = columns.get(to);
        names.add((test.index() + 1) + ":\u00a0" + test.path().substring(folder.length()));
      }
      rows.add(
          List.of(
              Section.Cell.of(folder.isEmpty() ? "./" : folder),
              Section.Cell.of(names.toString(), "text")));
    }
    return new Section.Grid("The numbered tests", "", List.of("folder", "tests"), rows);
  }

  private List<Section.Grid> hardest() {
    List<Verdict> occurring =
        Gradebook.TestResults.FAILURES.stream()
            .filter(verdict -> mostFailedFirst.stream().anyMatch(test -> test.count(verdict) > 0))
            .toList();
    if (occurring.isEmpty()) {
      return List.of();
    }
    List<String> header = new ArrayList<>(List.of("test", "failed"));
    occurring.forEach(verdict -> header.add(verdict.name()));
    List<List<Section.Cell>> rows =
        mostFailedFirst.stream()
            .filter(test -> test.failed() > 0)
            .limit(MAX_HARDEST)
            .map(
                test ->
                    Stream.concat(
                            Stream.of(Section.Cell.of(test.path()), count(test.failed())),
                            occurring.stream().map(verdict -> count(test.count(verdict))))
                        .toList())
            .toList();
    String note = "of the " + Words.count(book.ran(), "submission") + " that ran";
    return List.of(new Section.Grid("The tests that most fail", note, header, rows));
  }

  private static Section.Cell count(int count) {
    return Section.Cell.of(Words.grouped(count), count == 0 ? "zero" : "");
  }

  /** A bar for each tenth of the full score, and one for the full score itself. */
  private Section.Figure spread() {
    BigDecimal full = book.tests().fullScore();
    BigDecimal step = full.movePointLeft(1);
    List<BigDecimal> scores = book.scores();
    long[] counts = new long[BINS + 1];
    for (BigDecimal score : scores) {
      counts[score.compareTo(full) >= 0 ? BINS : score.divideToIntegralValue(step).intValue()]++;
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
