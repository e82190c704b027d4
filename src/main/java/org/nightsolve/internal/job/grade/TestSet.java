package org.nightsolve.internal.job.grade;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.nightsolve.internal.base.Content;
import org.nightsolve.internal.base.PathOrder;
import org.nightsolve.internal.base.Printable;
import org.nightsolve.internal.base.Sha256;
import org.nightsolve.internal.format.folder.Settings;
import org.nightsolve.internal.format.folder.TestCase;
import org.nightsolve.internal.row.FileResult;
import org.nightsolve.internal.row.InvalidInputException;
import org.nightsolve.internal.row.TestFolder;
import org.nightsolve.internal.row.Verdict;

/**
 * The tests, listed and hashed once, and what they are worth.
 *
 * @param unusable an {@code invalid} row for each test that is not scored, in path order
 * @param groups the folders with points, in path order
 */
record TestSet(List<ScoredTest> scored, List<FileResult> unusable, List<Settings.Points> groups) {
  private static final int SAMPLE_BYTES = 2000;
  private static final int SCORE_DECIMALS = 2;

  /** {@code name} is that of the tests' folder, which stands for their problem. */
  static TestSet of(List<TestCase> found, String name) {
    List<ScoredTest> scored = new ArrayList<>();
    List<FileResult> unusable = new ArrayList<>();
    for (TestCase test : found) {
      try {
        scored.add(read(test, name));
      } catch (InvalidInputException invalid) {
        unusable.add(invalidRow(test.path(), test.folder(), name, invalid));
      }
    }
    List<Settings.Points> groups =
        scored.stream()
            .flatMap(test -> test.points().stream())
            .distinct()
            .sorted(Comparator.comparing(Settings.Points::folder, PathOrder::compare))
            .toList();
    return new TestSet(scored, unusable, groups);
  }

  private static ScoredTest read(TestCase test, String name) throws InvalidInputException {
    TestCase.AnswerFile answer = test.answer();
    if (test.invalid() != null) {
      throw test.invalid();
    } else if (answer == null) {
      throw InvalidInputException.missingAnswer()
          .reworded("no answer file goes with it, so it is not scored");
    }
    String inputHash;
    String sample;
    try {
      inputHash = Sha256.of(test.input());
      sample =
          isSample(name + "/" + test.path()) && test.input().isQuotable()
              ? start(test.input())
              : null;
    } catch (IOException e) {
      throw InvalidInputException.unreadable(e);
    }
    try {
      return new ScoredTest(
          test.path(),
          answer.path(),
          test.folder(),
          test.input(),
          answer.content(),
          inputHash,
          Sha256.of(answer.content()),
          answer.content().size(),
          sample,
          test.points());
    } catch (IOException e) {
      throw InvalidInputException.unreadable(e)
          .reworded("its answer file " + answer.path() + " cannot be read: " + Printable.reason(e));
    }
  }

  private static String start(Content input) throws IOException {
    try (InputStream in = input.open()) {
      return new String(in.readNBytes(SAMPLE_BYTES), UTF_8) + (in.read() < 0 ? "" : "...");
    }
  }

  /** A whole problem may be called "sample", and its secret tests stay secret. */
  private static boolean isSample(String path) {
    List<String> folders = List.of(path.toLowerCase(Locale.ROOT).split("/", -1));
    return folders.subList(0, folders.size() - 1).contains("sample") && !folders.contains("secret");
  }

  static FileResult invalidRow(
      String path, TestFolder folder, String name, InvalidInputException invalid) {
    return FileResult.invalid(path, folder, name, invalid.diagnostic());
  }

  /** What each folder with points brings to a submission with these verdicts, one a test. */
  List<BigDecimal> points(List<Verdict> verdicts) {
    Set<Settings.Points> failed = new HashSet<>();
    for (int i = 0; i < scored.size(); i++) {
      if (verdicts.get(i) != Verdict.AC) {
        failed.addAll(scored.get(i).points());
      }
    }
    return groups.stream()
        .map(group -> withDecimals(failed.contains(group) ? BigDecimal.ZERO : group.points()))
        .toList();
  }

  /** The sum of the {@link #points}, or where no folder has any, the percentage passed. */
  BigDecimal score(List<Verdict> verdicts) {
    return groups.isEmpty()
        ? BigDecimal.valueOf(100L * Collections.frequency(verdicts, Verdict.AC))
            .divide(BigDecimal.valueOf(scored.size()), SCORE_DECIMALS, RoundingMode.HALF_UP)
        : points(verdicts).stream().reduce(BigDecimal.ZERO, BigDecimal::add);
  }

  BigDecimal fullScore() {
    return score(Collections.nCopies(scored.size(), Verdict.AC));
  }

  private static BigDecimal withDecimals(BigDecimal points) {
    return points.setScale(Math.max(SCORE_DECIMALS, points.scale()), RoundingMode.UNNECESSARY);
  }
}
