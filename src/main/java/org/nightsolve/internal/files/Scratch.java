package org.nightsolve.internal.files;

import static java.nio.file.StandardOpenOption.DELETE_ON_CLOSE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import org.apache.commons.compress.utils.BoundedSeekableByteChannelInputStream;

/**
 * A temporary file for unpacked bytes. It has no name once it is open, so nothing stays behind
 * however the process ends.
 */
final class Scratch {
  final FileChannel file =
      FileChannel.open(
          Files.createTempFile("nightsolve-", ".unpacked"), READ, WRITE, DELETE_ON_CLOSE);

  private final byte[] block = new byte[1 << 16];

  Scratch() throws IOException {}

  /** Copies the stream to the end of the file. */
  Region append(InputStream in) throws IOException {
    long start = file.size();
    for (int count = in.read(block); count >= 0; count = in.read(block)) {
      write(ByteBuffer.wrap(block, 0, count));
    }
    return new Region(this::open, start, file.size() - start);
  }

  private InputStream open(long start, long size) {
    return new BoundedSeekableByteChannelInputStream(start, size, file);
  }

  private void write(ByteBuffer bytes) throws IOException {
    try {
      while (bytes.hasRemaining()) {
        file.write(bytes, file.size());
      }
    } catch (IOException e) {
      throw new IOException(
          "unpacking it in " + System.getProperty("java.io.tmpdir") + " failed: " + e.getMessage(),
          e);
    }
  }
}
