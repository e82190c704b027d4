package org.nightsolve.internal.store;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.jr.ob.JSON;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.zip.CRC32C;
import java.util.zip.CheckedInputStream;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.base.JsonLines;

/**
 * What a run folder's JSON files have in common. Each is an object of {@code format}, {@code run}
 * and one list, named as the file is. The list comes last, so that it can be streamed.
 */
public final class StoredFormat {
  /** Raised only by a change that an older reader cannot ignore. */
  static final int VERSION = 1;

  public static final String RESULTS = "results";
  public static final String SUMMARY = "summary";

  /** Jackson's small mapper, which starts several times as fast as databind. */
  static final JSON MAPPER =
      JSON.std
          .with(JSON.Feature.WRITE_NULL_PROPERTIES, JSON.Feature.USE_BIG_DECIMAL_FOR_FLOATS)
          .without(JSON.Feature.FLUSH_AFTER_WRITE_VALUE);

  private StoredFormat() {}

  public static Path file(Path run, String list) {
    return run.resolve(list + ".json");
  }

  /** Writes a file up to the start of its list. */
  public static JsonGenerator begin(
      OutputStream out, Map<String, @Nullable Object> run, String list) throws IOException {
    JsonGenerator json = JsonLines.open(out);
    json.writeStartObject();
    json.writeNumberField("format", VERSION);
    json.writeFieldName("run");
    MAPPER.write(run, json);
    json.writeArrayFieldStart(list);
    return json;
  }

  public static void end(JsonGenerator json) throws IOException {
    json.writeEndArray();
    json.writeEndObject();
    json.writeRaw('\n');
    json.close();
  }

  /** A file that has been read up to the start of its list. */
  record Opened(Map<String, Object> run, JsonParser list) implements Closeable {
    /** Moves to the start of the list's next object, and says whether there is one. */
    boolean nextItem() throws IOException {
      require(
          list.nextToken() == JsonToken.START_OBJECT || list.hasToken(JsonToken.END_ARRAY),
          "an item is not a JSON object");
      return list.hasToken(JsonToken.START_OBJECT);
    }

    @Override
    public void close() throws IOException {
      list.close();
    }
  }

  static Opened open(Path folder, String list) throws IOException {
    JsonParser json =
        MAPPER.getStreamingFactory().createParser(Files.newInputStream(file(folder, list)));
    try {
      require(json.nextToken() == JsonToken.START_OBJECT, "it is not a JSON object");
      int format = 0;
      Map<String, Object> run = Map.of();
      for (String field = json.nextFieldName();
          field != null && !field.equals(list);
          field = json.nextFieldName()) {
        json.nextToken();
        switch (field) {
          case "format" -> format = json.getIntValue();
          case "run" -> run = MAPPER.mapFrom(json);
          default -> json.skipChildren();
        }
      }
      require(
          format == VERSION,
          "it has format " + format + ", and this version of nightsolve reads format " + VERSION);
      require(
          run != null && !run.isEmpty() && json.nextToken() == JsonToken.START_ARRAY,
          "it has no " + list);
      return new Opened(run, json);
    } catch (IOException e) {
      json.close();
      throw e;
    }
  }

  static void require(boolean condition, String otherwise) throws IOException {
    if (!condition) {
      throw new IOException(otherwise);
    }
  }

  static long checksum(Path file) throws IOException {
    try (CheckedInputStream in = new CheckedInputStream(Files.newInputStream(file), new CRC32C())) {
      IOUtils.copy(in, OutputStream.nullOutputStream(), 1 << 16);
      return in.getChecksum().getValue();
    }
  }
}
