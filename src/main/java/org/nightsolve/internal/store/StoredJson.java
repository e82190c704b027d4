package org.nightsolve.internal.store;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.model.RunInfo;

/** Reading what the two JSON files of a run have in common. Damage is an {@link IOException}. */
final class StoredJson {
  private static final JsonFactory JSON = new JsonFactory();

  private StoredJson() {}

  static JsonParser open(Path file) throws IOException {
    return JSON.createParser(Files.newInputStream(file));
  }

  /** Reads the fields up to the named list, and leaves the parser at its start. */
  static Map<?, ?> readRun(JsonParser json, String list) throws IOException {
    require(json.nextToken() == JsonToken.START_OBJECT, "it is not a JSON object");
    Map<String, @Nullable Object> head = new HashMap<>();
    for (String field = json.nextFieldName();
        field != null && !field.equals(list);
        field = json.nextFieldName()) {
      json.nextToken();
      head.put(field, readValue(json));
    }
    long format = number(head, "format");
    require(
        format == RunInfo.FORMAT,
        "it has format "
            + format
            + ", and this version of nightsolve reads format "
            + RunInfo.FORMAT);
    require(json.nextToken() == JsonToken.START_ARRAY, "it has no " + list);
    return field(head, "run", Map.class);
  }

  /** The value at the parser's token, as maps, lists, strings, numbers and booleans. */
  static @Nullable Object readValue(JsonParser json) throws IOException {
    if (json.hasToken(JsonToken.START_OBJECT)) {
      Map<String, @Nullable Object> object = new HashMap<>();
      for (String field = json.nextFieldName(); field != null; field = json.nextFieldName()) {
        json.nextToken();
        object.put(field, readValue(json));
      }
      return object;
    } else if (json.hasToken(JsonToken.START_ARRAY)) {
      List<@Nullable Object> list = new ArrayList<>();
      while (json.nextToken() != JsonToken.END_ARRAY) {
        list.add(readValue(json));
      }
      return list;
    }
    return switch (json.currentToken()) {
      case VALUE_STRING -> json.getText();
      case VALUE_NUMBER_INT, VALUE_NUMBER_FLOAT -> json.getNumberValue();
      case VALUE_TRUE, VALUE_FALSE -> json.getBooleanValue();
      default -> null;
    };
  }

  static <T> T field(Map<?, ?> object, String name, Class<T> type) throws IOException {
    Object value = object.get(name);
    if (!type.isInstance(value)) {
      throw new IOException("it has no \"" + name + "\"");
    }
    return type.cast(value);
  }

  static long number(Map<?, ?> object, String name) throws IOException {
    return field(object, name, Number.class).longValue();
  }

  static void require(boolean condition, String otherwise) throws IOException {
    if (!condition) {
      throw new IOException(otherwise);
    }
  }
}
