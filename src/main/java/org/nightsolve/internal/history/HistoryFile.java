package org.nightsolve.internal.history;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.time.DateTimeException;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.function.Function;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import org.apache.commons.lang3.StringUtils;
import org.nightsolve.internal.base.Folders;
import org.nightsolve.internal.report.CsvWriter;
import org.nightsolve.internal.row.Table;

/**
 * A CSV file of the history, which is read and replaced whole.
 *
 * @param parser throws an {@link IllegalArgumentException} or a {@link DateTimeException} at a
 *     damaged line
 * @param <T> what a line holds
 */
record HistoryFile<T>(Table<T> table, Function<List<String>, T> parser) {
  /** Finds the mark by which {@link CsvWriter} keeps text from being a formula. */
  private static final String GUARDED = "(?s)'[-=+@\t\r].*";

  /** Adds every line that can be read, and says whether that was the whole file. */
  boolean read(Path file, List<T> items) {
    int columns = table.columns().size();
    try {
      String text = StringUtils.stripStart(new String(Files.readAllBytes(file), UTF_8), "\uFEFF");
      // A last line without its end may have been cut short.
      Iterator<CSVRecord> lines =
          CSVParser.parse(text.substring(0, text.lastIndexOf('\n') + 1), CSVFormat.RFC4180)
              .iterator();
      boolean whole =
          lines.hasNext()
              && lines.next().stream().limit(columns).toList().equals(table.columns())
              && text.endsWith("\n");
      while (lines.hasNext()) {
        String[] cells = lines.next().values();
        whole &= cells.length >= columns && add(cells, items);
      }
      return whole;
    } catch (IOException | UncheckedIOException e) {
      return false;
    }
  }

  /** A kill leaves the old file or the new one. */
  void write(Path file, List<T> items) throws IOException {
    Path next = file.resolveSibling(".next");
    Files.deleteIfExists(next);
    try (OutputStream out = Files.newOutputStream(next, StandardOpenOption.CREATE_NEW)) {
      print(items, out);
    }
    Folders.forceWithFiles(next);
    Files.move(next, file, StandardCopyOption.ATOMIC_MOVE);
  }

  void print(List<T> items, OutputStream out) throws IOException {
    CsvWriter csv = new CsvWriter(table.columns(), CsvWriter.Dialect.PLAIN, out);
    for (T item : items) {
      csv.write(table.cells(item));
    }
    csv.flush();
  }

  private boolean add(String[] cells, List<T> items) {
    for (int i = 0; i < cells.length; i++) {
      cells[i] =
          cells[i].startsWith("'") && cells[i].matches(GUARDED) ? cells[i].substring(1) : cells[i];
    }
    try {
      return items.add(parser.apply(Arrays.asList(cells).subList(0, table.columns().size())));
    } catch (IllegalArgumentException | DateTimeException e) {
      return false;
    }
  }
}
