package org.nightsolve.internal.files;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveOutputStream;
import org.apache.commons.compress.archivers.tar.TarConstants;
import org.apache.commons.compress.archivers.zip.Zip64Mode;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipArchiveOutputStream;
import org.apache.commons.compress.compressors.CompressorStreamFactory;

/** Makes archives in which each file holds its own path. {@code a -> b} is a symbolic link. */
public final class Packed {
  private Packed() {}

  public static byte[] as(String extension, String... members) throws IOException {
    return switch (extension) {
      case "zip", "kpp" -> zip("UTF-8", Zip64Mode.AsNeeded, members);
      case "tar" -> tar("UTF-8", members);
      case "tar.xz", "txz" -> compressed("xz", tar("UTF-8", members));
      case "tar.bz2" -> compressed("bzip2", tar("UTF-8", members));
      default -> gzip(tar("UTF-8", members));
    };
  }

  public static byte[] zip(String charset, Zip64Mode wide, String... members) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ZipArchiveOutputStream zip = new ZipArchiveOutputStream(bytes)) {
      zip.setEncoding(charset);
      zip.setUseZip64(wide);
      for (String member : members) {
        String[] link = member.split(" -> ", -1);
        ZipArchiveEntry entry = new ZipArchiveEntry(link[0]);
        entry.setUnixMode(link.length > 1 ? 0120777 : mode(member));
        zip.putArchiveEntry(entry);
        zip.write(link[link.length - 1].getBytes(UTF_8));
        zip.closeArchiveEntry();
      }
    }
    return bytes.toByteArray();
  }

  public static byte[] tar(String charset, String... members) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (TarArchiveOutputStream tar = new TarArchiveOutputStream(bytes, charset)) {
      tar.setLongFileMode(TarArchiveOutputStream.LONGFILE_POSIX);
      tar.setAddPaxHeadersForNonAsciiNames(charset.equals("UTF-8"));
      for (String member : members) {
        String[] link = member.split(" -> ", -1);
        byte[] content = link.length > 1 ? new byte[0] : member.getBytes(UTF_8);
        TarArchiveEntry entry =
            new TarArchiveEntry(
                link[0], link.length > 1 ? TarConstants.LF_SYMLINK : TarConstants.LF_NORMAL, true);
        entry.setLinkName(link.length > 1 ? link[1] : "");
        entry.setMode(mode(member));
        entry.setSize(content.length);
        tar.putArchiveEntry(entry);
        tar.write(content);
        tar.closeArchiveEntry();
      }
    }
    return bytes.toByteArray();
  }

  /** The first record of a tar whose one file claims this size. */
  public static byte[] tarHeader(long size) {
    TarArchiveEntry entry = new TarArchiveEntry("1.in");
    entry.setSize(size);
    byte[] header = new byte[512];
    try {
      entry.writeEntryHeader(
          header,
          org.apache.commons.compress.archivers.zip.ZipEncodingHelper.getZipEncoding(UTF_8),
          true);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return header;
  }

  public static byte[] gzip(byte[] plain) throws IOException {
    return compressed("gz", plain);
  }

  private static byte[] compressed(String format, byte[] plain) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (OutputStream out =
        new CompressorStreamFactory().createCompressorOutputStream(format, bytes)) {
      out.write(plain);
    }
    return bytes.toByteArray();
  }

  private static int mode(String member) {
    return member.endsWith(".sh") ? 0100755 : 0100644;
  }

  /** A zip of empty files. A bar stands for a backslash, which the library would not write. */
  public static byte[] windowsZip(String charset, boolean unicodeField, String... names)
      throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ZipArchiveOutputStream zip = new ZipArchiveOutputStream(bytes)) {
      zip.setEncoding(charset);
      zip.setCreateUnicodeExtraFields(
          unicodeField
              ? ZipArchiveOutputStream.UnicodeExtraFieldPolicy.ALWAYS
              : ZipArchiveOutputStream.UnicodeExtraFieldPolicy.NEVER);
      for (String name : names) {
        zip.putArchiveEntry(new ZipArchiveEntry(name));
        zip.closeArchiveEntry();
      }
    }
    return bytes.toString(ISO_8859_1).replace("|1.in", "\\1.in").getBytes(ISO_8859_1);
  }
}
