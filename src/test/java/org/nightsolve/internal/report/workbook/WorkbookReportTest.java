package org.nightsolve.internal.report.workbook;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import org.apache.commons.lang3.StringUtils;
import org.dhatim.fastexcel.reader.Cell;
import org.dhatim.fastexcel.reader.CellType;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.dhatim.fastexcel.reader.Row;
import org.dhatim.fastexcel.reader.Sheet;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.nightsolve.internal.report.MadeUpRun;
import org.nightsolve.internal.report.Tables;
import org.nightsolve.internal.row.Change;
import org.nightsolve.internal.row.Status;
import org.nightsolve.internal.row.Table;

class WorkbookReportTest {
  @TempDir Path folder;
  private Path file;

  @BeforeEach
  void nameTheFile() {
    file = folder.resolve("results.xlsx");
  }

  @Test
  void opensWithTheVerdictAndSortsRowsIntoSheets() throws IOException {
    new MadeUpRun()
        .pass("1.in", "18.75")
        .mismatch("2.in", "5", "6")
        .fault("3.in", Status.INVALID, "not a number")
        .change("gone.in", Change.Kind.REMOVED)
        .writeWorkbook(new WorkbookReport(file, folder, List.of()));

    Map<String, List<Row>> sheets = read();
    assertThat(sheets.keySet())
        .containsExactly(
            "Summary",
            "To do",
            "Owners",
            "Folders",
            "Lost",
            "Not checked",
            "Moved",
            "Failures",
            "Changes",
            "Results",
            "Statistics");
    assertThat(firstColumn(sheets.get("Summary")))
        .startsWith("2 of 3 cases failed")
        .containsSubsequence(
            "New tonight: 2",
            "By owner",
            "1 mismatch, 1 invalid, 1 passed. Since the previous run: 1 removed.");
    assertThat(texts(sheets.get("Failures").get(0)))
        .startsWith("owner", "path", "message")
        .containsExactlyInAnyOrderElementsOf(Tables.RESULTS.columns());
    assertThat(sheets.get("Failures"))
        .map(row -> row.getCellText(1))
        .containsExactly("path", "2.in", "3.in");
    assertThat(firstColumn(sheets.get("Changes"))).containsExactly("path", "gone.in");
    assertThat(texts(sheets.get("Results").get(0))).isEqualTo(Tables.RESULTS.columns());
    assertThat(StringUtils.stripEnd(String.join(",", texts(sheets.get("Results").get(1))), ","))
        .isEqualTo("1.in,towers,1,pass,18.75,18.75,,,,,,encoding punctuation,10,40,0.009,1.500");
    String range = "A1:" + (char) ('A' + Tables.RESULTS.columns().size() - 1) + 4;
    assertThat(part("xl/worksheets/sheet10.xml"))
        .contains(
            "state=\"frozen\"",
            "<autoFilter ref=\"" + range + "\">",
            "<dimension ref=\"" + range + "\"/>");
    assertThat(folder.toFile().list()).containsExactly("results.xlsx");
  }

  @Test
  void saysWhoseAnswersAJudgedRunHolds() throws IOException {
    new MadeUpRun()
        .judging("./a.out")
        .pass("1.in", "1")
        .pass("2.in", "2")
        .writeWorkbook(new WorkbookReport(file, folder, List.of()));

    assertThat(firstColumn(read().get("Summary")))
        .startsWith("All 2 cases passed")
        .anyMatch(line -> line.contains("answer is the program's"));
  }

  @ParameterizedTest
  @CsvSource({
    "0, NUMBER",
    "-7, NUMBER",
    "999999999999999, NUMBER",
    "1234567890123.25, NUMBER",
    "18.750000000000000000, NUMBER",
    "1000000000000001, STRING",
    "12345678901234.25, STRING"
  })
  void keepsEveryDigitOfANumber(String answer, CellType type) throws IOException {
    new MadeUpRun().pass("1.in", answer).writeWorkbook(new WorkbookReport(file, folder, List.of()));

    Cell cell = firstResult("answer");
    assertThat(cell.getType()).isEqualTo(type);
    assertThat(cell.getText()).isEqualTo(answer);
  }

