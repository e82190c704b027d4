package org.nightsolve.internal.job.grade;

import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.base.Names;
import org.nightsolve.internal.base.PathParts;
import org.nightsolve.internal.base.Printable;
import org.nightsolve.internal.base.TextTable;
import org.nightsolve.internal.base.Words;
import org.nightsolve.internal.batch.JobOutput;
import org.nightsolve.internal.exec.Unbuilt;
import org.nightsolve.internal.job.RunText;
import org.nightsolve.internal.problem.Group;
import org.nightsolve.internal.problem.Problem;
import org.nightsolve.internal.problem.Scoring;
import org.nightsolve.internal.problem.Settings;
import org.nightsolve.internal.problem.TestCase;
import org.nightsolve.internal.problem.Timing;
import org.nightsolve.internal.row.ErrorCode;
import org.nightsolve.internal.row.Judgement;
import org.nightsolve.internal.row.Verdict;
import org.nightsolve.internal.verdict.Scorecard;

/**
 * Writes the text that is handed back to each student. Of a secret test it gives the name, the
 * verdict and the measurements only: a checker's message quotes the answer, and a program can print
 * its input.
 */
final class Feedback {
  private static final int MAX_NAME_CHARACTERS = 50;
  private static final int RULE = 60;
  private static final int MAX_INPUT_LINES = 20;
  private static final int MAX_INPUT_BYTES = 2000;

  /** The folders of an absolute path, which would tell of the staff's machine. */
  private static final Pattern FOLDERS =
      Pattern.compile("(?<![^\\s\"'`(:=‘])/{1,3}(?:[\\p{L}\\w.+@~-]++/){1,64}+(?=[\\p{L}\\w.])");

  private final Set<String> taken = new HashSet<>();
  private final boolean several;

  Feedback(boolean several) {
    this.several = several;
  }

  /**
   * Whether students may see a test. A whole problem may be called "sample", and its secret tests
   * stay secret.
   */
  static boolean isSample(String path) {
    List<String> folders = List.of(PathParts.folder(path).toLowerCase(Locale.ROOT).split("/", -1));
    return folders.contains("sample") && !folders.contains("secret");
  }

  /** Returns the file's path in the run's folder. */
  String write(StudentGrades student, @Nullable BigDecimal full, JobOutput output)
      throws IOException {
    List<String> lines = new ArrayList<>();
    String name = student.submission().name();
    if (several) {
      lines.addAll(
          TextTable.lines(
              List.of(List.of("Submission", name), List.of("Total", score(student.score(), full))),
              2));
    }
    for (Grade grade : student.grades()) {
      lines.addAll(several ? List.of("", "-".repeat(RULE)) : List.of());
      lines.addAll(
          lines(
              grade,
              several
                  ? List.of("Problem", grade.exercise().problem().name())
                  : List.of("Submission", name)));
    }
    String path = "feedback/" + fileName(name);
    output.file(
        path,
        lines.stream().map(line -> Printable.escape(line) + "\n").collect(Collectors.joining()));
    return path;
  }

  private static String score(@Nullable BigDecimal score, @Nullable BigDecimal full) {
    return score == null
        ? "none yet; the staff have to look at it"
        : score.toPlainString() + (full == null ? "" : " of " + full.toPlainString());
  }

  private static List<String> lines(Grade grade, List<String> title) {
    Exercise exercise = grade.exercise();
    List<String> lines = new ArrayList<>(TextTable.lines(head(grade, title), 2));
    lines.add("");
    Unbuilt failure = grade.failure();
    Scorecard card = grade.card();
    if (card != null) {
      lines.addAll(grade.score() == null ? List.of() : points(exercise, card));
      lines.addAll(RunText.table(grade.lines()));
      lines.addAll(failures(exercise.problem(), card));
    } else if (failure != null && failure.verdict() == Verdict.CE) {
      lines.add(
          failure.code() == ErrorCode.COMPILE_ERROR
              ? "It does not compile:"
              : "It could not be graded:");
      failure.message().lines().forEach(line -> lines.add("  " + withoutFolders(line)));
    } else {
      lines.add("It could not be graded on the staff's machine, which is no fault of yours.");
    }
    return lines;
  }

