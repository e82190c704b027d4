package org.nightsolve.internal.files;

import java.io.IOException;
import java.io.InputStream;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * A temporary file for unpacked bytes. It has no name once it is open, so nothing stays behind
 * however the process ends. It is not a channel, which one thread's interrupt would close for all.
 */
final class Scratch implements Region.Handle {
  private static final int BLOCK = 1 << 16;

  private final RandomAccessFile file;
  private long size;

  Scratch() throws IOException {
    Path path = Files.createTempFile("nightsolve-", ".unpacked");
    try {
      file = new RandomAccessFile(path.toFile(), "rw");
    } finally {
      Files.delete(path);
    }
  }

  long size() {
    return size;
  }

  /** Copies the stream to the end of the file. Only one thread may do so at a time. */
  Region append(InputStream in) throws IOException {
    long end = size;
    byte[] block = new byte[BLOCK];
    try {
      for (int count = in.read(block); count >= 0; count = in.read(block)) {
        write(end, block, count);
        end += count;
      }
    } catch (IOException e) {
      file.setLength(size);
      throw e;
    }
    Region region = new Region(() -> this, size, end - size);
    size = end;
    return region;
  }

  private synchronized void write(long position, byte[] block, int count) throws IOException {
    try {
      file.seek(position);
      file.write(block, 0, count);
    } catch (IOException e) {
      throw new IOException(
          "unpacking it in " + System.getProperty("java.io.tmpdir") + " failed: " + e.getMessage(),
          e);
    }
  }

  @Override
  public synchronized int read(long position, byte[] bytes, int from, int length)
      throws IOException {
    file.seek(position);
    return file.read(bytes, from, length);
  }

  @Override
  public void close() {
    // Readers share the one descriptor, until it is discarded.
  }

  void discard() throws IOException {
    file.close();
  }
}
