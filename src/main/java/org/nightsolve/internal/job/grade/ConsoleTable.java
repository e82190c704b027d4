package org.nightsolve.internal.job.grade;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.nightsolve.internal.base.Printable;
import org.nightsolve.internal.base.TextTable;
import org.nightsolve.internal.base.Words;
import org.nightsolve.internal.row.Judgement;
import org.nightsolve.internal.row.TestRun;
import org.nightsolve.internal.row.Verdict;

/** What the terminal shows of the grades. */
final class ConsoleTable {
  private static final int MAX_SUBMISSIONS = 60;
  private static final int MAX_RUNS = 20;
  private static final int MAX_MARKS = 40;
  private static final int MAX_NAME_CHARACTERS = 40;
  private static final int MAX_COMPILER_LINES = 30;

  private ConsoleTable() {}

  /** A line a submission. Where the tests are few enough, it ends with a mark for each. */
  static List<String> ofClass(Gradebook book) {
    List<Grade> grades = book.grades();
    boolean marked = book.ran() > 0 && book.tests().scored().size() <= MAX_MARKS;
    List<List<String>> rows = new ArrayList<>();
    rows.add(List.of("submission", "language", "verdict", "passed", "score"));
    List<String> marks = new ArrayList<>(List.of("tests"));
    Set<Verdict> seen = EnumSet.of(Verdict.AC);
    for (Grade grade : grades.subList(0, Math.min(MAX_SUBMISSIONS, grades.size()))) {
      rows.add(
          List.of(
              Printable.shorten(grade.name(), MAX_NAME_CHARACTERS),
              grade.language(),
              grade.verdict().name(),
              grade.passed() + "/" + grade.verdicts().size(),
              grade.scoreText()));
      List<Verdict> verdicts = grade.ran() && marked ? grade.verdicts() : List.of();
      seen.addAll(verdicts);
      marks.add(verdicts.stream().map(ConsoleTable::mark).collect(Collectors.joining()));
    }
    List<String> lines = new ArrayList<>(TextTable.lines(rows, 3));
    if (grades.size() > MAX_SUBMISSIONS) {
      lines.add(
          "... and " + Words.grouped(grades.size() - MAX_SUBMISSIONS) + " more in grades.csv");
    }
    if (marked) {
      for (int i = 0; i < marks.size(); i++) {
        lines.set(i, (lines.get(i) + "  " + marks.get(i)).stripTrailing());
      }
      lines.add(
          seen.stream()
              .map(verdict -> mark(verdict) + " " + RunText.meaning(verdict))
              .collect(Collectors.joining(", ", "(", ")")));
    }
    return lines;
  }

  private static String mark(Verdict verdict) {
    return verdict == Verdict.AC ? "." : verdict.name().substring(0, 1);
  }

  /** Whoever checks one solution has the tests at hand, so nothing is kept secret here. */
  static List<String> ofOne(Attempt attempt, Gradebook book) {
    List<String> lines = new ArrayList<>(ofClass(book));
    if (attempt.ran() && attempt.runs().size() <= MAX_RUNS) {
      lines.add("");
      lines.addAll(RunText.table(attempt.runs()));
    }
    TestRun failure = attempt.firstFailure().orElse(null);
    if (failure != null) {
      Judgement judgement = failure.judgement();
      lines.add("");
      if (attempt.ran()) {
        lines.add("First failure: " + judgement.verdict() + " on " + failure.test());
      }
      judgement.message().lines().limit(MAX_COMPILER_LINES).forEach(line -> lines.add("  " + line));
      lines.addAll(RunText.sideBySide(judgement));
    }
    return lines;
  }
}