  private static List<List<String>> head(Grade grade, List<String> title) {
    Exercise exercise = grade.exercise();
    Grade.Program program = grade.program();

    List<TestCase> tests = exercise.problem().tests();
    List<List<String>> rows =
        new ArrayList<>(
            List.of(
                title,
                List.of(
                    "Language",
                    program.language()
                        + (program.interpreter().isEmpty()
                            ? ""
                            : ", run by " + program.interpreter())),
                List.of("Verdict", grade.verdict() + " (" + grade.verdict().meaning() + ")"),
                List.of(
                    "Passed",
                    grade.card() == null
                        ? ""
                        : grade.passed() + " of " + Words.count(tests.size(), "test")),
                List.of("Score", score(grade.score(), exercise.fullScore())),
                List.of(
                    "Limits",
                    tests.stream()
                        .map(
                            test ->
                                Words.seconds(Timing.limit(test.settings(), program.language()))
                                    + " of CPU time and "
                                    + test.settings().get(Settings.MEMORY_LIMIT)
                                    + " MiB a test")
                        .distinct()
                        .collect(Collectors.joining(", or "))),
                List.of("Note", program.remark())));
    rows.removeIf(row -> row.get(1).isEmpty());
    return rows;
  }

  private static List<String> points(Exercise exercise, Scorecard card) {
    if (exercise.folders().isEmpty()) {
      return List.of();
    }
    List<List<String>> rows = new ArrayList<>(List.of(List.of("folder", "given", "points", "of")));
    for (Group folder : exercise.folders()) {
      rows.add(
          List.of(
              folder.name(),
              ((Scoring.Points) folder.scoring()).byTest() ? "test by test" : "if all tests pass",
              exercise.shown(card.points(folder)).toPlainString(),
              exercise.shown(Exercise.pointsOf(folder)).toPlainString()));
    }
    return Stream.concat(TextTable.lines(rows, 2).stream(), Stream.of("")).toList();
  }

  /** The first failure, and if that is on a secret test, also the first on a sample. */
  private static List<String> failures(Problem problem, Scorecard card) {
    List<String> lines = new ArrayList<>();
    for (TestCase test : problem.tests()) {
      Judgement judgement = Objects.requireNonNull(card.tests().get(test.name())).judgement();
      boolean shown =
          isSample(problem.name() + "/" + test.path())
              && test.isQuotable()
              && !test.isInteractive();
      if (judgement.accepted() || (!lines.isEmpty() && !shown)) {
        continue;
      }
      lines.addAll(
          List.of(
              "",
              (lines.isEmpty() ? "First failure: " : "First failure on a sample: ")
                  + judgement.verdict()
                  + " on "
                  + test.path()));
      if (judgement.verdict() == Verdict.JE) {
        lines.add("  The test could not be judged, which is no fault of yours.");
      } else if (!shown) {
        lines.add("  " + StringUtils.capitalize(judgement.summary()) + ". This test is secret.");
      } else {
        lines.addAll(List.of("  " + withoutFolders(judgement.message()), "", "  input"));
        lines.addAll(input(test));
        lines.addAll(RunText.sideBySide(judgement));
        break;
      }
    }
    return lines;
  }

  private static List<String> input(TestCase test) {
    try {
      List<String> lines = test.input().start(MAX_INPUT_BYTES).lines().toList();
      boolean cut = lines.size() > MAX_INPUT_LINES || test.input().size() > MAX_INPUT_BYTES;
      return Stream.concat(
              lines.stream().limit(MAX_INPUT_LINES), Stream.of("...").filter(unused -> cut))
          .map(line -> "  " + line)
          .toList();
    } catch (IOException e) {
      return List.of("  (it can no longer be read)");
    }
  }

  private static String withoutFolders(String message) {
    return FOLDERS.matcher(message).replaceAll("");
  }

  /** Safe on any system, and unique even where upper and lower case are one. */
  private String fileName(String submission) {
    // The student's name comes after the folders.
    String whose =
        submission.length() > MAX_NAME_CHARACTERS ? PathParts.name(submission) : submission;
    String stem =
        StringUtils.left(Names.composed(whose), MAX_NAME_CHARACTERS)
            .replaceAll("^[. -]|[^\\p{L}\\p{M}\\p{N} ._()%+@,-]", "_");
    try {
      stem = Path.of(stem).toString();
    } catch (InvalidPathException e) {
      stem = stem.replaceAll("\\P{ASCII}", "_"); // The locale has no such letters.
    }
    String name = stem;
    for (int i = 2; !taken.add(name.toLowerCase(Locale.ROOT)); i++) {
      name = stem + " (" + i + ")";
    }
    return name + ".txt";
  }
}
