package org.nightsolve.internal.store;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.base.PathOrder;
import org.nightsolve.internal.row.Judgement;

/**
 * Streams a run's {@code judgements.json}: for each submission or package, its judgements by key.
 */
public final class StoredJudgements implements Closeable {
  private final StoredFormat.Opened file;

  /** The path of the item whose judgements are next in the file; null at the end. */
  private @Nullable String nextPath;

  StoredJudgements(Path folder) throws IOException {
    file = StoredFormat.open(folder, StoredFormat.JUDGEMENTS);
    try {
      advance();
    } catch (IOException e) {
      file.close();
      throw e;
    }
  }

  public static void write(JsonGenerator json, String path, Map<String, Judgement> byKey)
      throws IOException {
    json.writeStartObject();
    json.writeStringField("path", path);
    json.writeFieldName("by_key");
    StoredFormat.MAPPER.write(byKey, json);
    json.writeEndObject();
  }

  /** Paths must be asked for in their order. */
  public Map<String, Judgement> of(String path) throws IOException {
    while (nextPath != null && PathOrder.compare(nextPath, path) < 0) {
      file.list().skipChildren();
      advance();
    }
    if (!path.equals(nextPath)) {
      return Map.of();
    }
    Map<String, Judgement> byKey = StoredFormat.MAPPER.mapOfFrom(Judgement.class, file.list());
    advance();
    return byKey;
  }

  @Override
  public void close() throws IOException {
    file.close();
  }

  private void advance() throws IOException {
    JsonParser json = file.list();
    if (nextPath != null) {
      json.nextToken();
    }
    nextPath = null;
    if (file.nextItem()) {
      json.nextFieldName();
      nextPath = json.nextTextValue();
      json.nextFieldName();
      StoredFormat.require(
          nextPath != null && json.nextToken() == JsonToken.START_OBJECT,
          "an item has no path or no judgements");
    }
  }
}
