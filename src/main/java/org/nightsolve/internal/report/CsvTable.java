package org.nightsolve.internal.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import org.apache.commons.csv.CSVFormat;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.model.Table;

/** Writes one {@link Table} as CSV that a spreadsheet cannot take for formulas. */
public final class CsvTable<T> implements Closeable {
  /** The user's choices; everything else is RFC 4180 with LF. */
  public record Dialect(char delimiter, boolean byteOrderMark) {
    public static final Dialect PLAIN = new Dialect(',', false);
  }

  private static final String FORMULA_STARTS = "=+-@\t\r";
  private static final int CHUNK = 1 << 15;

  private final Table<T> table;
  private final OutputStream out;
  private final CSVFormat format;
  private final StringBuilder pending = new StringBuilder();

  public CsvTable(Table<T> table, Dialect dialect, OutputStream out) throws IOException {
    this.table = table;
    this.out = out;
    this.format =
        CSVFormat.RFC4180
            .builder()
            .setDelimiter(dialect.delimiter())
            .setRecordSeparator('\n')
            .get();
    if (dialect.byteOrderMark()) {
      pending.append('\uFEFF');
    }
    format.printRecord(pending, table.columns().toArray());
  }

  public void write(T item) throws IOException {
    @Nullable Object[] cells = table.cells().apply(item);
    for (int i = 0; i < cells.length; i++) {
      format.print(text(cells[i]), pending, i == 0);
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

  /** Drops what has not been flushed. */
  @Override
  public void close() throws IOException {
    out.close();
  }

  private static @Nullable String text(@Nullable Object cell) {
    if (cell instanceof String text) {
      return !text.isEmpty() && FORMULA_STARTS.indexOf(text.charAt(0)) >= 0 ? "'" + text : text;
    }
    return cell == null ? null : Table.text(cell);
  }
}
