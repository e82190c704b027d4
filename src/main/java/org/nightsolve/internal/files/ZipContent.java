package org.nightsolve.internal.files;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.zip.CRC32;
import java.util.zip.Inflater;
import java.util.zip.InflaterInputStream;
import org.apache.commons.compress.compressors.bzip2.BZip2CompressorInputStream;
import org.apache.commons.compress.compressors.deflate64.Deflate64CompressorInputStream;
import org.nightsolve.internal.base.BadArchiveException;
import org.nightsolve.internal.base.Content;
import org.nightsolve.internal.base.Printable;

/** A file in a zip. Its stream checks the size and the checksum that the zip lists for it. */
record ZipContent(Region packed, Method method, long size, int crc) implements Content {
  private static final int MAX_BUFFER = 1 << 16;

  /** How it is packed. Windows turns to Deflate64 for large files. */
  enum Method {
    STORED,
    DEFLATE,
    DEFLATE64,
    BZIP2;

    static Method of(int number) throws BadArchiveException {
      return switch (number) {
        case 0 -> STORED;
        case 8 -> DEFLATE;
        case 9 -> DEFLATE64;
        case 12 -> BZIP2;
        default ->
            throw new BadArchiveException(
                "the archive is packed by method "
                    + number
                    + ", which is not supported; pack it with deflate");
      };
    }
  }

  @Override
  public InputStream open() throws IOException {
    InputStream source = packed.open();
    try {
      return new Checked(unpacked(source));
    } catch (IOException e) {
      source.close();
      throw explained(e);
    }
  }

  private InputStream unpacked(InputStream source) throws IOException {
    int buffer = (int) Math.min(MAX_BUFFER, packed.size() + 1);
    return switch (method) {
      case STORED -> source;
      case DEFLATE ->
          new InflaterInputStream(source, new Inflater(true), buffer) {
            @Override
            public void close() throws IOException {
              inf.end();
              super.close();
            }
          };
      case DEFLATE64 -> new Deflate64CompressorInputStream(new BufferedInputStream(source, buffer));
      case BZIP2 -> new BZip2CompressorInputStream(new BufferedInputStream(source, buffer));
    };
  }

  private static IOException explained(IOException failure) {
    return failure instanceof BadArchiveException
        ? failure
        : BadArchiveException.damaged(Printable.reason(failure));
  }

  /** Checks as soon as the last byte is read, since a reader that knows the size may stop there. */
  private final class Checked extends BlockInputStream {
    private final InputStream in;
    private final CRC32 checksum = new CRC32();
    private long left = size;

    Checked(InputStream in) {
      super(in);
      this.in = in;
    }

    @Override
    public int read(byte[] bytes, int from, int length) throws IOException {
      int count;
      try {
        count = left == 0 ? -1 : in.read(bytes, from, (int) Math.min(length, left));
      } catch (IOException e) {
        throw explained(e);
      }
      if (count > 0) {
        checksum.update(bytes, from, count);
        left -= count;
      }
      if (left == 0 ? (int) checksum.getValue() != crc : count < 0) {
        throw BadArchiveException.damaged("the entry fails its checksum");
      }
      return count;
    }

    @Override
    public int available() {
      return (int) Math.min(Integer.MAX_VALUE, left);
    }
  }
}
