package org.nightsolve.internal.report.page;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.nightsolve.internal.model.Change;
import org.nightsolve.internal.model.Outcome;
import org.nightsolve.internal.model.PastRun;
import org.nightsolve.internal.model.Row;
import org.nightsolve.internal.model.Status;
import org.nightsolve.internal.report.MadeUpRun;

class PageReportTest {
  private static final List<String> PROBLEMS = List.of("towers", "boss", "atoms", "mutalisk");

  @TempDir Path folder;
  private final List<PastRun> nights = new ArrayList<>();
  private Function<Row, Optional<String>> pictures = row -> Optional.empty();

  @Test
  void aGoodNightHasNoFailuresOrChanges() throws IOException {
    assertThat(page(new MadeUpRun().pass("1.in", "3").pass("2.in", "4")))
        .contains("<h1>All 2 cases passed</h1>", "There is no previous run")
        .doesNotContain("id=\"failures\"", "id=\"changes\"", "<script", "NaN");
  }

  @Test
  void putsTheVerdictFirstAndThePlotsLast() throws IOException {
    MadeUpRun run =
        new MadeUpRun()
            .mismatch("1.in", "5", "6")
            .fault("2.in", Status.INVALID, "not a number")
            .change("1.in", Change.Kind.REGRESSED);

    assertThat(page(run))
        .containsSubsequence(
            "<h1>2 of 2 cases failed</h1>",
            "nightsolve says <b>5</b>, the answer file <b>6</b>",
            "2.in:3:7",
            "not a number",
            "pass (1) → mismatch (10)",
            "id=\"statistics\"",
            "id=\"times\"",
            "id=\"answers\"",
            "id=\"nights\"");
  }

  @Test
  void creditsTheAnswerToTheJudgedProgram() throws IOException {
    assertThat(page(new MadeUpRun().judging("./a.out").mismatch("1.in", "5", "6")))
        .contains("the program says <b>5</b>, nightsolve <b>6</b>", "./a.out");
  }

  @Test
  void escapesTextFromOutside() throws IOException {
    String hostile = MadeUpRun.HOSTILE;
    MadeUpRun run = new MadeUpRun().judging(hostile).fault(hostile, Status.ERROR, hostile);

    assertThat(page(run.change(hostile, Change.Kind.NEW)))
        .contains("&lt;script&gt;", "\\u0001\\uFFFE\\uD800 타워", "{{verdict}}")
        .doesNotContain("<script", "<img", "\u0001");
  }

  @Test
  void aFloodOfOldFailuresHidesNeitherANewOneNorAnotherKind() throws IOException {
    MadeUpRun run = new MadeUpRun();
    IntStream.range(0, 1200).forEach(i -> run.mismatch("old" + i + ".in", "1", "2"));
    run.add(
        "fresh.in",
        "towers",
        MadeUpRun.answered(Status.MISMATCH, "1", "2", 1),
        Change.Kind.REGRESSED);
    run.fault("slow.in", Status.TIMEOUT, "too slow");

    assertThat(page(run))
        .containsSubsequence("fresh.in", "old0.in", "old48.in", "50 of 1,201 are listed", "slow.in")
        .doesNotContain("old49.in");
  }

  @Test
  void drawsOnlyTheSmallestMismatchesOfEachProblem() throws IOException {
    MadeUpRun run = new MadeUpRun();
    for (String problem : List.of("towers", "boss", "atoms")) {
      for (int size = 20; size > 0; size--) {
        run.add(problem + size, problem, MadeUpRun.answered(Status.MISMATCH, "1", "2", size), null);
      }
    }
    List<String> asked = new ArrayList<>();
    pictures =
        row -> {
          asked.add(row.file().path());
          return Optional.of("<?xml version='1.0'?><svg id='" + row.file().path() + "'/>")
              .filter(svg -> !svg.contains("boss"));
        };

    assertThat(page(run))
        .contains("<svg id='towers1'/>", "<svg id='atoms2'/>")
        .doesNotContain("<?xml");
    assertThat(asked).containsExactly("towers1", "boss1", "atoms1", "towers2", "boss2", "atoms2");
  }

  @Test
  void countsSmallAnswersOneByOneAndLargeOnesInGrowingBins() throws IOException {
    MadeUpRun run = new MadeUpRun().pass("1.in", "3").pass("2.in", "3.50").pass("3.in", "-1");
    assertThat(page(run)).contains("3 to under 4: 2 cases", "3 answers, 1 off the scale");

    assertThat(page(run.pass("4.in", "2000")))
        .contains("2 to under 5: 2 cases", "2,000 to under 5,000: 1 case");
  }

  @Test
  void staysUnderTwoMegabytesWithEveryCapReached() throws IOException {
    // No character takes more room in HTML than a quotation mark.
    String costly = "\"".repeat(2000);
    MadeUpRun run = new MadeUpRun().judging(costly);
    for (int i = 0; i < 100; i++) {
      for (Status status : EnumSet.range(Status.MISMATCH, Status.ERROR)) {
        run.fault(costly, status, costly);
      }
      for (Change.Kind kind : EnumSet.complementOf(EnumSet.of(Change.Kind.SAME))) {
        run.change(costly, kind);
      }
      nights.add(new PastRun("id", MadeUpRun.START, 1_000_000, 1_000_000, Duration.ofHours(i)));
    }
    for (String problem : PROBLEMS) {
      fillThePlots(run, problem, costly);
    }
    pictures = row -> Optional.of("<svg>" + " ".repeat(124_000) + "</svg>");

    String page = page(run);
    assertThat(page.getBytes(UTF_8).length).isLessThan(2_000_000);
    assertThat(page).contains("40 of 100 are listed", "the last 60 of 101 runs", "&quot;…&quot;");
  }

  private static void fillThePlots(MadeUpRun run, String problem, String path) {
    for (double size = 1; size < Integer.MAX_VALUE; size *= 1.25) {
      for (double nanos = 1; nanos < 1e14; nanos *= 1.25) {
        BigDecimal answer = BigDecimal.valueOf((long) nanos);
        Outcome outcome =
            new Outcome(
                1, Status.MISMATCH, answer, BigDecimal.ZERO, null, (int) size, (long) nanos);
        run.add(path, problem, outcome, null);
      }
    }
  }

  private String page(MadeUpRun run) throws IOException {
    Path file = folder.resolve("report.html");
    run.writeTo(new PageReport(file, nights, pictures));
    return Files.readString(file);
  }
}
