package org.nightsolve.internal.report.page;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.nightsolve.internal.report.MadeUpRun;
import org.nightsolve.internal.report.Section;
import org.nightsolve.internal.row.Answer;
import org.nightsolve.internal.row.Change;
import org.nightsolve.internal.row.Diagnostic;
import org.nightsolve.internal.row.Outcome;
import org.nightsolve.internal.row.Status;

class PageReportTest {
  private static final List<String> PROBLEMS = List.of("towers", "boss", "atoms", "mutalisk");

  @TempDir Path folder;

  @Test
  void aGoodNightHasNoFailuresOrChanges() throws IOException {
    assertThat(page(new MadeUpRun().pass("1.in", "3").pass("2.in", "4")))
        .contains("<h1>All 2 cases passed</h1>", "There is no previous run")
        .doesNotContain(
            "id=\"new\"",
            "id=\"still-failing\"",
            "id=\"advice\"",
            "id=\"changes\"",
            "<script",
            "NaN");
  }

  @Test
  void putsTheVerdictFirstAndThePlotsLast() throws IOException {
    MadeUpRun run =
        new MadeUpRun()
            .earlier(1, 0)
            .mismatch("1.in", "5", "6")
            .fault("2.in", Status.INVALID, "not a number")
            .change("1.in", Change.Kind.REGRESSED);

    assertThat(page(run))
        .containsSubsequence(
            "<h1>2 of 2 cases failed</h1>",
            "id=\"nights\"",
            "New tonight: 2",
            "answer is 5, but the answer file has 6",
            "2.in:3:7",
            "not a number",
            "What to do",
            "By owner",
            "By folder",
            "pass (answer 1) → mismatch (answer 10)",
            "By problem",
            "id=\"times\"");
  }

  @Test
  void creditsTheAnswerToTheJudgedProgram() throws IOException {
    assertThat(page(new MadeUpRun().judging("./a.out").mismatch("1.in", "5", "6")))
        .contains("· the program&#39;s", "./a.out");
  }

  @Test
  void escapesTextFromOutside() throws IOException {
    String hostile = MadeUpRun.HOSTILE;
    MadeUpRun run =
        new MadeUpRun().named(hostile).judging(hostile).fault(hostile, Status.ERROR, hostile);
    Section.Grid grid =
        new Section.Grid(
            hostile,
            hostile,
            List.of(hostile),
            List.of(List.of(new Section.Cell(hostile, "WA", hostile))));
    run.section(new Section(hostile, hostile, List.of(grid), List.of()));

    assertThat(page(run.change(hostile, Change.Kind.NEW)))
        .contains("&lt;script&gt;", "\\u0001\\uFFFE\\uD800 타워", "{{verdict}}")
        .doesNotContain("<script", "<img", "\u0001");
  }

  @Test
  void aFloodOfOldFailuresHidesNeitherANewOneNorAnotherKind() throws IOException {
    MadeUpRun run = new MadeUpRun();
    IntStream.range(0, 1200)
        .forEach(
            i ->
                run.add(
                    "old" + i + ".in",
                    "towers",
                    MadeUpRun.answered(Status.MISMATCH, "1", "2", 1),
                    Change.Kind.SAME));
    run.add(
        "fresh.in",
        "towers",
        MadeUpRun.answered(Status.MISMATCH, "1", "2", 1),
        Change.Kind.REGRESSED);
    run.add(
        "slow.in",
        "boss",
        Outcome.ofFile(Status.TIMEOUT, Diagnostic.of(null, "too slow")),
        Change.Kind.SAME);

    assertThat(page(run))
        .containsSubsequence(
            "fresh.in", "old0.in", "old998.in", "slow.in", "1,000 of 1,201 are listed")
        .doesNotContain("old999.in");
  }

  @Test
  void nightsWithoutARunAreAGap() throws IOException {
    assertThat(page(new MadeUpRun().earlier(4, 7).earlier(3, 0).pass("1.in", "3")))
        .containsSubsequence(
            "2 nights had no run",
            "7 of 7 failed",
            "0 of 0 failed",
            "class=\"missed\"",
            "class=\"missed\"",
            "0 of 1 failed");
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
      run.earlier(100 - i, 1_000_000);
    }
    for (String problem : PROBLEMS) {
      fillThePlots(run, problem, costly);
    }
    Section.Figure picture =
        new Section.Figure(costly, costly, "<svg>" + " ".repeat(124_000) + "</svg>");
    run.section(new Section("Pictures", "", List.of(), Collections.nCopies(4, picture)));

    String page = page(run);
    assertThat(page.getBytes(UTF_8).length).isLessThan(2_000_000);
    assertThat(page).contains("40 of 100 are listed", "&quot;…&quot;");
  }

  private static void fillThePlots(MadeUpRun run, String problem, String path) {
    for (double size = 1; size < Integer.MAX_VALUE; size *= 1.25) {
      for (double nanos = 1; nanos < 1e14; nanos *= 1.25) {
        Answer answer = Answer.of(BigDecimal.valueOf((long) nanos));
        Outcome outcome =
            new Outcome(
                1,
                Status.MISMATCH,
                answer,
                answer,
                Diagnostic.of(null, path),
                (int) size,
                (long) nanos);
        run.add(path, problem, outcome, null);
      }
    }
  }

  private String page(MadeUpRun run) throws IOException {
    Path file = folder.resolve("report.html");
    run.writeTo(new PageReport(file));
    return Files.readString(file);
  }
}
