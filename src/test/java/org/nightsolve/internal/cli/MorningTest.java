package org.nightsolve.internal.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.nightsolve.internal.cli.Finished.nightsolve;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TimeZone;
import java.util.stream.Stream;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.dhatim.fastexcel.reader.Row;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.nightsolve.internal.base.Folders;
import org.nightsolve.internal.report.Dates;

/** What the reports and the history tell of a night, and that they tell the same. */
class MorningTest extends Workspace {
  @Test
  void everyReportGivesTheSameCounts() throws IOException {
    Finished night = anEventfulNight();
    String page = Files.readString(latest("report.html"));
    String junit = Files.readString(latest("junit.xml"));
    List<Row> summary = sheet("Summary");
    Map<String, String> tiles = new HashMap<>();
    for (int column = 0; column < 30; column += 5) {
      tiles.put(summary.get(4).getCellText(column), summary.get(3).getCellText(column));
    }

    assertThat(night.out())
        .contains(
            "New tonight: 2\n",
            "Still failing: 1,",
            "Lost: 5\n",
            "Fixed: 1\n",
            "Moved: 4\n",
            "Not checked: 3\n");
    Map.of("new", 2, "still failing", 1, "lost", 5, "fixed", 1, "moved", 4, "not checked", 3)
        .forEach(
            (topic, count) -> {
              assertThat(page).contains("<b>" + count + "</b> " + topic + "<");
              assertThat(junit).contains("name=\"" + topic + "\" value=\"" + count + "\"");
              assertThat(tiles).containsEntry(topic, count.toString());
            });
    String headline = "3 of 8 cases failed; 5 files lost";
    assertThat(List.of(night.out(), page, summary.get(0).getCellText(0)))
        .allMatch(text -> text.contains(headline));
    assertThat(junit).contains("failures=\"8\"");
  }

  @Test
  void theSheetsKeepMovedAndLostApartAndDateTheFailures() throws IOException {
    anEventfulNight();
    assertThat(column("Moved", 1)).containsExactly("ann/renamed/");
    assertThat(column("Lost", 1)).containsExactly("bob/gone/", "bob/week/4.in");
    assertThat(column("Changes", 0)).noneMatch(path -> path.startsWith("ann/"));
    assertThat(column("Failures", 5)).containsExactly("still failing", "regressed", "regressed");
    assertThat(column("To do", 5)).containsExactly("new", "new", "lost", "lost", "still failing");
    assertThat(sheet("To do").get(1).getCell(4).asDate().toLocalDate())
        .isEqualTo(LocalDate.now(ZoneId.systemDefault()));
    assertThat(column("Folders", 0)).containsExactly("bob/week", "ann/renamed");
    assertThat(cells(latest("changes.csv"), "path", "moved_from", "moved_to", "owner"))
        .contains(
            "ann/week/1.in - ann/renamed/1.in Ann",
            "ann/renamed/1.in ann/week/1.in - Ann",
            "bob/week/4.in - - '=Bob/..");
  }

  @Test
  void anOwnersFileHasOnlyTheirPartUnderASafeName() throws IOException {
    anEventfulNight();
    List<String> files = names(latest("owners"));
    assertThat(files).hasSize(2).first().isEqualTo("Ann.txt");
    assertThat(files.get(1)).matches("_Bob_\\.\\.~\\w{8}\\.txt");
    assertThat(latest("owners/Ann.txt"))
        .content()
        .contains("ann/renamed/1.in", "1 of 4 cases failed")
        .doesNotContain("bob");
    assertThat(latest("owners/" + files.get(1)))
        .content()
        .contains("New tonight: 2", "Lost: 5")
        .doesNotContain("ann/");
  }

  @Test
  void aLostFolderIsOneLineThatThePageKeeps() throws IOException {
    assertThat(anEventfulNight().out())
        .containsOnlyOnce("bob/gone/:")
        .doesNotContain("bob/gone/1.in");
    night();
    assertThat(latest("report.html"))
        .content()
        .contains("Lost earlier this week: 5", "the folder is gone, with 4 files");
  }