  @ParameterizedTest
  @ValueSource(strings = {"=1+1", "007", " spaced ", "<b>&amp;\"]]>", "타워 😀", "a_x.in"})
  void keepsANameAsText(String name) throws IOException {
    new MadeUpRun().pass(name, "1").writeWorkbook(new WorkbookReport(file, folder, List.of()));

    assertThat(firstResult("path").getType()).isEqualTo(CellType.STRING);
    assertThat(firstResult("path").getText()).isEqualTo(name);
  }

  @Test
  void spellsWhatXmlCannotCarryAsExcelDoes() throws IOException {
    new MadeUpRun()
        .pass(" \u0001\r\uFFFE_x0041_ _x0042\tgrid_x10_y20 ", "1")
        .writeWorkbook(new WorkbookReport(file, folder, List.of()));

    assertThat(part("xl/sharedStrings.xml"))
        .contains(
            "> _x0001__x000D__xFFFE__x005F_x0041_ _x005F_x0042_x0009_grid_x005F_x10_y20 </t>");
    assertThat(read().get("Results")).hasSize(2);
  }

  @Test
  void cutsACellAtExcelsLimitBetweenCharacters() throws IOException {
    new MadeUpRun()
        .fault("1.in", Status.ERROR, "x" + "😀".repeat(20_000))
        .writeWorkbook(new WorkbookReport(file, folder, List.of()));

    assertThat(firstResult("message").getText()).hasSize(32_766).endsWith("😀…");
  }

  @Test
  void goesOnToFurtherSheetsOnlyWhenOneIsFull() throws IOException {
    List<String> paths = IntStream.range(0, 1400).mapToObj(i -> i + ".in").toList();
    MadeUpRun run = new MadeUpRun();
    paths.forEach(path -> run.mismatch(path, "1", "2").change(path, Change.Kind.NEW));
    run.writeWorkbook(new WorkbookReport(file, folder, List.of(), 701));

    Map<String, List<Row>> sheets = read();
    assertThat(sheets.keySet())
        .filteredOn(name -> name.matches(".* \\d"))
        .containsExactly("Results 2", "Failures 2", "Changes 2");
    for (String name : List.of("Failures", "Changes", "Results")) {
      int path = texts(sheets.get(name).get(0)).indexOf("path");
      assertThat(sheets.get(name))
          .map(row -> row.getCellText(path))
          .hasSize(701)
          .startsWith("path")
          .containsSequence(paths.subList(0, 700));
      assertThat(sheets.get(name + " 2"))
          .map(row -> row.getCellText(path))
          .hasSize(701)
          .startsWith("path")
          .containsSequence(paths.subList(700, 1400));
    }
  }

  @Test
  void aTableMayHaveMoreColumnsThanThereAreLetters() throws IOException {
    List<String> columns = IntStream.range(0, 800).mapToObj(i -> "test " + i).toList();
    Table<Object> wide = new Table<>("Wide", columns, Table.Place.SHEET, unused -> null);
    WorkbookReport workbook = new WorkbookReport(file, folder, List.of(wide));
    workbook.writers().get(wide).write(columns.toArray());
    new MadeUpRun().pass("1.in", "1").writeWorkbook(workbook);

    assertThat(read().get("Wide")).map(WorkbookReportTest::texts).containsExactly(columns, columns);
  }

  private Map<String, List<Row>> read() throws IOException {
    Map<String, List<Row>> sheets = new LinkedHashMap<>();
    try (ReadableWorkbook workbook = new ReadableWorkbook(file.toFile())) {
      for (Sheet sheet : workbook.getSheets().toList()) {
        sheets.put(sheet.getName(), sheet.read());
      }
    }
    return sheets;
  }

  private Cell firstResult(String column) throws IOException {
    return read().get("Results").get(1).getCell(Tables.RESULTS.columns().indexOf(column));
  }

  /** Read as a stream, which only a plain zip allows. */
  private String part(String name) throws IOException {
    Map<String, String> parts = new HashMap<>();
    try (ZipInputStream zip = new ZipInputStream(Files.newInputStream(file))) {
      for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
        parts.put(entry.getName(), new String(zip.readAllBytes(), UTF_8));
      }
    }
    return parts.get(name);
  }

  private static List<String> firstColumn(List<Row> rows) {
    return rows.stream().map(row -> row.getCellText(0)).toList();
  }

  private static List<String> texts(Row row) {
    return IntStream.range(0, row.getCellCount()).mapToObj(row::getCellText).toList();
  }
}
