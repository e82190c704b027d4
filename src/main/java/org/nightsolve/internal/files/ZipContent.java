package org.nightsolve.internal.files;

import java.io.IOException;
import java.io.InputStream;
import java.util.zip.CRC32;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipMethod;
import org.apache.commons.compress.compressors.bzip2.BZip2CompressorInputStream;
import org.apache.commons.compress.compressors.deflate.DeflateCompressorInputStream;
import org.apache.commons.compress.compressors.deflate.DeflateParameters;
import org.apache.commons.compress.compressors.deflate64.Deflate64CompressorInputStream;
import org.apache.commons.io.function.IOFunction;
import org.apache.commons.io.input.BoundedInputStream;
import org.apache.commons.io.input.ChecksumInputStream;
import org.nightsolve.internal.base.BadArchiveException;
import org.nightsolve.internal.base.Content;

/**
 * A file in a zip. It is read without the library's {@code ZipFile}, which would hold a descriptor
 * and the whole list for as long as any entry is left, and which verifies no checksum.
 */
record ZipContent(Region packed, IOFunction<InputStream, InputStream> decoder, long size, long crc)
    implements Content {
  static Content of(ZipArchiveEntry entry, Region zip) throws BadArchiveException {
    Region packed = zip.part(entry.getDataOffset(), entry.getCompressedSize());
    return new ZipContent(packed, decoder(entry.getMethod()), entry.getSize(), entry.getCrc());
  }

  /** Windows turns to Deflate64 for large files. */
  static IOFunction<InputStream, InputStream> decoder(int method) throws BadArchiveException {
    if (method == ZipMethod.STORED.getCode()) {
      return in -> in;
    } else if (method == ZipMethod.DEFLATED.getCode()) {
      return ZipContent::inflated;
    } else if (method == ZipMethod.ENHANCED_DEFLATED.getCode()) {
      return Deflate64CompressorInputStream::new;
    } else if (method == ZipMethod.BZIP2.getCode()) {
      return BZip2CompressorInputStream::new;
    }
    throw new BadArchiveException(
        "the archive is packed by method "
            + method
            + ", which is not supported; pack it with deflate");
  }

  private static InputStream inflated(InputStream in) {
    DeflateParameters bare = new DeflateParameters();
    bare.setWithZlibHeader(false);
    return new DeflateCompressorInputStream(in, bare);
  }

  /**
   * It checks as soon as the last byte is read, since a reader that knows the size may stop there.
   */
  @Override
  public InputStream open() throws IOException {
    return Decoded.open(
        packed,
        in ->
            ChecksumInputStream.builder()
                .setChecksum(new CRC32())
                .setExpectedChecksumValue(crc)
                .setCountThreshold(size)
                .setInputStream(
                    BoundedInputStream.builder()
                        .setInputStream(decoder.apply(in))
                        .setMaxCount(size)
                        .get())
                .get());
  }
}
