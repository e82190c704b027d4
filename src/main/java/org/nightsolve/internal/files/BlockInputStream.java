package org.nightsolve.internal.files;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;

/** A stream that only has to say how it reads a block of bytes from its source. */
abstract class BlockInputStream extends InputStream {
  private final Closeable source;

  BlockInputStream(Closeable source) {
    this.source = source;
  }

  @Override
  public abstract int read(byte[] bytes, int from, int length) throws IOException;

  @Override
  public int read() throws IOException {
    byte[] one = new byte[1];
    return read(one, 0, 1) < 0 ? -1 : one[0] & 0xFF;
  }

  @Override
  public void close() throws IOException {
    source.close();
  }
}
