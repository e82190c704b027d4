package org.nightsolve.internal.store;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import org.apache.commons.io.IOUtils;
import org.apache.commons.lang3.ObjectUtils;
import org.jspecify.annotations.Nullable;

/**
 * What a run hands to the next one beside its results: the rows that it left out or missed, in
 * {@code remembered.json}, and its {@link Mark}s, in {@code marks.json}. Neither file is written if
 * it would be empty.
 */
public final class Memory implements Closeable {
  private static final String ROWS = "remembered";
  private static final String MARKS = "marks";

  private final Path folder;
  private final Map<String, @Nullable Object> head;
  private @Nullable JsonGenerator rows;

  /** Writes the memory of the run in this folder. */
  public Memory(Path folder, String runId) {
    this.folder = folder;
    this.head = Map.of("id", runId);
  }

  /** Null if the run remembers none. */
  static @Nullable StoredRows rowsOf(Path run) throws IOException {
    return Files.exists(StoredFormat.file(run, ROWS)) ? new StoredRows(run, ROWS) : null;
  }

  static List<Mark> marksOf(Path run) throws IOException {
    List<Mark> marks = new ArrayList<>();
    if (Files.exists(StoredFormat.file(run, MARKS))) {
      try (StoredFormat.Opened file = StoredFormat.open(run, MARKS)) {
        while (file.nextItem()) {
          Mark mark = StoredFormat.MAPPER.beanFrom(Mark.class, file.list());
          StoredFormat.require(
              ObjectUtils.allNotNull(mark.kind(), mark.key(), mark.path(), mark.sha256()),
              "a mark lacks a field");
          marks.add(mark);
        }
      }
    }
    return marks;
  }

  /** Rows come in their order. */
  public void add(StoredRow row) throws IOException {
    rows = rows == null ? begin(ROWS) : rows;
    StoredRows.write(row, rows);
  }

  public void finish(Collection<Mark> marks) throws IOException {
    if (rows != null) {
      StoredFormat.end(rows);
    }
    if (!marks.isEmpty()) {
      try (JsonGenerator json = begin(MARKS)) {
        for (Mark mark : marks) {
          StoredFormat.MAPPER.write(mark, json);
        }
        StoredFormat.end(json);
      }
    }
  }

  @Override
  public void close() throws IOException {
    IOUtils.close(rows);
  }

  private JsonGenerator begin(String list) throws IOException {
    return StoredFormat.begin(Files.newOutputStream(StoredFormat.file(folder, list)), head, list);
  }
}
