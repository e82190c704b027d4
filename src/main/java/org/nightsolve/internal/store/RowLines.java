package org.nightsolve.internal.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.report.Tables;
import org.nightsolve.internal.row.Answer;
import org.nightsolve.internal.row.Outcome;
import org.nightsolve.internal.row.Status;

/**
 * Reads a {@code results.json} whose checksum shows that it is as {@link TableFile} wrote it: a
 * line for the head, and then one for each row, all with the same columns. Cutting such a line at
 * its known names is several times as fast as parsing it. Any other line is left to Jackson.
 */
final class RowLines implements StoredRows {
  private static final List<String> COLUMNS = Tables.RESULTS.columns();
  private static final byte[][] OPENINGS = TableFile.openings(Tables.RESULTS);
  private static final int PATH = COLUMNS.indexOf("path");
  private static final int CASE = COLUMNS.indexOf("case");
  private static final int STATUS = COLUMNS.indexOf("status");
  private static final int ANSWER = COLUMNS.indexOf("answer");
  private static final int EXPECTED = COLUMNS.indexOf("expected");
  private static final int CODE = COLUMNS.indexOf("code");
  private static final int WARNINGS = COLUMNS.indexOf("warnings");
  private static final int EXPECTED_PATH = COLUMNS.indexOf("expected_path");
  private static final int SHA256 = COLUMNS.indexOf("sha256");
  private static final int OWNER = COLUMNS.indexOf("owner");
  private static final int FAILING_SINCE = COLUMNS.indexOf("failing_since");
  private static final int KNOWN = COLUMNS.indexOf("known");

  private static final int ESCAPED = -1;
  private static final Pattern BETWEEN_WORDS = Pattern.compile("\",\"");

  private final InputStream in;

  /** Where each column's value lies in {@link #bytes}. */
  private final int[] starts = new int[OPENINGS.length];

  private final int[] ends = new int[OPENINGS.length];

  /**
   * Whole lines lie from {@link #position} to {@link #linesEnd}, and part of one up to {@link
   * #filled}.
   */
  private byte[] bytes = new byte[1 << 16];

  private int position;
  private int linesEnd;
  private int filled;
  private boolean pastHead;

  /** Whether a line has had the names of this version's columns. Another may have written it. */
  private boolean namesSeen;

  RowLines(Path file) throws IOException {
    in = Files.newInputStream(file);
  }

  @Override
  public @Nullable StoredRow next() throws IOException {
    if (!pastHead) {
      readLines();
      position = endOfLine(0);
      pastHead = true;
    }
    readLines();
    if (bytes[position] == ']') {
      return null;
    }
    int start = position;
    StoredRow row = cut() ? row() : null;
    position = endOfLine(row == null ? start : ends[ends.length - 1]);
    return row == null ? ParsedRows.parse(bytes, start, position) : row;
  }

  @Override
  public void close() throws IOException {
    in.close();
  }

  /** Sees to it that a whole line is at hand. */
  private void readLines() throws IOException {
    while (position == linesEnd) {
      filled -= position;
      System.arraycopy(bytes, position, bytes, 0, filled);
      position = 0;
      if (filled == bytes.length) {
        bytes = Arrays.copyOf(bytes, 2 * filled);
      }
      int count = in.read(bytes, filled, bytes.length - filled);
      StoredFormat.require(count >= 0, "its list of rows has no end");
      filled += count;
      linesEnd = filled;
      while (linesEnd > 0 && bytes[linesEnd - 1] != '\n') {
        linesEnd--;
      }
    }
  }

  private int endOfLine(int from) {
    int at = from;
    while (bytes[at] != '\n') {
      at++;
    }
    return at + 1;
  }

  /** Finds the values, and says whether the line has just these columns, and no escape. */
  private boolean cut() {
    int at = position;
    for (int column = 0; column < starts.length; column++) {
      byte[] opening = OPENINGS[column];
      int start = at + opening.length;
      if (start >= linesEnd
          || !(namesSeen || Arrays.equals(bytes, at, start, opening, 0, opening.length))) {
        return false;
      }
      at = endOfValue(start);
      if (at == ESCAPED) {
        return false;
      }
      starts[column] = start;
      ends[column] = at;
    }
    namesSeen = true;
    return bytes[at] == '}';
  }

  private int endOfValue(int start) {
    int at = start + 1;
    if (bytes[start] == 'n') {
      return start + "null".length();
    } else if (bytes[start] == '"') {
      while (bytes[at] != '"' && bytes[at] != '\\') {
        at++;
      }
      return bytes[at] == '"' ? at + 1 : ESCAPED;
    } else if (bytes[start] == '[') {
      while (at != ESCAPED && bytes[at] != ']') {
        at = bytes[at] == '"' ? endOfValue(at) : at + 1;
      }
      return at == ESCAPED ? ESCAPED : at + 1;
    }
    while (bytes[at] != ',' && bytes[at] != '}') {
      at++;
    }
    return at;
  }

  private @Nullable StoredRow row() {
    String path = text(PATH);
    Status status = ParsedRows.STATUSES.get(text(STATUS));
    if (path == null || status == null) {
      return null;
    }
    return new StoredRow(
        path,
        isNull(CASE) ? Outcome.ABSENT : Integer.parseInt(within(CASE, 0)),
        status,
        answer(ANSWER),
        answer(EXPECTED),
        text(CODE),
        words(WARNINGS),
        !isNull(EXPECTED_PATH),
        text(SHA256),
        null,
        text(OWNER),
        text(FAILING_SINCE),
        !isNull(KNOWN));
  }

  private boolean isNull(int column) {
    return bytes[starts[column]] == 'n';
  }

  private @Nullable String text(int column) {
    return isNull(column) ? null : within(column, 1);
  }

  private @Nullable Answer answer(int column) {
    if (isNull(column)) {
      return null;
    }
    return bytes[starts[column]] == '"'
        ? Answer.of(within(column, 1))
        : Answer.of(new BigDecimal(within(column, 0)));
  }

  private List<String> words(int column) {
    return isNull(column) || ends[column] - starts[column] == "[]".length()
        ? List.of()
        : List.of(BETWEEN_WORDS.split(within(column, 2), -1));
  }

  /** A value without so many characters at each end. */
  private String within(int column, int margin) {
    return new String(
        bytes, starts[column] + margin, ends[column] - starts[column] - 2 * margin, UTF_8);
  }
}
