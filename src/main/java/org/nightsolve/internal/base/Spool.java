package org.nightsolve.internal.base;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.io.function.IOConsumer;
import org.jspecify.annotations.Nullable;

/**
 * A list that only grows, and moves to a scratch file once it is long, so that its memory is
 * bounded.
 *
 * @param <T> what it holds, which must be {@link java.io.Serializable}
 */
public final class Spool<T> implements Closeable {

  private final Path folder;
  private final Class<T> type;
  private final int chunkItems;
  private final List<T> tail = new ArrayList<>();
  private @Nullable Path file;
  private long chunks;

  /** Keeps up to {@code chunkItems} in memory, and the others in a file in the folder. */
  public Spool(Path folder, Class<T> type, int chunkItems) {
    this.folder = folder;
    this.type = type;
    this.chunkItems = chunkItems;
  }

  public void add(T item) throws IOException {
    tail.add(item);
    if (tail.size() < chunkItems) {
      return;
    }
    file = file == null ? Files.createTempFile(folder, "spool", null) : file;
    try (ObjectOutputStream out =
        new ObjectOutputStream(
            new BufferedOutputStream(
                Files.newOutputStream(file, StandardOpenOption.APPEND), 1 << 16))) {
      out.writeObject(tail.toArray());
    }
    chunks++;
    tail.clear();
  }

  /** Reads all in order. It can be done any number of times. */
  public void forEach(IOConsumer<T> reader) throws IOException {
    if (file != null) {
      try (InputStream in = new BufferedInputStream(Files.newInputStream(file), 1 << 16)) {
        for (long chunk = 0; chunk < chunks; chunk++) {
          for (Object item : (Object[]) new ObjectInputStream(in).readObject()) {
            reader.accept(type.cast(item));
          }
        }
      } catch (ClassNotFoundException e) {
        throw new IOException("the scratch file " + file + " is damaged", e);
      }
    }
    for (T item : tail) {
      reader.accept(item);
    }
  }

  @Override
  public void close() throws IOException {
    if (file != null) {
      Files.deleteIfExists(file);
    }
  }
}
