package org.nightsolve.internal.store;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.nightsolve.internal.report.Tables;
import org.nightsolve.internal.row.Status;
import org.nightsolve.internal.row.Table;

/** The short cuts in writing and reading rows must come to just what Jackson does. */
class TableFileTest {
  private static final List<String> COLUMNS = Tables.RESULTS.columns();
  private static final List<String> TEXTS =
      List.of(
          "",
          "a/1.in",
          "null",
          "x\",\"y",
          "back\\slash",
          "two\nlines",
          "\u0001\u007f",
          "]},",
          "원자",
          "😀",
          "\ud800",
          "long".repeat(40_000));
  private static final List<String> DECIMALS =
      List.of(
          "0",
          "0.000",
          "0.042",
          "-0.5",
          "12.50",
          "1E+3",
          "1E-30",
          "999999999999999999",
          "-9223372036854775809.5");

  private final Random random = new Random(1);
  @TempDir Path folder;

  @Test
  void writesTheBytesThatJacksonWrites() throws IOException {
    for (int rows : new int[] {0, 1, 300}) {
      ByteArrayOutputStream ours = new ByteArrayOutputStream();
      ByteArrayOutputStream theirs = new ByteArrayOutputStream();
      JsonGenerator json = StoredFormat.begin(theirs, Map.of("id", "1"), StoredFormat.RESULTS);
      try (TableFile file = open(ours, Tables.RESULTS)) {
        for (int i = 0; i < rows; i++) {
          Map<String, Object> row = row();
          BigDecimal score = i % 5 == 0 ? decimal() : null;
          file.write(row.values().toArray(), score);
          if (score != null) {
            row.put("score", score);
          }
          StoredFormat.MAPPER.write(row, json);
        }
        file.finish();
      }
      StoredFormat.end(json);
      assertThat(ours.toByteArray()).isEqualTo(theirs.toByteArray());
    }
  }

  @Test
  void readsTheRowsThatJacksonReads() throws IOException {
    assertBothReadAlike(COLUMNS);
  }

  @Test
  void readsTheRowsOfAVersionWithOtherColumns() throws IOException {
    assertBothReadAlike(COLUMNS.subList(0, COLUMNS.indexOf("problem_by")));
    assertBothReadAlike(Stream.concat(COLUMNS.stream(), Stream.of("later")).toList());
    assertBothReadAlike(COLUMNS.stream().sorted().toList());
  }

  private void assertBothReadAlike(List<String> columns) throws IOException {
    Path path = StoredFormat.file(folder, StoredFormat.RESULTS);
    Table<Map<String, Object>> table =
        new Table<>("Results", columns, true, row -> columns.stream().map(row::get).toArray());
    try (TableFile file = open(Files.newOutputStream(path), table)) {
      for (int i = 0; i < 500; i++) {
        file.write(table.cells(row()), i % 7 == 0 ? decimal() : null);
      }
      file.finish();
    }
    try (StoredRows quick = new RowLines(path);
        StoredRows parsed = new ParsedRows(folder)) {
      for (int i = 0; i < 500; i++) {
        assertThat(quick.next()).isNotNull().isEqualTo(parsed.next());
      }
      assertThat(quick.next()).isNull();
    }
  }

  private static TableFile open(OutputStream out, Table<?> table) throws IOException {
    return new TableFile(out, Map.of("id", "1"), StoredFormat.RESULTS, table);
  }

  private Map<String, Object> row() {
    Map<String, Object> row = new LinkedHashMap<>();
    for (String column : COLUMNS) {
      row.put(column, random.nextBoolean() ? null : text());
    }
    row.put("path", text());
    row.put("case", random.nextBoolean() ? null : random.nextInt(1000));
    row.put("status", Status.values()[random.nextInt(Status.values().length)].label());
    row.put("answer", decimal());
    row.put("bytes", random.nextLong());
    row.put("warnings", Stream.generate(this::text).limit(random.nextInt(3)).toList());
    return row;
  }

  private String text() {
    return random.nextInt(8) == 0 ? TEXTS.get(random.nextInt(TEXTS.size())) : "plain text";
  }

  private BigDecimal decimal() {
    return new BigDecimal(DECIMALS.get(random.nextInt(DECIMALS.size())));
  }
}
