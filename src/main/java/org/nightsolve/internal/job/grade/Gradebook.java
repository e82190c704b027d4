package org.nightsolve.internal.job.grade;

import java.io.IOException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.batch.JobOutput;
import org.nightsolve.internal.format.site.Student;
import org.nightsolve.internal.problem.Group;
import org.nightsolve.internal.row.Judgement;
import org.nightsolve.internal.row.Table;

/** The grades of the class, as the tables that hold them. */
final class Gradebook {
  private static final String FIRST =
      "submission,language,verdict,passed,tests,score,cpu_ms_max,memory_kb_max,message";
  private static final String WHOSE = "student,id,late,feedback";

  private final List<Exercise> exercises;
  private final boolean several;
  private final List<String> tests = new ArrayList<>();
  private final Table<@Nullable Object[]> csv;
  private final Table<@Nullable Object[]> sheet;
  private final Table<StudentGrades> byTest;

  /** The sheet has those without a score first, so these wait for the end. */
  private final List<@Nullable Object[]> scored = new ArrayList<>();

  Gradebook(List<Exercise> exercises, boolean several) {
    this.exercises = exercises;
    this.several = several;
    exercises.forEach(
        exercise ->
            exercise
                .problem()
                .tests()
                .forEach(test -> tests.add(exercise.read().prefix() + test.path())));
    List<String> columns = new ArrayList<>(List.of(FIRST.split(",", -1)));
    List<String> fixed = List.of((FIRST + "," + WHOSE).split(",", -1));
    // A folder called "score" must not hide that column from a script.
    folders()
        .forEach(
            folder ->
                columns.add(fixed.contains(folder.name()) ? folder.name() + "/" : folder.name()));
    columns.addAll(List.of(WHOSE.split(",", -1)));
    exercises.stream()
        .filter(unused -> several)
        .forEach(exercise -> columns.add("score:" + exercise.problem().name()));
    this.csv = new Table<>("Grades", columns, Table.Place.CSV, cells -> cells);
    this.sheet = new Table<>("Grades", columns, Table.Place.SHEET, cells -> cells);
    this.byTest =
        new Table<>(
            "By test",
            Stream.concat(Stream.of("submission", "score"), tests.stream()).toList(),
            Table.Place.SHEET,
            Gradebook::verdictCells);
  }

  List<Table<?>> tables() {
    return List.of(csv, sheet, byTest);
  }

  /** The paths of all problems' tests. */
  List<String> tests() {
    return tests;
  }

  /** Null if a package names no best score. */
  @Nullable BigDecimal fullScore() {
    return exercises.stream().anyMatch(exercise -> exercise.fullScore() == null)
        ? null
        : exercises.stream()
            .map(exercise -> Objects.requireNonNull(exercise.fullScore()))
            .reduce(BigDecimal.ZERO, BigDecimal::add);
  }

  void add(StudentGrades student, String feedback, JobOutput output) throws IOException {
    @Nullable Object[] cells = cells(student, feedback);
    output.write(csv, cells);
    output.write(byTest, student);
    if (student.score() == null) {
      output.write(sheet, cells);
    } else {
      scored.add(cells);
    }
  }

  void finish(JobOutput output) throws IOException {
    for (@Nullable Object[] cells : scored) {
      output.write(sheet, cells);
    }
  }

  /** Those that have a column for their points. */
  private List<Group> folders() {
    return several ? List.of() : exercises.get(0).folders();
  }

  private @Nullable Object[] cells(StudentGrades student, String feedback) {
    List<@Nullable Object> cells =
        new ArrayList<>(
            Arrays.asList(
                student.submission().name(),
                StringUtils.defaultIfEmpty(student.languages(), null),
                student.verdict().name(),
                student.passed(),
                tests.size(),
                student.score(),
                Table.millis(student.max(Judgement.Usage::cpuNanos)),
                student.max(Judgement.Usage::memoryKb),
                StringUtils.defaultIfEmpty(student.say(Grade::message), null)));
    Grade only = student.grades().get(0);
    for (Group folder : folders()) {
      cells.add(
          only.doubt() != null || only.card() == null
              ? only.score()
              : only.exercise().shown(only.card().points(folder)));
    }
    Student who = student.submission().student();
    cells.addAll(Arrays.asList(who.name(), who.id(), who.late(), feedback));
    student.grades().stream().filter(unused -> several).forEach(grade -> cells.add(grade.score()));
    return cells.toArray();
  }

  private static @Nullable Object[] verdictCells(StudentGrades student) {
    List<@Nullable Object> cells =
        new ArrayList<>(Arrays.asList(student.submission().name(), student.score()));
    for (Grade grade : student.grades()) {
      grade
          .exercise()
          .problem()
          .tests()
          .forEach(
              test ->
                  cells.add(
                      Objects.requireNonNullElse(grade.verdictOn(test), grade.verdict()).name()));
    }
    return cells.toArray();
  }
}
