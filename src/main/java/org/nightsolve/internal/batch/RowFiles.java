package org.nightsolve.internal.batch;

import java.io.Closeable;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.base.Ahead;
import org.nightsolve.internal.report.CsvWriter;
import org.nightsolve.internal.report.RunWriter;
import org.nightsolve.internal.report.TableWriter;
import org.nightsolve.internal.report.Tables;
import org.nightsolve.internal.row.Row;

/**
 * Writes the results to CSV, JSON and the workbook. The pool encodes the rows a chunk at a time,
 * and the recording thread only joins the chunks in order. The workbook's library takes one row
 * after another, so its chunks go to the pool in turn.
 */
final class RowFiles implements Closeable {
  private static final int CHUNK_ROWS = 256;
  private static final int CHUNKS_A_THREAD = 4;

  private final Executor pool;
  private final int maxChunks;
  private final RunWriter json;
  private final CsvWriter csv;
  private final @Nullable TableWriter sheet;
  private final Queue<Ahead<Chunk>> chunks = new ArrayDeque<>();
  private List<Row> rows = new ArrayList<>();
  private @Nullable Ahead<Chunk> inSheet;

  private record Chunk(List<@Nullable Object[]> cells, byte[] json, byte[] csv) {}

  RowFiles(Executor pool, int threads, RunWriter json, CsvWriter csv, @Nullable TableWriter sheet) {
    this.pool = pool;
    this.maxChunks = CHUNKS_A_THREAD * threads;
    this.json = json;
    this.csv = csv;
    this.sheet = sheet;
  }

  void add(Row row) throws IOException {
    rows.add(row);
    if (rows.size() == CHUNK_ROWS) {
      encode();
      while (chunks.size() > maxChunks || (!chunks.isEmpty() && chunks.element().isDone())) {
        write(chunks.remove().get());
      }
    }
  }

  void finish() throws IOException {
    if (!rows.isEmpty()) {
      encode();
    }
    while (!chunks.isEmpty()) {
      write(chunks.remove().get());
    }
    if (inSheet != null) {
      inSheet.get();
    }
  }

  @Override
  public void close() {
    if (inSheet != null) {
      inSheet.abandon();
    }
  }

  private void encode() {
    List<Row> taken = rows;
    rows = new ArrayList<>(CHUNK_ROWS);
    chunks.add(
        new Ahead<>(
            pool,
            () -> {
              List<@Nullable Object[]> cells = taken.stream().map(Tables.RESULTS::cells).toList();
              return new Chunk(cells, RunWriter.encode(taken, cells), csv.encode(cells));
            }));
  }

  private void write(Chunk chunk) throws IOException {
    json.append(chunk.json);
    csv.append(chunk.csv);
    TableWriter to = sheet;
    if (to != null) {
      if (inSheet != null) {
        inSheet.get();
      }
      inSheet =
          new Ahead<>(
              pool,
              () -> {
                for (@Nullable Object[] cells : chunk.cells) {
                  to.write(cells);
                }
                return chunk;
              });
    }
  }
}