  @Test
  void theHistoryOutlivesItsRunsAndFollowsMoves() throws IOException {
    anEventfulNight();
    night("--keep", "1");
    assertThat(names(output().resolve("runs"))).hasSize(1);
    assertThat(
            cells(
                output().resolve("history/nights.csv"),
                "job",
                "cases",
                "mismatch",
                "lost",
                "exit_code"))
        .containsExactly("nightly 13 2 0 3", "nightly 8 3 5 6", "nightly 8 3 0 0");
    assertThat(history().out().lines()).hasSize(4);
    for (String name : List.of("ann/renamed/1.in", "ann/week/1.in", "./ann/renamed/")) {
      assertThat(history(name).out())
          .containsSubsequence(
              "new    ann/week/1.in", "moved  ann/renamed/: from ann/week/", "Still failing: 1")
          .doesNotContain("bob");
    }
    assertThat(history("--since", "7d").out())
        .containsSubsequence(
            "=Bob/..",
            "newly failing: 3",
            "fixed: 1",
            "lost: 5",
            "still failing: 2",
            "Ann",
            "still failing: 1",
            "ann/renamed/1.in",
            "0 days");
    assertThat(history("--since", "7d", "--csv").out())
        .isEqualTo(Files.readString(output().resolve("history/events.csv")))
        .contains(",'=Bob/..,");
  }

  @Test
  void aStoppedJobIsToldFromAQuietOne() throws IOException {
    assertThat(history().exitCode()).isEqualTo(66);
    assertThat(history("--max-age", "26h").exitCode()).isEqualTo(7);
    anEventfulNight();
    assertThat(history("--max-age", "26h")).isEqualTo(new Finished(0, "", ""));
    assertThat(history("--max-age", "26h", "--job", "other").exitCode()).isEqualTo(7);
    Finished stopped = history("--max-age", "0h");
    assertThat(stopped.exitCode()).isEqualTo(7);
    assertThat(stopped.out()).hasLineCount(1).contains("may have stopped");
    assertThat(history("--max-age", "26").exitCode()).isEqualTo(64);
  }

  @ParameterizedTest
  @ValueSource(strings = {"nights.csv", "events.csv"})
  void aDamagedFileIsRebuiltWithAWarning(String name) throws IOException {
    anEventfulNight();
    Path file = output().resolve("history").resolve(name);
    String whole = Files.readString(file);
    for (String damage : List.of("", "\"\u0000,\n", whole.substring(0, whole.length() - 2))) {
      Files.writeString(file, damage);
      Finished night = night();
      assertThat(night.exitCode()).isZero();
      assertThat(night.err()).containsOnlyOnce(name + " is damaged");
      assertThat(file).content().startsWith(whole);
    }
    assertThat(night().err()).isEmpty();
  }

  @Test
  void aRunThatAKillKeptOutOfTheHistoryIsTakenInBeforeItIsPruned() throws IOException {
    anEventfulNight();
    Path nights = output().resolve("history/nights.csv");
    String whole = Files.readString(nights);
    String events = Files.readString(output().resolve("history/events.csv"));
    Files.write(nights, whole.lines().limit(2).toList());
    assertThat(night("--keep", "1").err()).isEmpty();
    assertThat(nights).content().startsWith(whole).hasLineCount(4);
    assertThat(output().resolve("history/events.csv")).hasContent(events);
  }

  @Test
  void theHistoryStartsFromRunsOfAnEarlierRelease() throws IOException {
    anEventfulNight();
    String[] columns = {"run", "path", "change"};
    List<String> events = cells(output().resolve("history/events.csv"), columns);
    Folders.delete(output().resolve("history"));
    for (Path run : Folders.list(output().resolve("runs"))) {
      Files.delete(run.resolve(".files"));
      Files.delete(run.resolve(".events.csv"));
    }
    assertThat(night().err()).isEmpty();
    assertThat(cells(output().resolve("history/events.csv"), columns)).isEqualTo(events);
  }

  @Test
  void aBadAnswerFileIsOneFailureAndAWarningNamesItsFile() throws IOException {
    write("atoms/1.in", TWO_CASES);
    write("atoms/1.ans", "#1 x\n#2 y\n");
    write("mutalisk/1.in", "\uFEFF" + MUTALISK);
    assertThat(run("--reports", "junit").out())
        .contains(
            "Failing: 1\n", "1 failure in 3 cases", "With a warning: 1\n  mutalisk/1.in: encoding");
    assertThat(latest("junit.xml")).content().contains("errors=\"1\"", "Warnings: encoding");
  }

