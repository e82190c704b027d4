package org.nightsolve.internal.job.grade;

import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.commons.lang3.StringUtils;
import org.nightsolve.internal.base.Names;
import org.nightsolve.internal.base.Printable;
import org.nightsolve.internal.base.TextTable;
import org.nightsolve.internal.base.Words;
import org.nightsolve.internal.batch.JobOutput;
import org.nightsolve.internal.exec.RunLimits;
import org.nightsolve.internal.row.ErrorCode;
import org.nightsolve.internal.row.Judgement;
import org.nightsolve.internal.row.Verdict;

/**
 * Writes the text that is handed back to each student. Of a secret test it gives the name, the
 * verdict and the measurements only: a checker's message quotes the answer, and a program can print
 * its input.
 */
final class Feedback {
  private static final int MAX_NAME_CHARACTERS = 50;
  private static final int MAX_INPUT_LINES = 20;

  /** The folders of an absolute path, which would tell of the grader's machine. */
  private static final Pattern FOLDERS =
      Pattern.compile("(?<![^\\s\"'`(:=‘])/{1,3}(?:[\\p{L}\\w.+@~-]++/){1,64}+(?=[\\p{L}\\w.])");

  private final TestSet tests;
  private final RunLimits limits;
  private final Set<String> taken = new HashSet<>();

  Feedback(TestSet tests, RunLimits limits) {
    this.tests = tests;
    this.limits = limits;
  }

  void write(Attempt attempt, Grade grade, JobOutput output) throws IOException {
    List<String> lines = new ArrayList<>(TextTable.lines(head(attempt, grade), 2));
    lines.add("");
    if (attempt.ran()) {
      lines.addAll(pointsTable(grade));
      lines.addAll(RunText.table(attempt.runs()));
      lines.addAll(failures(attempt));
    } else if (grade.verdict() == Verdict.CE) {
      lines.add(
          attempt.code() == ErrorCode.COMPILE_ERROR
              ? "It does not compile:"
              : "It could not be graded:");
      attempt
          .runs()
          .get(0)
          .judgement()
          .message()
          .lines()
          .forEach(line -> lines.add("  " + withoutFolders(line)));
    } else {
      lines.add("It could not be graded on the grader's machine, which is no fault of yours.");
    }
    output.file(
        "feedback/" + fileName(attempt.name()),
        lines.stream().map(line -> Printable.escape(line) + "\n").collect(Collectors.joining()));
  }

  private List<List<String>> head(Attempt attempt, Grade grade) {
    List<List<String>> rows = new ArrayList<>();
    rows.add(List.of("Submission", attempt.name()));
    if (!attempt.language().isEmpty()) {
      rows.add(List.of("Language", attempt.language()));
    }
    rows.add(List.of("Verdict", grade.verdict() + " (" + RunText.meaning(grade.verdict()) + ")"));
    if (attempt.ran()) {
      rows.add(
          List.of("Passed", grade.passed() + " of " + Words.count(tests.scored().size(), "test")));
    }
    rows.add(
        List.of(
            "Score",
            grade.score() == null
                ? "none yet; the staff have to look at it"
                : grade.scoreText() + " of " + tests.fullScore().toPlainString()));
    rows.add(
        List.of(
            "Limits",
            Words.seconds(Objects.requireNonNull(limits.cpu()))
                + " of CPU time and "
                + limits.memoryMib()
                + " MiB a test"));
    if (!attempt.remark().isEmpty()) {
      rows.add(List.of("Note", attempt.remark()));
    }
    return rows;
  }

  private List<String> pointsTable(Grade grade) {
    if (tests.groups().isEmpty() || grade.score() == null) {
      return List.of();
    }
    List<List<String>> rows = new ArrayList<>(List.of(List.of("folder", "points", "of")));
    List<BigDecimal> full = tests.points(Collections.nCopies(tests.scored().size(), Verdict.AC));
    for (int i = 0; i < full.size(); i++) {
      rows.add(
          List.of(
              tests.groups().get(i).folder(),
              Objects.requireNonNull(grade.points().get(i)).toPlainString(),
              full.get(i).toPlainString()));
    }
    List<String> lines = new ArrayList<>(TextTable.lines(rows, 1));
    lines.addAll(List.of("A folder's points are given when all of its tests pass.", ""));
    return lines;
  }

  /** The first failure, and if that is on a secret test, also the first on a sample. */
  private List<String> failures(Attempt attempt) {
    List<String> lines = new ArrayList<>();
    for (int i = 0; i < attempt.runs().size(); i++) {
      ScoredTest test = tests.scored().get(i);
      Judgement judgement = attempt.runs().get(i).judgement();
      if (judgement.verdict() == Verdict.AC || (!lines.isEmpty() && !test.isSample())) {
        continue;
      }
      String title = lines.isEmpty() ? "First failure: " : "First failure on a sample: ";
      lines.addAll(List.of("", title + judgement.verdict() + " on " + test.path()));
      if (judgement.verdict() == Verdict.JE) {
        lines.add("  The test could not be judged, which is no fault of yours.");
      } else if (test.sampleInput() == null) {
        lines.add("  " + StringUtils.capitalize(judgement.summary()) + ". This test is secret.");
      } else {
        lines.addAll(sampleFailure(judgement, test.sampleInput()));
        break;
      }
    }
    return lines;
  }

  private static List<String> sampleFailure(Judgement judgement, String input) {
    List<String> lines =
        new ArrayList<>(List.of("  " + withoutFolders(judgement.message()), "", "  input"));
    input.lines().limit(MAX_INPUT_LINES).forEach(line -> lines.add("  " + line));
    if (input.lines().count() > MAX_INPUT_LINES) {
      lines.add("  ...");
    }
    lines.addAll(RunText.sideBySide(judgement));
    return lines;
  }

  private static String withoutFolders(String message) {
    return FOLDERS.matcher(message).replaceAll("");
  }

  /** Safe on any system, and unique even where upper and lower case are one. */
  private String fileName(String submission) {
    String stem =
        StringUtils.left(Names.composed(submission), MAX_NAME_CHARACTERS)
            .replaceAll("^[. -]|[^\\p{L}\\p{N} ._()%+@,-]", "_");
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
