package org.nightsolve.internal.verdict;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import org.nightsolve.internal.base.Content;

/** Reads a content byte by byte, with one of lookahead, and counts lines. */
final class Bytes implements Closeable {

  static final int END = -1;

  private static final int MAX_BUFFER = 65536;

  private final InputStream in;
  private final byte[] buffer;
  private int position;
  private int length;
  private long line = 1;

  Bytes(Content content) throws IOException {
    this.in = content.open();
    this.buffer = new byte[(int) Math.max(256, Math.min(MAX_BUFFER, content.size()))];
  }

  int peek() throws IOException {
    if (position == length) {
      position = 0;
      length = in.readNBytes(buffer, 0, buffer.length);
    }
    return position < length ? buffer[position] & 0xFF : END;
  }

  int take() throws IOException {
    int next = peek();
    position += next == END ? 0 : 1;
    line += next == '\n' ? 1 : 0;
    return next;
  }

  /** Of the next byte, from 1. */
  long line() {
    return line;
  }

  @Override
  public void close() throws IOException {
    in.close();
  }
}
