package org.nightsolve.internal.model;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class TallyTest {
  @Test
  void statisticsAreExact() {
    Tally tally = new Tally(List.of("towers", "boss"));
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
                  new BigDecimal(answers.get(i)),
                  null,
                  null,
                  1,
                  (i + 1) * 1_000_000L)));
    }
    tally.add(
        file(
            "x.in",
            FileResult.UNKNOWN_PROBLEM,
            Outcome.ofFile(Status.INVALID, Diagnostic.of("empty", "no data"))));

    assertThat(tally.summaries())
        .map(TallyTest::line)
        .containsExactly(
            "towers,4,4,0,4,0,0,0,0,0,9000000000000000.000000001,9000000000000000.000000004,9000000000000000.000000004,0.000000002,9000000000000000.000000007,10.000,2.500,4.000,4.000,3.in",
            "unknown,1,1,0,0,0,1,0,0,0,,,,,,,,,,",
            "all,5,5,0,4,0,1,0,0,0,,,,,,10.000,2.500,4.000,4.000,3.in");
  }

  @Test
  void ranksAreThoseOfSorting() {
    Random random = new Random(1);
    for (int round = 0; round < 300; round++) {
      long range = 1L << random.nextInt(61);
      long[] values = random.longs(1 + random.nextInt(60), -range, range).toArray();
      Longs longs = new Longs();
      LongStream.of(values).forEach(longs::add);

      assertThat(IntStream.range(0, values.length).mapToLong(longs::ranked).toArray())
          .isEqualTo(LongStream.of(values).sorted().toArray());
    }
  }

  @Test
  void p95IsByNearestRank() {
    Tally tally = new Tally(List.of("boss"));
    for (int millis = 1; millis <= 41; millis++) {
      tally.add(
          file(
              millis + ".in",
              "boss",
              new Outcome(
                  1, Status.PASS, BigDecimal.ONE, BigDecimal.ONE, null, 1, millis * 1_000_000L)));
    }

    assertThat(tally.summaries().get(0).times().p95()).isEqualByComparingTo("39");
  }

  private static FileResult file(String path, String problem, Outcome outcome) {
    return new FileResult(
        Path.of(path), path, problem, List.of(), null, null, null, null, List.of(outcome));
  }

  private static String line(Summary summary) {
    return Stream.of(Table.SUMMARY.cells().apply(summary))
        .map(
            cell ->
                cell instanceof BigDecimal number
                    ? number.toPlainString()
                    : Objects.toString(cell, ""))
        .collect(Collectors.joining(","));
  }
}
