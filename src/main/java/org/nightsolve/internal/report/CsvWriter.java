package org.nightsolve.internal.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.QuoteMode;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.base.CellBuffer;
import org.nightsolve.internal.row.Table;

/** Writes a table as CSV that a spreadsheet cannot take for formulas. */
public final class CsvWriter implements TableWriter, Closeable {
  /** The user's choices; everything else is RFC 4180 with LF. */
  public record Dialect(char delimiter, boolean byteOrderMark) {
    public static final Dialect PLAIN = new Dialect(',', false);
  }

  private static final String FORMULA_STARTS = "=+-@\t\r";
  private static final String NUMBER_CHARACTERS = "-.0123456789";

  private final CellBuffer out;
  private final CSVFormat format;
  private final CSVFormat quoting;
  private final byte[] delimiter;
  private final boolean numbersArePlain;

  public CsvWriter(List<String> columns, Dialect dialect, OutputStream out) throws IOException {
    this.out =
        new CellBuffer(out, c -> c >= '-' && c <= '~' && c != ';' && c != dialect.delimiter());
    this.format = CSVFormat.RFC4180.builder().setDelimiter(dialect.delimiter()).get();
    this.quoting = format.builder().setQuoteMode(QuoteMode.ALL).get();
    this.delimiter = String.valueOf(dialect.delimiter()).getBytes(UTF_8);
    this.numbersArePlain = NUMBER_CHARACTERS.indexOf(dialect.delimiter()) < 0;
    if (dialect.byteOrderMark()) {
      this.out.write("\uFEFF".getBytes(UTF_8));
    }
    write(columns.toArray());
  }

  @Override
  public void write(@Nullable Object[] cells) throws IOException {
    out.writeCells(cells, this::writeCell);
    out.write('\n');
  }

  public void flush() throws IOException {
    out.flush();
  }

  @Override
  public void close() throws IOException {
    out.close();
  }

  private void writeCell(int column, @Nullable Object cell) throws IOException {
    if (column > 0) {
      for (byte part : delimiter) {
        out.write(part);
      }
    }
    if (cell instanceof String text) {
      boolean isFormula = !text.isEmpty() && FORMULA_STARTS.indexOf(text.charAt(0)) >= 0;
      writeText(isFormula ? "'" + text : text);
    } else if (cell instanceof Number number && numbersArePlain) {
      out.writeNumber(number);
    } else if (cell != null) {
      writeText(Table.text(cell));
    }
  }

  private void writeText(String text) throws IOException {
    if (!out.writeIfPlain(text)) {
      StringBuilder cell = new StringBuilder();
      (holdsUsualDelimiter(text) ? quoting : format).print(text, cell, true);
      out.write(cell.toString().getBytes(UTF_8));
    }
  }

  /** A spreadsheet may split at any of these, whichever the file uses. */
  private static boolean holdsUsualDelimiter(String text) {
    return text.indexOf(',') >= 0 || text.indexOf(';') >= 0 || text.indexOf('\t') >= 0;
  }
}
