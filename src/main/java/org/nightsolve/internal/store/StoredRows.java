package org.nightsolve.internal.store;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import java.io.Closeable;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.base.PathOrder;
import org.nightsolve.internal.row.Answer;
import org.nightsolve.internal.row.FileResult;
import org.nightsolve.internal.row.Outcome;
import org.nightsolve.internal.row.Status;

/** Streams the rows of a {@code results.json} or a {@code remembered.json}. */
public final class StoredRows implements Closeable {
  private static final Map<String, Status> STATUSES =
      Stream.of(Status.values()).collect(Collectors.toMap(Status::label, status -> status));

  private final StoredFormat.Opened file;

  StoredRows(Path folder, String list) throws IOException {
    file = StoredFormat.open(folder, list);
  }

  /** The next row, or null after the last. */
  public @Nullable StoredRow next() throws IOException {
    return file.nextItem() ? row(file.list()) : null;
  }

  /** Fewer only at the end. */
  List<StoredRow> next(int count) throws IOException {
    List<StoredRow> rows = new ArrayList<>(count);
    while (rows.size() < count && file.nextItem()) {
      rows.add(row(file.list()));
    }
    return rows;
  }

  private static StoredRow row(JsonParser json) throws IOException {
    String path = null;
    String problem = FileResult.UNKNOWN_PROBLEM;
    int caseNumber = Outcome.ABSENT;
    Status status = null;
    Answer answer = null;
    Answer expected = null;
    String code = null;
    List<String> warnings = List.of();
    boolean hasAnswerFile = false;
    String sha256 = null;
    BigDecimal score = null;
    String testsHash = null;
    String owner = null;
    String failingSince = null;
    boolean known = false;
    StoredRow.Absence absence = null;
    for (String field = json.nextFieldName(); field != null; field = json.nextFieldName()) {
      switch (json.nextToken() == JsonToken.VALUE_NULL ? "" : field) {
        case "path" -> path = json.getText();
        case "problem" -> problem = json.getText();
        case "case" -> caseNumber = json.getIntValue();
        case "status" -> status = STATUSES.get(json.getText());
        case "answer" -> answer = answer(json);
        case "expected" -> expected = answer(json);
        case "code" -> code = json.getText();
        case "warnings" -> warnings = words(json);
        case "expected_path" -> hasAnswerFile = true;
        case "sha256" -> sha256 = json.getText();
        case "score" -> score = json.getDecimalValue();
        case "tests_sha256" -> testsHash = json.getText();
        case "owner" -> owner = json.getText();
        case "failing_since", "mismatched_since" -> failingSince = json.getText();
        case "known" -> known = true;
        case "absence" -> absence = StoredFormat.MAPPER.beanFrom(StoredRow.Absence.class, json);
        default -> json.skipChildren();
      }
    }
    if (path == null || status == null) {
      throw new IOException("a row has no path or no known status");
    }
    return new StoredRow(
        path,
        problem,
        caseNumber,
        status,
        answer,
        expected,
        code,
        warnings,
        hasAnswerFile,
        sha256,
        score,
        testsHash,
        owner,
        failingSince,
        known,
        absence);
  }

  /** Writes a remembered row, in the fields that {@link #next} reads. */
  static void write(StoredRow row, JsonGenerator json) throws IOException {
    Map<String, @Nullable Object> fields = new LinkedHashMap<>();
    fields.put("path", row.path());
    fields.put("problem", row.problem());
    fields.put("case", row.isWholeFile() ? null : row.caseNumber());
    fields.put("status", row.status().label());
    fields.put("answer", row.answer() == null ? null : row.answer().cell());
    fields.put("expected", row.expected() == null ? null : row.expected().cell());
    fields.put("code", row.code());
    fields.put("expected_path", row.hasAnswerFile() ? "" : null);
    fields.put("sha256", row.sha256());
    fields.put("score", row.score());
    fields.put("owner", row.owner());
    fields.put("failing_since", row.failingSince());
    fields.put("known", row.known() ? "" : null);
    fields.put("absence", row.absence());
    StoredFormat.MAPPER.write(fields, json);
  }

  /** Reads to the end of the file, and fails unless the rows are whole and in order. */
  void verify() throws IOException {
    StoredRow last = null;
    for (StoredRow row = next(); row != null; last = row, row = next()) {
      int order = last == null ? -1 : PathOrder.compare(last.path(), row.path());
      StoredFormat.require(
          order < 0 || (order == 0 && last != null && last.caseNumber() < row.caseNumber()),
          "its rows are out of order");
    }
    while (file.list().nextToken() != null) {
      file.list().skipChildren();
    }
  }

  @Override
  public void close() throws IOException {
    file.close();
  }

  private static Answer answer(JsonParser json) throws IOException {
    return json.hasToken(JsonToken.VALUE_STRING)
        ? Answer.of(json.getText())
        : Answer.of(json.getDecimalValue());
  }

  private static List<String> words(JsonParser json) throws IOException {
    List<String> words = new ArrayList<>(0);
    for (String word = json.nextTextValue(); word != null; word = json.nextTextValue()) {
      words.add(word);
    }
    StoredFormat.require(
        json.hasToken(JsonToken.END_ARRAY), "a row's warnings are not a list of words");
    return words;
  }
}
