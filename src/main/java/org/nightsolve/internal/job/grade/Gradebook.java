package org.nightsolve.internal.job.grade;

import java.io.IOException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.batch.JobOutput;
import org.nightsolve.internal.format.folder.Settings;
import org.nightsolve.internal.row.Table;
import org.nightsolve.internal.row.Verdict;

/** The grades of the class, and the tables that hold them. */
final class Gradebook {
  private static final String COLUMNS =
      "submission,language,verdict,passed,tests,score,cpu_ms_max,memory_kb_max,message";

  private final TestSet tests;
  private final List<Grade> grades = new ArrayList<>();
  private final Table<Grade> gradesTable;
  private final Table<Grade> byTestTable;
  private final Table<TestResults> testsTable =
      new Table<>(
          "Tests",
          Stream.concat(
                  Stream.of("test", "failed"), TestResults.FAILURES.stream().map(Verdict::name))
              .toList(),
          false,
          test ->
              Stream.concat(
                      Stream.of(test.path(), test.failed()),
                      TestResults.FAILURES.stream().map(test::count))
                  .toArray());

  /**
   * How the submissions that ran did on one test.
   *
   * @param index its place among the scored tests
   */
  record TestResults(int index, String path, Map<Verdict, Integer> counts) {
    static final List<Verdict> FAILURES =
        List.of(Verdict.WA, Verdict.TLE, Verdict.MLE, Verdict.RTE, Verdict.OLE, Verdict.JE);

    int count(Verdict verdict) {
      return counts.getOrDefault(verdict, 0);
    }

    int failed() {
      return FAILURES.stream().mapToInt(this::count).sum();
    }
  }

  Gradebook(TestSet tests) {
    this.tests = tests;
    List<String> columns = new ArrayList<>(List.of(COLUMNS.split(",", -1)));
    for (Settings.Points group : tests.groups()) {
      // A folder called "score" must not hide that column from a script.
      columns.add(columns.contains(group.folder()) ? group.folder() + "/" : group.folder());
    }
    gradesTable = new Table<>("Grades", columns, true, Gradebook::gradeCells);
    List<String> byTest = new ArrayList<>(List.of("submission", "score"));
    tests.scored().forEach(test -> byTest.add(test.path()));
    byTestTable = new Table<>("By test", byTest, false, Gradebook::verdictCells);
  }

  List<Table<?>> tables() {
    return List.of(gradesTable, byTestTable, testsTable);
  }

  void add(Grade grade, JobOutput output) throws IOException {
    grades.add(grade);
    output.write(gradesTable, grade);
    output.write(byTestTable, grade);
  }

  void finish(JobOutput output) throws IOException {
    for (TestResults test : mostFailedFirst()) {
      output.write(testsTable, test);
    }
  }

  TestSet tests() {
    return tests;
  }

  List<Grade> grades() {
    return grades;
  }

  /** The scores that there are, lowest first. */
  List<BigDecimal> scores() {
    return grades.stream().map(Grade::score).filter(Objects::nonNull).sorted().toList();
  }

  /** How many of the submissions had a program to run. */
  long ran() {
    return grades.stream().filter(Grade::ran).count();
  }

  List<TestResults> mostFailedFirst() {
    List<TestResults> results = new ArrayList<>();
    for (int i = 0; i < tests.scored().size(); i++) {
      Map<Verdict, Integer> counts = new EnumMap<>(Verdict.class);
      for (Grade grade : grades) {
        if (grade.ran()) {
          counts.merge(grade.verdicts().get(i), 1, Integer::sum);
        }
      }
      results.add(new TestResults(i, tests.scored().get(i).path(), counts));
    }
    results.sort(Comparator.comparingInt(TestResults::failed).reversed());
    return results;
  }

  private static @Nullable Object[] gradeCells(Grade grade) {
    List<@Nullable Object> cells = new ArrayList<>();
    cells.add(grade.name());
    cells.add(grade.language().isEmpty() ? null : grade.language());
    cells.addAll(List.of(grade.verdict().name(), grade.passed(), grade.verdicts().size()));
    cells.add(grade.score());
    cells.add(Table.millis(grade.maxCpuNanos()));
    cells.add(grade.maxMemoryKb());
    cells.add(grade.message().isEmpty() ? null : grade.message());
    cells.addAll(grade.points());
    return cells.toArray();
  }

  private static @Nullable Object[] verdictCells(Grade grade) {
    List<@Nullable Object> cells = new ArrayList<>(List.of(grade.name()));
    cells.add(grade.score());
    grade.verdicts().forEach(verdict -> cells.add(verdict.name()));
    return cells.toArray();
  }
}
