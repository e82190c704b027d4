package org.nightsolve.internal.report;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.SerializableString;
import com.fasterxml.jackson.core.io.SerializedString;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.zip.CRC32C;
import java.util.zip.CheckedOutputStream;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.model.Row;
import org.nightsolve.internal.model.RunInfo;
import org.nightsolve.internal.model.RunSummary;
import org.nightsolve.internal.model.Summary;
import org.nightsolve.internal.model.Table;

/** Writes {@code results.json} and {@code summary.json}, which later runs read back. */
public final class JsonReport implements Report {
  private static final int BUFFER = 1 << 16;

  private final Path folder;
  private final CRC32C checksum = new CRC32C();
  private final JsonGenerator results;
  private final SerializableString[] resultNames = names(Table.RESULTS);

  public JsonReport(Path folder, RunInfo run) throws IOException {
    this.folder = folder;
    this.results =
        JsonLines.open(
            new BufferedOutputStream(
                new CheckedOutputStream(
                    Files.newOutputStream(folder.resolve("results.json")), checksum),
                BUFFER));
    start(results, describe(run), "results");
  }

  @Override
  public void row(Row row) throws IOException {
    writeItem(results, resultNames, Table.RESULTS.cells().apply(row));
  }

  @Override
  public void finish(RunSummary run) throws IOException {
    end(results);
    Map<String, @Nullable Object> described = describe(run.info());
    described.put("duration_ms", run.duration().toMillis());
    described.put("files_skipped", run.filesSkipped());
    described.put("exit_code", run.exitCode());
    described.put("previous_id", run.previousId());
    described.put("results_crc32c", checksum.getValue());
    try (JsonGenerator json =
        JsonLines.open(Files.newOutputStream(folder.resolve("summary.json")))) {
      start(json, described, "summary");
      for (Summary summary : run.summaries()) {
        writeItem(json, names(Table.SUMMARY), Table.SUMMARY.cells().apply(summary));
      }
      end(json);
    }
  }

  @Override
  public void close() throws IOException {
    results.close();
  }

  private static Map<String, @Nullable Object> describe(RunInfo run) {
    Map<String, @Nullable Object> described = new LinkedHashMap<>();
    described.put("id", run.id());
    described.put("start", run.start().toString());
    described.put("nightsolve_version", run.version());
    described.put("java_version", run.javaVersion());
    described.put("inputs", run.inputs());
    described.put("options", run.options());
    return described;
  }

  private static void start(JsonGenerator json, Map<String, @Nullable Object> run, String list)
      throws IOException {
    json.writeStartObject();
    json.writeNumberField("format", RunInfo.FORMAT);
    json.writeFieldName("run");
    writeValue(json, run);
    json.writeArrayFieldStart(list);
  }

  private static void end(JsonGenerator json) throws IOException {
    json.writeEndArray();
    json.writeEndObject();
    json.writeRaw('\n');
    json.flush();
  }

  private static void writeItem(
      JsonGenerator json, SerializableString[] names, @Nullable Object[] cells) throws IOException {
    json.writeStartObject();
    for (int i = 0; i < cells.length; i++) {
      json.writeFieldName(names[i]);
      writeValue(json, cells[i]);
    }
    json.writeEndObject();
  }

  private static void writeValue(JsonGenerator json, @Nullable Object value) throws IOException {
    if (value == null) {
      json.writeNull();
    } else if (value instanceof String text) {
      json.writeString(text);
    } else if (value instanceof BigDecimal number) {
      json.writeNumber(number);
    } else if (value instanceof Number number) {
      json.writeNumber(number.longValue());
    } else if (value instanceof List<?> list) {
      json.writeStartArray();
      for (Object item : list) {
        json.writeString((String) item);
      }
      json.writeEndArray();
    } else if (value instanceof Map<?, ?> object) {
      json.writeStartObject();
      for (Map.Entry<?, ?> field : object.entrySet()) {
        json.writeFieldName((String) field.getKey());
        writeValue(json, field.getValue());
      }
      json.writeEndObject();
    } else {
      json.writeBoolean((Boolean) value);
    }
  }

  private static SerializableString[] names(Table<?> table) {
    return table.columns().stream().map(SerializedString::new).toArray(SerializableString[]::new);
  }
}
