package org.nightsolve.internal.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedWriter;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.util.List;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.QuoteMode;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.row.Table;

/** Writes a table as CSV that a spreadsheet cannot take for formulas. */
public final class CsvWriter implements TableWriter, Closeable {
  /** The user's choices; everything else is RFC 4180 with LF. */
  public record Dialect(char delimiter, boolean byteOrderMark) {
    public static final Dialect PLAIN = new Dialect(',', false);
  }

  private static final String FORMULA_STARTS = "=+-@\t\r";

  private final Writer out;
  private final CSVFormat format;
  private final CSVFormat quoting;
  private final StringBuilder line = new StringBuilder();

  public CsvWriter(List<String> columns, Dialect dialect, OutputStream out) throws IOException {
    this.out = new BufferedWriter(new OutputStreamWriter(out, UTF_8), 1 << 16);
    this.format = CSVFormat.RFC4180.builder().setDelimiter(dialect.delimiter()).get();
    this.quoting = format.builder().setQuoteMode(QuoteMode.ALL).get();
    if (dialect.byteOrderMark()) {
      this.out.write('\uFEFF');
    }
    write(columns.toArray());
  }

  @Override
  public void write(@Nullable Object[] cells) throws IOException {
    line.setLength(0);
    for (int column = 0; column < cells.length; column++) {
      String text = cells[column] == null ? "" : Table.text(cells[column]);
      if (cells[column] instanceof String
          && !text.isEmpty()
          && FORMULA_STARTS.indexOf(text.charAt(0)) >= 0) {
        text = "'" + text;
      }
      (holdsUsualDelimiter(text) ? quoting : format)
          .print(text.isEmpty() ? null : text, line, column == 0);
    }
    out.append(line.append('\n'));
  }

  public void flush() throws IOException {
    out.flush();
  }

  @Override
  public void close() throws IOException {
    out.close();
  }

  /** A spreadsheet may split at any of these, whichever the file uses. */
  private static boolean holdsUsualDelimiter(String text) {
    return text.indexOf(',') >= 0 || text.indexOf(';') >= 0 || text.indexOf('\t') >= 0;
  }
}
