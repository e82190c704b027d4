package org.nightsolve.internal.report;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.nightsolve.internal.row.Answer;
import org.nightsolve.internal.row.Diagnostic;
import org.nightsolve.internal.row.ErrorCode;
import org.nightsolve.internal.row.FileResult;
import org.nightsolve.internal.row.Outcome;
import org.nightsolve.internal.row.Status;
import org.nightsolve.internal.row.Subject;
import org.nightsolve.internal.row.TestFolder;

class TallyTest {
  @TempDir Path scratch;

  @Test
  void statisticsAreExact() throws IOException {
    Tally tally = new Tally(List.of("towers", "boss"), scratch);
    List<String> answers =
        List.of(
            "9000000000000000.000000001",
            "9000000000000000.000000007",
            "9000000000000000.000000003",
            "9000000000000000.000000005");
    for (int i = 0; i < answers.size(); i++) {
      tally.add(
          file(
              i + ".in",
              "towers",
              new Outcome(
                  1,
                  Status.SOLVED,
                  Answer.of(new BigDecimal(answers.get(i))),
                  null,
                  null,
                  1,
                  (i + 1) * 1_000_000L)));
    }
    tally.add(
        file(
            "x.in",
            FileResult.UNKNOWN_PROBLEM,
            Outcome.ofFile(Status.INVALID, Diagnostic.of(ErrorCode.EMPTY, "no data"))));

    assertThat(tally.summaries())
        .map(TallyTest::line)
        .containsExactly(
            "towers,4,4,0,4,0,0,0,0,0,9000000000000000.000000001,9000000000000000.000000004,9000000000000000.000000004,0.000000002,9000000000000000.000000007,10.000,2.500,4.000,4.000,3.in",
            "unknown,1,1,0,0,0,1,0,0,0,,,,,,,,,,",
            "all,5,5,0,4,0,1,0,0,0,,,,,,10.000,2.500,4.000,4.000,3.in");
  }

  @Test
  void ranksAreThoseOfSortingInMemoryAndOnDisk() throws IOException {
    Random random = new Random(1);
    for (int round = 0; round < 100; round++) {
      long range = 1L << random.nextInt(61);
      RankedNumbers numbers = new RankedNumbers(scratch);
      List<RankedNumbers.Pair> sorted = new ArrayList<>();
      for (long major :
          random.longs(round < 2 ? 140_000 : 1 + random.nextInt(60), -range, range).toArray()) {
        sorted.add(new RankedNumbers.Pair(major, random.nextInt(1 << random.nextInt(30))));
        numbers.add(major, sorted.get(sorted.size() - 1).minor());
      }
      sorted.sort(
          Comparator.comparingLong(RankedNumbers.Pair::major)
              .thenComparingLong(RankedNumbers.Pair::minor));

      for (int rank = 0; rank < sorted.size(); rank += 1 + sorted.size() / 60) {
        assertThat(numbers.ranked(rank)).isEqualTo(sorted.get(rank));
      }
    }
    assertThat(scratch.toFile().list()).hasSize(2);
  }

  @Test
  void smallWholeNumbersRankAmongTheOthers() throws IOException {
    Random random = new Random(1);
    RankedNumbers numbers = new RankedNumbers(scratch);
    List<RankedNumbers.Pair> sorted = new ArrayList<>();
    for (int major : random.ints(5000, -20, 1100).toArray()) {
      sorted.add(new RankedNumbers.Pair(major, Math.max(0, random.nextInt(-3, 3))));
      numbers.add(major, sorted.get(sorted.size() - 1).minor());
    }
    sorted.sort(
        Comparator.comparingLong(RankedNumbers.Pair::major)
            .thenComparingLong(RankedNumbers.Pair::minor));

    for (int rank = 0; rank < sorted.size(); rank += 7) {
      assertThat(numbers.ranked(rank)).isEqualTo(sorted.get(rank));
    }
  }

  @Test
  void p95IsByNearestRank() throws IOException {
    Tally tally = new Tally(List.of("boss"), scratch);
    for (int millis = 1; millis <= 41; millis++) {
      tally.add(
          file(
              millis + ".in",
              "boss",
              new Outcome(1, Status.PASS, null, null, null, 1, millis * 1_000_000L)));
    }

    assertThat(tally.summaries().get(0).times().p95()).isEqualByComparingTo("39");
  }

  private static FileResult file(String path, String problem, Outcome outcome) {
    return FileResult.of(path, TestFolder.ROOT, problem, Subject.Test.UNREAD, outcome);
  }

  private static String line(Summary summary) {
    return Stream.of(Tables.SUMMARY.cells(summary))
        .map(
            cell ->
                cell instanceof BigDecimal number
                    ? number.toPlainString()
                    : Objects.toString(cell, ""))
        .collect(Collectors.joining(","));
  }
}
