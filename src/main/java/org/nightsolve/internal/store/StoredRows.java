package org.nightsolve.internal.store;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import java.io.Closeable;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.model.Outcome;
import org.nightsolve.internal.model.PathOrder;
import org.nightsolve.internal.model.Status;

/** Streams the rows of a {@code results.json}. */
public final class StoredRows implements Closeable {
  private static final Map<String, Status> STATUSES = new HashMap<>();

  static {
    for (Status status : Status.values()) {
      STATUSES.put(status.label(), status);
    }
  }

  private final JsonParser json;

  StoredRows(Path file) throws IOException {
    json = StoredJson.open(file);
    try {
      StoredJson.readRun(json, "results");
    } catch (IOException e) {
      json.close();
      throw e;
    }
  }

  /** The next row, or null after the last. */
  @Nullable StoredRow next() throws IOException {
    if (json.nextToken() != JsonToken.START_OBJECT) {
      StoredJson.require(json.hasToken(JsonToken.END_ARRAY), "a row is not a JSON object");
      return null;
    }
    String path = null;
    int caseNumber = Outcome.ABSENT;
    Status status = null;
    BigDecimal answer = null;
    BigDecimal expected = null;
    boolean hasAnswerFile = false;
    String sha256 = null;
    for (String field = json.nextFieldName(); field != null; field = json.nextFieldName()) {
      if (json.nextToken() != JsonToken.VALUE_NULL) {
        switch (field) {
          case "path" -> path = json.getText();
          case "case" -> caseNumber = json.getIntValue();
          case "status" -> status = STATUSES.get(json.getText());
          case "answer" -> answer = json.getDecimalValue();
          case "expected" -> expected = json.getDecimalValue();
          case "expected_path" -> hasAnswerFile = true;
          case "sha256" -> sha256 = json.getText();
          default -> json.skipChildren();
        }
      }
    }
    if (path == null || status == null) {
      throw new IOException("a row has no path or no known status");
    }
    return new StoredRow(path, caseNumber, status, answer, expected, hasAnswerFile, sha256);
  }

  /** Reads to the end of the file, and fails unless the rows are whole and in order. */
  void verify() throws IOException {
    StoredRow last = null;
    for (StoredRow row = next(); row != null; last = row, row = next()) {
      int order = last == null ? -1 : PathOrder.compare(last.path(), row.path());
      StoredJson.require(
          order < 0 || (order == 0 && last != null && last.caseNumber() < row.caseNumber()),
          "its rows are out of order");
    }
    while (json.nextToken() != null) {
      json.skipChildren();
    }
  }

  @Override
  public void close() throws IOException {
    json.close();
  }
}
