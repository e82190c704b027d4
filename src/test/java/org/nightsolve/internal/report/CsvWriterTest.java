package org.nightsolve.internal.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.nightsolve.internal.row.Table;

class CsvWriterTest {
  @Test
  void cellsThatRepeatTheLineAboveReadBack() throws IOException {
    List<String> texts = List.of("", "plain", "a, b", "원자", "y".repeat(900), "z".repeat(70_000));
    Random random = new Random(1);
    List<List<String>> lines = new ArrayList<>(List.of(List.of("a", "b", "c", "d")));
    // One array is changed and written again, as a caller may do.
    String[] cells = {"a", "b", "c", "d"};
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    try (CsvWriter csv = new CsvWriter(lines.get(0), CsvWriter.Dialect.PLAIN, out)) {
      for (int i = 0; i < 2000; i++) {
        int choices = i % 100 == 0 ? texts.size() : texts.size() - 1;
        cells[random.nextInt(cells.length)] = texts.get(random.nextInt(choices));
        csv.write(cells);
        lines.add(List.of(cells));
      }
    }
    assertThat(CSVParser.parse(out.toString(UTF_8), CSVFormat.RFC4180).getRecords())
        .map(CSVRecord::toList)
        .isEqualTo(lines);
  }

  @ParameterizedTest
  @ValueSource(chars = {',', ';', '\t', '.', '-', '5', 'a', '§'})
  void everyCellReadsBackWhateverTheDelimiter(char delimiter) throws IOException {
    List<Object> cells =
        List.of(
            "a.in",
            "",
            "x, \"y\"\n",
            "원자",
            "z".repeat(70_000),
            -5,
            Long.MIN_VALUE,
            new BigDecimal("0.050"),
            new BigDecimal("-1.5"),
            new BigDecimal("5E+2"),
            true,
            List.of("one", "two"));
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    try (CsvWriter csv =
        new CsvWriter(List.of("name"), new CsvWriter.Dialect(delimiter, false), out)) {
      csv.write(cells.toArray());
    }
    CSVFormat format = CSVFormat.RFC4180.builder().setDelimiter(delimiter).get();
    assertThat(CSVParser.parse(out.toString(UTF_8), format).getRecords().get(1))
        .containsExactlyElementsOf(cells.stream().map(Table::text).toList());
  }
}
