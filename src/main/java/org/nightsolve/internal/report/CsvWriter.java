package org.nightsolve.internal.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.QuoteMode;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.model.Table;

/** Writes a table as CSV that a spreadsheet cannot take for formulas. */
public final class CsvWriter implements TableWriter, Closeable {
  /** The user's choices; everything else is RFC 4180 with LF. */
  public record Dialect(char delimiter, boolean byteOrderMark) {
    public static final Dialect PLAIN = new Dialect(',', false);
  }

  private static final String FORMULA_STARTS = "=+-@\t\r";
  private static final int CHUNK = 1 << 15;

  private final OutputStream out;
  private final CSVFormat format;
  private final CSVFormat quoting;
  private final char delimiter;

  /** The ASCII characters that never call for quotes. */
  private final boolean[] plain = new boolean[128];

  private final StringBuilder pending = new StringBuilder();

  public CsvWriter(List<String> columns, Dialect dialect, OutputStream out) throws IOException {
    this.out = out;
    this.format =
        CSVFormat.RFC4180
            .builder()
            .setDelimiter(dialect.delimiter())
            .setRecordSeparator('\n')
            .get();
    this.quoting = format.builder().setQuoteMode(QuoteMode.ALL).get();
    this.delimiter = dialect.delimiter();
    for (char character = '-'; character < plain.length - 1; character++) {
      plain[character] = character != ';' && character != delimiter;
    }
    if (dialect.byteOrderMark()) {
      pending.append('\uFEFF');
    }
    write(columns.toArray());
  }

  @Override
  public void write(@Nullable Object[] cells) throws IOException {
    for (int i = 0; i < cells.length; i++) {
      if (i > 0) {
        pending.append(delimiter);
      }
      Object cell = cells[i];
      String text = cell == null ? "" : Table.text(cell);
      if (cell instanceof String
          && !text.isEmpty()
          && FORMULA_STARTS.indexOf(text.charAt(0)) >= 0) {
        text = "'" + text;
      }
      if (isPlain(text)) {
        pending.append(text);
      } else {
        (holdsUsualDelimiter(text) ? quoting : format).print(text, pending, true);
      }
    }
    format.println(pending);
    if (pending.length() >= CHUNK) {
      flush();
    }
  }

  public void flush() throws IOException {
    out.write(pending.toString().getBytes(UTF_8));
    pending.setLength(0);
  }

  @Override
  public void close() throws IOException {
    try (out) {
      flush();
    }
  }

  /** Nearly every cell is, and takes a third of the time by not going through the library. */
  private boolean isPlain(String text) {
    for (int i = 0; i < text.length(); i++) {
      char character = text.charAt(i);
      if (character >= plain.length || !plain[character]) {
        return false;
      }
    }
    return true;
  }

  /** A spreadsheet may split at any of these, whichever the file uses. */
  private static boolean holdsUsualDelimiter(String text) {
    return text.indexOf(',') >= 0 || text.indexOf(';') >= 0 || text.indexOf('\t') >= 0;
  }
}
