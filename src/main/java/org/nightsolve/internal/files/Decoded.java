package org.nightsolve.internal.files;

import java.io.BufferedInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import org.apache.commons.io.function.IOFunction;
import org.apache.commons.io.input.ProxyInputStream;
import org.nightsolve.internal.base.BadArchiveException;
import org.nightsolve.internal.base.Content;
import org.nightsolve.internal.base.Heap;
import org.nightsolve.internal.base.Printable;
import org.tukaani.xz.MemoryLimitException;

/** A decompressor's stream, which throws its failures as {@link BadArchiveException}s. */
final class Decoded extends ProxyInputStream {
  static final int BUFFER = 1 << 13;

  private Decoded(InputStream in) {
    super(in);
  }

  static InputStream open(Content packed, IOFunction<InputStream, InputStream> decoder)
      throws IOException {
    InputStream source = new BufferedInputStream(packed.open(), BUFFER);
    try {
      return new Decoded(decoder.apply(source));
    } catch (IOException e) {
      source.close();
      throw explained(e);
    }
  }

  @Override
  protected void handleIOException(IOException failure) throws IOException {
    throw explained(failure);
  }

  static IOException explained(IOException failure) {
    if (failure instanceof BadArchiveException) {
      return failure;
    } else if (failure instanceof MemoryLimitException) {
      return new BadArchiveException("the archive's dictionary " + Heap.advice());
    }
    return BadArchiveException.damaged(
        failure instanceof EOFException ? "it is cut off" : Printable.reason(failure));
  }
}
