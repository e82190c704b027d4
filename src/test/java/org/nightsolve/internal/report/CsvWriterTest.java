package org.nightsolve.internal.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.List;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.nightsolve.internal.model.Table;

class CsvWriterTest {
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
