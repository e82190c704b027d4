package org.nightsolve.internal.files;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.BufferedInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveInputStream;
import org.apache.commons.compress.compressors.bzip2.BZip2CompressorInputStream;
import org.apache.commons.compress.compressors.gzip.GzipCompressorInputStream;
import org.apache.commons.compress.compressors.xz.XZCompressorInputStream;
import org.apache.commons.compress.utils.ArchiveUtils;
import org.apache.commons.io.function.IOFunction;
import org.apache.commons.io.input.ProxyInputStream;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.base.BadArchiveException;
import org.nightsolve.internal.base.Content;
import org.nightsolve.internal.base.Heap;
import org.tukaani.xz.XZInputStream;

/** Lists a tar in one pass. Its files are unpacked on the way, unless they can be read in place. */
final class TarReader {
  private static final int RECORD = 512;

  /** The type of a folder in an incremental archive of GNU tar. Its bytes list the folder. */
  private static final byte DUMPED_FOLDER = 'D';

  /** Room for headers and padding, beyond the files' own bytes. */
  private static final long MAX_OVERHEAD = 2048L * MemberTree.MAX_ENTRIES;

  private static final int MAX_HEADER_BYTES = 1 << 20;
  private static final Pattern PAX_PATH = Pattern.compile("(?md)^\\d+ (path|linkpath)=(.*)$");

  private final MemberTree tree = new MemberTree(true);
  private final Archives archives;

  /** The tar, if it is a file on disk and not compressed. */
  private final @Nullable Region inPlace;

  private long position;

  private TarReader(Archives archives, @Nullable Region inPlace) {
    this.archives = archives;
    this.inPlace = inPlace;
  }

  static Member read(Content tar, Archives archives) throws IOException {
    IOFunction<InputStream, InputStream> decoder = decoder(tar);
    Region inPlace = decoder == null && tar instanceof Content.OnDisk file ? Region.of(file) : null;
    TarReader reader = new TarReader(archives, inPlace);
    reader.list(decoder == null ? tar.open() : Decoded.open(tar, decoder));
    return reader.tree.top();
  }

  /** The first bytes tell the compression, as the name is often wrong. Null if there is none. */
  private static @Nullable IOFunction<InputStream, InputStream> decoder(Content tar)
      throws IOException {
    byte[] head;
    try (InputStream in = tar.open()) {
      head = in.readNBytes(RECORD);
    }
    if (TarArchiveInputStream.matches(head, head.length)) {
      return null;
    } else if (GzipCompressorInputStream.matches(head, head.length)) {
      return Gzip::decoder;
    } else if (BZip2CompressorInputStream.matches(head, head.length)) {
      return in -> new BZip2CompressorInputStream(in, true);
    }
    return XZCompressorInputStream.matches(head, head.length)
        ? in -> new XZInputStream(in, (int) (Heap.forAllFiles() >> 10))
        : null;
  }

  private void list(InputStream source) throws IOException {
    InputStream counted = counted(new BufferedInputStream(source, Decoded.BUFFER));
    try (RawTar tar = new RawTar(counted)) {
      long end = 0;
      for (TarArchiveEntry entry = tar.next(); entry != null; entry = tar.next()) {
        long start = position;
        add(entry, tar);
        end = start + (entry.isDirectory() ? 0 : entry.getSize());
      }
      if (position < (end + RECORD - 1) / RECORD * RECORD + RECORD) {
        throw BadArchiveException.damaged("it is cut off, or is no tar");
      }
      requireOnlyZeros(counted);
    }
  }

  private void add(TarArchiveEntry entry, RawTar tar) throws IOException {
    if (!entry.isCheckSumOK()) {
      throw BadArchiveException.damaged("an entry's header fails its checksum");
    }
    tree.count(entry.getRealSize());
    String path = tar.paxPaths.getOrDefault("path", entry.getName());
    String target = tar.paxPaths.getOrDefault("linkpath", entry.getLinkName());
    if (entry.getLinkFlag() == DUMPED_FOLDER) {
      tree.addFolder(path);
      // The library skips an entry's bytes only if its name is that of a file.
      entry.setName("listing");
    } else if (entry.isDirectory()) {
      tree.addFolder(path);
    } else if (entry.isSymbolicLink()) {
      tree.addLink(path, target);
    } else if (entry.isLink()) {
      tree.addHardLink(path, target);
    } else if (entry.isSparse()) {
      throw new BadArchiveException("the archive holds sparse files; pack it without --sparse");
    } else if (!entry.isFIFO() && !entry.isCharacterDevice() && !entry.isBlockDevice()) {
      tree.addFile(
          path, inPlace == null ? archives.unpack(tar) : inPlace.part(position, entry.getSize()));
    }
  }

  /** A header that was wiped out looks like the end, and would hide every entry after it. */
  private static void requireOnlyZeros(InputStream rest) throws IOException {
    byte[] block = new byte[Decoded.BUFFER];
    for (int count = rest.read(block); count >= 0; count = rest.read(block)) {
      if (!ArchiveUtils.isArrayZero(block, count)) {
        throw BadArchiveException.damaged("there is more after the mark of its end");
      }
    }
  }

  private InputStream counted(InputStream in) {
    return new ProxyInputStream(in) {
      @Override
      protected void afterRead(int count) throws BadArchiveException {
        position += Math.max(0, count);
        MemberTree.requireBytes(Math.max(0, position - MAX_OVERHEAD));
        archives.spend(inPlace == null ? Math.max(0, count) : 0);
      }

      /** Bytes that were read again would be counted again. */
      @Override
      public boolean markSupported() {
        return false;
      }
    };
  }

  /** Gives names as their bytes, even from PAX headers, which the library would read as UTF-8. */
  private static final class RawTar extends TarArchiveInputStream {
    final Map<String, String> paxPaths = new HashMap<>();
    private final ByteArrayOutputStream paxHeader = new ByteArrayOutputStream();
    private long headerBytes;

    RawTar(InputStream in) {
      super(in, ISO_8859_1.name());
    }

    @Nullable TarArchiveEntry next() throws IOException {
      paxPaths.clear();
      paxHeader.reset();
      headerBytes = 0;
      try {
        TarArchiveEntry entry = getNextEntry();
        Matcher line = PAX_PATH.matcher(paxHeader.toString(ISO_8859_1));
        while (line.find()) {
          paxPaths.put(line.group(1), line.group(2));
        }
        return entry;
      } catch (IOException e) {
        throw Decoded.explained(e);
      } catch (IllegalArgumentException | StackOverflowError e) {
        throw BadArchiveException.damaged("an entry's header cannot be read");
      }
    }

    @Override
    public int read(byte[] bytes, int from, int length) throws IOException {
      int count;
      try {
        count = super.read(bytes, from, length);
      } catch (IOException e) {
        throw Decoded.explained(e);
      }
      TarArchiveEntry entry = getCurrentEntry();
      if (count > 0
          && (entry.isPaxHeader()
              || entry.isGlobalPaxHeader()
              || entry.isGNULongNameEntry()
              || entry.isGNULongLinkEntry())) {
        headerBytes += count;
        if (headerBytes > MAX_HEADER_BYTES) {
          throw BadArchiveException.damaged("an entry's header is over 1 MiB long");
        } else if (entry.isPaxHeader()) {
          paxHeader.write(bytes, from, count);
        }
      }
      return count;
    }
  }
}
