package org.nightsolve.internal.report;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.io.SerializedString;
import java.io.ByteArrayOutputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.zip.CRC32C;
import java.util.zip.CheckedOutputStream;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.base.JsonLines;
import org.nightsolve.internal.changes.Topic;
import org.nightsolve.internal.row.Row;
import org.nightsolve.internal.row.Table;
import org.nightsolve.internal.store.RunInfo;
import org.nightsolve.internal.store.StoredFormat;
import org.nightsolve.internal.store.StoredRun;

/** Writes the JSON files of a run, which {@link StoredRun} reads back. */
public final class RunWriter implements Closeable {

  private static final List<SerializedString> RESULT_FIELDS = fields(Tables.RESULTS);

  /** The fields that only JSON has go before this column, to keep the released order. */
  private static final int BEFORE_SCORE = Tables.RESULTS.columns().indexOf("known") + 1;

  private static final int USUAL_ROW_BYTES = 640;

  private final Path folder;
  private final RunInfo run;
  private final CRC32C checksum = new CRC32C();
  private final OutputStream out;
  private final JsonGenerator results;

  public RunWriter(Path folder, RunInfo run) throws IOException {
    this.folder = folder;
    this.run = run;
    this.out = new CheckedOutputStream(create(StoredFormat.RESULTS), checksum);
    this.results = StoredFormat.begin(out, describe(Map.of()), StoredFormat.RESULTS);
  }

  /**
   * The rows' cells of {@link Tables#RESULTS}, with what only the next run needs where a row has
   * it. Any thread may call this.
   */
  public static byte[] encode(List<Row> rows, List<@Nullable Object[]> cells) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream(USUAL_ROW_BYTES * rows.size());
    try (JsonGenerator json = JsonLines.items(bytes)) {
      for (int i = 0; i < rows.size(); i++) {
        Row row = rows.get(i);
        json.writeStartObject();
        writeFields(json, RESULT_FIELDS, cells.get(i), 0, BEFORE_SCORE);
        writeIfPresent(json, "score", row.file().score());
        writeIfPresent(json, "tests_sha256", row.file().testsHash());
        writeIfPresent(json, "mismatched_since", row.mismatchedSince());
        writeFields(json, RESULT_FIELDS, cells.get(i), BEFORE_SCORE, RESULT_FIELDS.size());
        json.writeEndObject();
      }
    }
    return bytes.toByteArray();
  }

  /** Adds rows that {@link #encode} has made. */
  public void append(byte[] rows) throws IOException {
    // An empty value makes the generator write the comma and line break before these rows.
    results.writeRawValue("");
    results.flush();
    out.write(rows);
  }

  private static void writeIfPresent(JsonGenerator json, String field, @Nullable Object value)
      throws IOException {
    if (value != null) {
      json.writeObjectField(field, value);
    }
  }

  public void finish(RunSummary summary) throws IOException {
    StoredFormat.end(results);

    Map<String, @Nullable Object> ending = new LinkedHashMap<>();
    ending.put("duration_ms", summary.duration().toMillis());
    ending.put("files_skipped", summary.filesSkipped());
    ending.put("exit_code", summary.exitCode());
    ending.put("previous_id", summary.previousId());
    ending.put("results_crc32c", checksum.getValue());
    ending.put("files_set_aside", summary.folders().filesSetAside());
    ending.put("files_lost", summary.agenda().count(Topic.LOST));
    ending.put("findings", summary.agenda().findings());
    ending.put("tests", summary.agenda().tests());
    try (JsonGenerator json =
        StoredFormat.begin(create(StoredFormat.SUMMARY), describe(ending), StoredFormat.SUMMARY)) {
      for (Summary problem : summary.summaries()) {
        @Nullable Object[] cells = Tables.SUMMARY.cells(problem);
        json.writeStartObject();
        writeFields(json, fields(Tables.SUMMARY), cells, 0, cells.length);
        json.writeEndObject();
      }
      StoredFormat.end(json);
    }
  }

  @Override
  public void close() throws IOException {
    results.close();
  }

  private static List<SerializedString> fields(Table<?> table) {
    return table.columns().stream().map(SerializedString::new).toList();
  }

  private static void writeFields(
      JsonGenerator json, List<SerializedString> fields, @Nullable Object[] cells, int from, int to)
      throws IOException {
    for (int i = from; i < to; i++) {
      json.writeFieldName(fields.get(i));
      if (cells[i] instanceof String text) {
        json.writeString(text);
      } else if (cells[i] == null) {
        json.writeNull();
      } else if (cells[i] instanceof Number number) {
        json.writeNumber(Table.text(number));
      } else if (cells[i] instanceof List<?> words) {
        json.writeArray(words.toArray(String[]::new), 0, words.size());
      } else {
        json.writeObject(cells[i]);
      }
    }
  }

  private OutputStream create(String list) throws IOException {
    return Files.newOutputStream(StoredFormat.file(folder, list));
  }

  private Map<String, @Nullable Object> describe(Map<String, @Nullable Object> ending) {
    Map<String, @Nullable Object> described = new LinkedHashMap<>();
    described.put("id", run.id());
    described.put("start", run.start().toString());
    described.put("nightsolve_version", run.version());
    described.put("java_version", run.javaVersion());
    described.put("inputs", run.job().inputs());
    described.put("options", run.options());
    described.putAll(ending);
    described.put("command", run.job().command());
    described.put("root", run.job().root().toString());
    return described;
  }
}