  @Test
  void anOverwrittenTestIsNotBlamedOnItsAnswerFile() throws IOException {
    write("mutalisk/1.in", MUTALISK);
    write("mutalisk/1.ans", "2");
    night();
    write("mutalisk/1.in", "1\n60\n");
    assertThat(night().out())
        .contains("the input changed, and its answer file did not")
        .doesNotContain("correct the answer file");
  }

  @Test
  void aKnownFailureThatMatchesNothingIsToldOnce() throws IOException {
    tests("a/week", 1, 2);
    write("a/week/1.ans", "9");
    write("testset.toml", "problem = 'mutalisk'\n" + known("**/WEEK/1.*") + known("week/1.in"));
    assertThat(night().out())
        .contains("Known failures: 1", "To look at: 1", "\"week/1.in\": it matches nothing");
    assertThat(night().out()).isEmpty();
    assertThat(run("--job", "nightly").out())
        .contains("\"week/1.in\" in testset.toml matches nothing");
  }

  @Test
  void packagesOfOneNameHaveALineEach() throws IOException {
    for (String name : List.of("2023/hello", "2024/hello", "all", "other")) {
      write(name + "/problem.yaml", "name: x");
    }
    nightsolve(arguments("verify", "--isolate", "off"));
    assertThat(cells(latest("summary.csv"), "problem"))
        .containsExactly("2023/hello/", "2024/hello/", "all/", "other", "all");
  }

  @Test
  void peopleSeeTheLocalDay() {
    TimeZone usual = TimeZone.getDefault();
    try {
      TimeZone.setDefault(TimeZone.getTimeZone("Asia/Seoul"));
      assertThat(Dates.ofRun("20270103T190000Z-002")).isEqualTo("2027-01-04");
    } finally {
      TimeZone.setDefault(usual);
    }
  }

  private static String known(String glob) {
    return "[[known]]\npath = '" + glob + "'\nnote = 'soon'\n";
  }

  /** Returns the second of two nights. */
  private Finished anEventfulNight() throws IOException {
    write("ann/testset.toml", "owner = 'Ann'\nproblem = 'mutalisk'");
    write("bob/testset.toml", "owner = '=Bob/..'\nproblem = 'mutalisk'");
    tests("ann/week", 10, 4);
    tests("bob/week", 20, 5);
    tests("bob/gone", 30, 4);
    write("ann/week/1.ans", "9");
    write("bob/week/1.ans", "9");
    for (String name : List.of("a.md", "b.md", "c.md")) {
      write(name, "notes");
    }
    night();
    Files.move(input().resolve("ann/week"), input().resolve("ann/renamed"));
    Folders.delete(input().resolve("bob/gone"));
    tests("bob/week", 20, 1);
    write("bob/week/2.ans", "9");
    write("bob/week/3.ans", "9");
    Files.delete(input().resolve("bob/week/4.in"));
    Files.delete(input().resolve("bob/week/4.ans"));
    return night();
  }

  private void tests(String folder, int base, int count) throws IOException {
    for (int i = 1; i <= count; i++) {
      write(folder + "/" + i + ".in", "1\n" + (base + i) + "\n");
      write(folder + "/" + i + ".ans", Integer.toString((base + i + 8) / 9));
    }
  }

  private Finished night(String... more) {
    return run(
        Stream.concat(
                Stream.of(
                    "-q",
                    "--fail-on",
                    "changed",
                    "--job",
                    "nightly",
                    "--reports",
                    "xlsx,html,junit,owners"),
                Stream.of(more))
            .toArray());
  }

  private Finished history(String... more) {
    return nightsolve(
        Stream.concat(Stream.of("history", "-o", output()), Stream.of(more)).toArray());
  }

  private List<Row> sheet(String name) throws IOException {
    try (ReadableWorkbook workbook = new ReadableWorkbook(latest("results.xlsx").toFile())) {
      return workbook.findSheet(name).orElseThrow().read();
    }
  }

  private List<String> column(String sheet, int column) throws IOException {
    return sheet(sheet).stream().skip(1).map(row -> row.getCellText(column)).toList();
  }
}
