package org.nightsolve.internal.files;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.BufferedInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveInputStream;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.base.BadArchiveException;
import org.nightsolve.internal.base.Content;
import org.nightsolve.internal.base.Printable;

/** Lists a tar in one pass, noting where each file's bytes lie. */
final class TarReader {
  private static final int RECORD = 512;
  private static final int BUFFER = 1 << 16;

  /** Room for headers and padding, beyond the files' own bytes. */
  private static final long MAX_OVERHEAD = 2048L * MemberTree.MAX_ENTRIES;

  private static final int MAX_HEADER_BYTES = 1 << 20;
  private static final Pattern PAX_PATH = Pattern.compile("(?md)^\\d+ (path|linkpath)=(.*)$");

  private final MemberTree tree = new MemberTree(true);
  private final Region.Storage storage = this::open;
  private @Nullable Region plain;
  private long position;

  /** Where a compressed tar is to be unpacked. */
  private @Nullable Archives scratch;

  private TarReader() {}

  static Member read(Region tar) throws IOException {
    TarReader reader = new TarReader();
    reader.list(tar.open());
    reader.plain = tar;
    return reader.tree.top();
  }

  /** Nothing is unpacked before the whole is known to be sound and within the limits. */
  static Member readCompressed(Content packed, Archives archives) throws IOException {
    TarReader reader = new TarReader();
    reader.scratch = archives;
    reader.list(Gzip.open(packed));
    try (InputStream in = Gzip.open(packed)) {
      reader.plain = archives.unpack(in);
    }
    return reader.tree.top();
  }

  private Region.Handle open() throws IOException {
    Region tar = Objects.requireNonNull(plain);
    Region.Handle whole = tar.storage().open();
    return new Region.Handle() {
      @Override
      public int read(long at, byte[] bytes, int from, int length) throws IOException {
        return whole.read(tar.start() + at, bytes, from, length);
      }

      @Override
      public void close() throws IOException {
        whole.close();
      }
    };
  }

  private void list(InputStream source) throws IOException {
    InputStream counted = counted(new BufferedInputStream(source, BUFFER));
    try (RawTar tar = new RawTar(counted)) {
      long end = 0;
      for (TarArchiveEntry entry = tar.next(); entry != null; entry = tar.next()) {
        add(entry, tar.paxPaths);
        end = position + (entry.isDirectory() ? 0 : entry.getSize());
      }
      if (position < (end + RECORD - 1) / RECORD * RECORD + RECORD) {
        throw BadArchiveException.damaged("it is cut off, or is no tar");
      }
      requireOnlyZeros(counted);
    }
  }

  private void add(TarArchiveEntry entry, Map<String, String> paxPaths) throws BadArchiveException {
    if (!entry.isCheckSumOK()) {
      throw BadArchiveException.damaged("an entry's header fails its checksum");
    }
    tree.count(entry.getRealSize());
    String path = paxPaths.getOrDefault("path", entry.getName());
    String target = paxPaths.getOrDefault("linkpath", entry.getLinkName());
    if (entry.isDirectory()) {
      tree.addFolder(path);
    } else if (entry.isSymbolicLink()) {
      tree.addLink(path, target);
    } else if (entry.isLink()) {
      tree.addHardLink(path, target);
    } else if (entry.isSparse()) {
      throw new BadArchiveException("the archive holds sparse files; pack it without --sparse");
    } else if (!entry.isFIFO() && !entry.isCharacterDevice() && !entry.isBlockDevice()) {
      tree.addFile(path, new Region(storage, position, entry.getSize()));
    }
  }

  /** A header that was wiped out looks like the end, and would hide every entry after it. */
  private static void requireOnlyZeros(InputStream rest) throws IOException {
    byte[] zeros = new byte[BUFFER];
    byte[] block = new byte[BUFFER];
    for (int count = rest.read(block); count >= 0; count = rest.read(block)) {
      if (!Arrays.equals(block, 0, count, zeros, 0, count)) {
        throw BadArchiveException.damaged("there is more after the mark of its end");
      }
    }
  }

  private InputStream counted(InputStream in) {
    return new BlockInputStream(in) {
      @Override
      public int read(byte[] bytes, int from, int length) throws IOException {
        int count = in.read(bytes, from, length);
        position += Math.max(0, count);
        MemberTree.requireBytes(Math.max(0, position - MAX_OVERHEAD));
        if (scratch != null) {
          scratch.requireRoom(position);
        }
        return count;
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
      } catch (BadArchiveException e) {
        throw e;
      } catch (IOException e) {
        throw BadArchiveException.damaged(Printable.reason(e));
      } catch (IllegalArgumentException | StackOverflowError e) {
        throw BadArchiveException.damaged("an entry's header cannot be read");
      }
    }

    @Override
    public int read(byte[] bytes, int from, int length) throws IOException {
      int count = super.read(bytes, from, length);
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
