package org.nightsolve.internal.testset;

import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.util.zip.GZIPInputStream;
import java.util.zip.ZipException;
import org.nightsolve.internal.io.BadArchiveException;
import org.nightsolve.internal.io.Content;
import org.nightsolve.internal.text.Printable;

/** Reads gzip's format, and tells damage from a failure to read. */
final class Gzip {
  private static final int MAX_BUFFER = 1 << 16;

  private Gzip() {}

  static InputStream open(Content packed) throws IOException {
    InputStream source = packed.open();
    InputStream in;
    try {
      in = new GZIPInputStream(source, (int) Math.min(MAX_BUFFER, packed.size() + 1));
    } catch (IOException e) {
      source.close();
      throw explained(e);
    }
    return new BlockInputStream(in) {
      @Override
      public int read(byte[] bytes, int from, int length) throws IOException {
        try {
          return in.read(bytes, from, length);
        } catch (IOException e) {
          throw explained(e);
        }
      }
    };
  }

  private static IOException explained(IOException failure) {
    if (failure instanceof EOFException) {
      return BadArchiveException.damaged("it is cut off");
    }
    return failure instanceof ZipException
        ? BadArchiveException.damaged(Printable.reason(failure))
        : failure;
  }
}
