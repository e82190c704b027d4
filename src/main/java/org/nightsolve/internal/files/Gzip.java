package org.nightsolve.internal.files;

import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.zip.GZIPInputStream;
import org.apache.commons.io.IOUtils;
import org.nightsolve.internal.base.BadArchiveException;
import org.nightsolve.internal.base.Content;

/** The bytes in a gzipped file. */
public record Gzip(Content packed, long size) implements Content {
  /**
   * What a file holds, if its name says that it is gzipped, and else the file. It is unpacked once
   * to learn its size, as the one that it states is wrong for a file that is cut off, joined from
   * parts, or past 4 GiB.
   */
  public static Content unzipped(String name, Content packed) {
    if (name.equals(FileNames.unzipped(name))) {
      return packed;
    }
    try (InputStream in = Decoded.open(packed, Gzip::decoder)) {
      long size = IOUtils.skip(in, FileBytes.LIMIT + 1L);
      if (size > FileBytes.LIMIT) {
        throw new BadArchiveException("the file unpacks to more than the limit of 1 GiB");
      }
      return new Gzip(packed, size);
    } catch (IOException e) {
      return new Unreadable(e);
    }
  }

  @Override
  public InputStream open() throws IOException {
    return Decoded.open(packed, Gzip::decoder);
  }

  /** The JDK's, because Commons Compress refuses the zeros with which BSD tar pads a stream. */
  static InputStream decoder(InputStream in) throws IOException {
    return new GZIPInputStream(
        new FilterInputStream(in) {
          /**
           * Without this, the JDK may stop after one part of a file that is joined from several.
           */
          @Override
          public int available() {
            return 1;
          }
        },
        Decoded.BUFFER);
  }
}
