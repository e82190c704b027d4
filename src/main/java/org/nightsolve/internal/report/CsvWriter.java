package org.nightsolve.internal.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedOutputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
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

  private static final int USUAL_LINE_LENGTH = 200;

  private final OutputStream out;
  private final CSVFormat format;
  private final CSVFormat quoting;

  public CsvWriter(List<String> columns, Dialect dialect, OutputStream out) throws IOException {
    this.out = new BufferedOutputStream(out, 1 << 16);
    this.format = CSVFormat.RFC4180.builder().setDelimiter(dialect.delimiter()).get();
    this.quoting = format.builder().setQuoteMode(QuoteMode.ALL).get();
    if (dialect.byteOrderMark()) {
      append("\uFEFF".getBytes(UTF_8));
    }
    write(columns.toArray());
  }

  @Override
  public void write(@Nullable Object[] cells) throws IOException {
    append(print(cells, format, quoting, new StringBuilder()).toString().getBytes(UTF_8));
  }

  /** Lines to {@link #append}. Any thread may call this. */
  public byte[] encode(List<@Nullable Object[]> lines) throws IOException {
    // A format prints under a lock of its own.
    CSVFormat ownFormat = format.builder().get();
    CSVFormat ownQuoting = quoting.builder().get();
    StringBuilder text = new StringBuilder(USUAL_LINE_LENGTH * lines.size());
    for (@Nullable Object[] cells : lines) {
      print(cells, ownFormat, ownQuoting, text);
    }
    return text.toString().getBytes(UTF_8);
  }

  public void append(byte[] lines) throws IOException {
    out.write(lines);
  }

  private static StringBuilder print(
      @Nullable Object[] cells, CSVFormat format, CSVFormat quoting, StringBuilder line)
      throws IOException {
    for (int column = 0; column < cells.length; column++) {
      Object cell = cells[column];
      String text = cell == null ? "" : Table.text(cell);
      if (text.isEmpty() || cell instanceof Number) {
        format.print(text.isEmpty() ? null : text, line, column == 0);
        continue;
      }
      boolean likeFormula = cell instanceof String && FORMULA_STARTS.indexOf(text.charAt(0)) >= 0;
      (holdsUsualDelimiter(text) ? quoting : format)
          .print(likeFormula ? "'" + text : text, line, column == 0);
    }
    return line.append('\n');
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
