package org.nightsolve.internal.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.base.CellBuffer;
import org.nightsolve.internal.row.Table;

/**
 * A {@link StoredFormat} file whose list is a table, with an object a line. The names of its fields
 * are encoded once, and Jackson sees only the text that needs escapes or is not ASCII.
 */
public final class TableFile implements Closeable {
  private static final byte[] NULL = "null".getBytes(UTF_8);

  private final CellBuffer out;
  private final JsonGenerator file;
  private final JsonGenerator values;

  private final byte[][] openings;

  private boolean empty = true;

  public TableFile(
      OutputStream stream, Map<String, @Nullable Object> run, String list, Table<?> table)
      throws IOException {
    out = new CellBuffer(stream, c -> c >= ' ' && c != '"' && c != '\\');
    file = StoredFormat.begin(out, run, list);
    file.flush();
    values =
        StoredFormat.MAPPER
            .getStreamingFactory()
            .createGenerator(out)
            .disable(JsonGenerator.Feature.FLUSH_PASSED_TO_STREAM)
            .setRootValueSeparator(null);
    openings = openings(table);
  }

  /** What stands before each column's value on a line. */
  static byte[][] openings(Table<?> table) {
    byte[][] openings = new byte[table.columns().size()][];
    for (int i = 0; i < openings.length; i++) {
      openings[i] = ((i == 0 ? "{\"" : ",\"") + table.columns().get(i) + "\":").getBytes(UTF_8);
    }
    return openings;
  }

  /** Writes a line's cells, and after them the score if there is one. */
  public void write(@Nullable Object[] cells, @Nullable BigDecimal score) throws IOException {
    if (!empty) {
      out.write(',');
    }
    empty = false;
    out.write('\n');
    out.writeCells(cells, this::writeCell);
    if (score != null) {
      out.write(",\"score\":".getBytes(UTF_8));
      out.writeNumber(score);
    }
    out.write('}');
  }

  /** Completes the file and closes it. */
  public void finish() throws IOException {
    StoredFormat.end(file);
  }

  @Override
  public void close() throws IOException {
    file.close();
  }

  private void writeCell(int column, @Nullable Object cell) throws IOException {
    out.write(openings[column]);
    if (cell instanceof String text) {
      writeText(text);
    } else if (cell instanceof Number number) {
      out.writeNumber(number);
    } else if (cell instanceof List<?> words) {
      writeWords(words);
    } else if (cell instanceof Boolean truth) {
      out.write(truth.toString().getBytes(UTF_8));
    } else {
      out.write(NULL);
    }
  }

  private void writeWords(List<?> words) throws IOException {
    out.write('[');
    for (int i = 0; i < words.size(); i++) {
      if (i > 0) {
        out.write(',');
      }
      writeText((String) words.get(i));
    }
    out.write(']');
  }

  private void writeText(String text) throws IOException {
    if (!out.quoteIfPlain(text)) {
      values.writeString(text);
      values.flush();
    }
  }
}
