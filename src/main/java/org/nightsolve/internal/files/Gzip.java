package org.nightsolve.internal.files;

import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.util.zip.GZIPInputStream;
import java.util.zip.ZipException;
import org.nightsolve.internal.base.BadArchiveException;
import org.nightsolve.internal.base.Content;
import org.nightsolve.internal.base.Printable;

/** The bytes in a gzipped file. Its streams tell damage from a failure to read. */
public record Gzip(Content packed, long size) implements Content {
  private static final int MAX_BUFFER = 1 << 16;

  /**
   * What a gzipped file holds. It is unpacked once to learn its size, as the one that it states is
   * wrong for a file that is cut off, joined from parts, or past 4 GiB.
   */
  public static Content unzipped(Content packed) {
    try (InputStream in = open(packed)) {
      long size = 0;
      byte[] block = new byte[(int) Math.min(MAX_BUFFER, 8 * packed.size() + 1)];
      for (int count = in.read(block); count >= 0; count = in.read(block)) {
        size += count;
        if (size > FileBytes.LIMIT) {
          throw new BadArchiveException("the file unpacks to more than the limit of 1 GiB");
        }
      }
      return new Gzip(packed, size);
    } catch (IOException e) {
      return new Unreadable(e);
    }
  }

  @Override
  public InputStream open() throws IOException {
    return open(packed);
  }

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
