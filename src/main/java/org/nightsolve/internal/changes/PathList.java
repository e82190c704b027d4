package org.nightsolve.internal.changes;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedOutputStream;
import java.io.Closeable;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;

/** Paths by their index, in a scratch file, since a night may move a million files. */
final class PathList implements Closeable {
  private final Path file;
  private final DataOutputStream out;
  private final RandomAccessFile in;
  private int[] offsets = new int[16];
  private int size;

  PathList(Path scratch) throws IOException {
    file = Files.createTempFile(scratch, "paths", null);
    out = new DataOutputStream(new BufferedOutputStream(Files.newOutputStream(file)));
    in = new RandomAccessFile(file.toFile(), "r");
  }

  void add(String path) throws IOException {
    offsets = size + 1 < offsets.length ? offsets : Arrays.copyOf(offsets, 2 * size);
    out.write(path.getBytes(UTF_8));
    offsets[++size] = out.size();
  }

  String get(int index) throws IOException {
    out.flush();
    byte[] path = new byte[offsets[index + 1] - offsets[index]];
    in.seek(offsets[index]);
    in.readFully(path);
    return new String(path, UTF_8);
  }

  @Override
  public void close() throws IOException {
    try (out;
        in) {
      Files.deleteIfExists(file);
    }
  }
}
