package org.nightsolve.internal.files;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.BufferedInputStream;
import java.io.DataInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import org.nightsolve.internal.base.BadArchiveException;
import org.nightsolve.internal.base.Content;

/**
 * Lists a zip from its central directory, as PKWARE's APPNOTE lays it out. The JDK's readers do not
 * tell a link from a file, and Commons Compress builds every entry, at several times the time and
 * memory, before they can be counted.
 */
public final class ZipReader {
  private static final int END = 0x06054b50;
  private static final int END_BYTES = 22;
  private static final int MAX_COMMENT_BYTES = 0xFFFF;
  private static final int ZIP64_END = 0x06064b50;
  private static final int ZIP64_END_BYTES = 56;
  private static final int ZIP64_LOCATOR_BYTES = 20;
  private static final int ZIP64_FIELD = 1;
  private static final long SEE_ZIP64_FIELD = 0xFFFFFFFFL;
  private static final int HEADER = 0x02014b50;
  private static final int HEADER_BYTES = 46;
  private static final int LOCAL_HEADER = 0x04034b50;
  private static final int LOCAL_HEADER_BYTES = 30;
  private static final int WINDOW_BYTES = 1 << 13;
  private static final int MADE_ON_DOS = 0;
  private static final int FILE_TYPE = 0170000;
  private static final int LINK = 0120000;

  private final Region zip;
  private final MemberTree tree = new MemberTree(false);
  private final byte[] headerBytes = new byte[HEADER_BYTES];
  private final ByteBuffer header = littleEndian(headerBytes);

  /** The bytes last read for a local header. Those of small files hold many more. */
  private ByteBuffer window = ByteBuffer.allocate(0);

  private long windowStart;

  /** Where the central directory is, and how many entries it lists. */
  private record Directory(long end, long size, long statedStart, long entries) {}

  private ZipReader(Region zip) {
    this.zip = zip;
  }

  static Member read(Region file) throws IOException {
    try {
      Directory directory = directory(file);
      MemberTree.requireEntries(directory.entries());
      // Offsets do not count what was put before the zip, such as a program that unpacks it.
      long prefix = directory.end() - directory.size() - directory.statedStart();
      ZipReader reader = new ZipReader(file.part(prefix, file.size() - prefix));
      if (prefix > 0 && startsAsZip(file)) {
        // The directory is that of a zip stored in this one, whose own is lost.
        throw BadArchiveException.damaged("it is cut off");
      }
      reader.list(directory);
      return reader.tree.top();
    } catch (EOFException | BufferUnderflowException | IndexOutOfBoundsException e) {
      throw badDirectory();
    }
  }

  private static boolean startsAsZip(Region file) throws IOException {
    try (InputStream in = file.open()) {
      return littleEndian(in.readNBytes(Integer.BYTES)).getInt() == LOCAL_HEADER;
    }
  }

  private static Directory directory(Region file) throws IOException {
    int length =
        (int)
            Math.min(
                file.size(), ZIP64_END_BYTES + ZIP64_LOCATOR_BYTES + END_BYTES + MAX_COMMENT_BYTES);
    long start = file.size() - length;
    ByteBuffer tail;
    try (InputStream in = file.part(start, length).open()) {
      tail = littleEndian(in.readAllBytes());
    }
    int at = length - END_BYTES;
    while (at >= 0 && tail.getInt(at) != END) {
      at--;
    }
    if (at < 0) {
      throw BadArchiveException.damaged("it is cut off, or is no zip");
    } else if (tail.getChar(at + 4) != 0 && tail.getChar(at + 4) != 0xFFFF) {
      throw new BadArchiveException("the archive is one part of a split zip; join the parts");
    }
    int wide = at - ZIP64_LOCATOR_BYTES - ZIP64_END_BYTES;
    return wide >= 0 && tail.getInt(wide) == ZIP64_END
        ? new Directory(
            start + wide, tail.getLong(wide + 40), tail.getLong(wide + 48), tail.getLong(wide + 32))
        : new Directory(
            start + at, unsigned(tail, at + 12), unsigned(tail, at + 16), tail.getChar(at + 10));
  }

  private void list(Directory directory) throws IOException {
    long entries = 0;
    Region listing = zip.part(directory.statedStart(), directory.size());
    try (DataInputStream in =
        new DataInputStream(new BufferedInputStream(listing.open(), 1 << 16))) {
      for (long left = listing.size(); left > 0; entries++) {
        left -= readEntry(in);
      }
    }
    // Old tools let the count of 16 bits wrap around.
    if ((char) entries != (char) directory.entries()) {
      throw badDirectory();
    }
  }

  /** Returns the length of its record. */
  private int readEntry(DataInputStream in) throws IOException {
    in.readFully(headerBytes);
    int nameBytes = header.getChar(28);
    int extraBytes = header.getChar(30);
    byte[] rest = new byte[nameBytes + extraBytes + header.getChar(32)];
    if (header.getInt(0) != HEADER) {
      throw badDirectory();
    } else if ((header.getChar(8) & 1) != 0) {
      throw new BadArchiveException("the archive is encrypted; pack it without a password");
    }
    in.readFully(rest);
    String name = new String(rest, 0, nameBytes, ISO_8859_1);
    String path =
        header.get(5) == MADE_ON_DOS && name.indexOf('/') < 0 ? name.replace('\\', '/') : name;
    long size = widened(24, rest, 0);
    tree.count(size);
    int wide = unsigned(header, 24) == SEE_ZIP64_FIELD ? 1 : 0;
    long packedSize = widened(20, rest, wide);
    wide += unsigned(header, 20) == SEE_ZIP64_FIELD ? 1 : 0;
    Region packed = zip.part(dataStart(widened(42, rest, wide), rest, nameBytes), packedSize);
    if (path.endsWith("/")) {
      tree.addFolder(path);
    } else {
      add(
          path,
          new ZipContent(
              packed, ZipContent.Method.of(header.getChar(10)), size, header.getInt(16)));
    }
    return HEADER_BYTES + rest.length;
  }

  /** No checksum covers a name, so it is compared with its copy in the file's local header. */
  private long dataStart(long offset, byte[] name, int nameBytes) throws IOException {
    int needed = LOCAL_HEADER_BYTES + nameBytes;
    if (offset < windowStart || offset - windowStart > window.limit() - needed) {
      try (InputStream in = zip.part(offset, zip.size() - offset).open()) {
        window = littleEndian(in.readNBytes(Math.max(needed, WINDOW_BYTES)));
        windowStart = offset;
      }
    }
    int at = (int) (offset - windowStart);
    if (window.getInt(at) != LOCAL_HEADER
        || window.getChar(at + 26) != nameBytes
        || !window
            .slice(at + LOCAL_HEADER_BYTES, nameBytes)
            .equals(ByteBuffer.wrap(name, 0, nameBytes))) {
      throw BadArchiveException.damaged("its list of entries does not agree with the entries");
    }
    return offset + needed + window.getChar(at + 28);
  }

  private void add(String path, Content content) throws IOException {
    int mode = header.getChar(40);
    if ((mode & FILE_TYPE) != LINK) {
      tree.addFile(path, content);
      return;
    }
    try (InputStream in = content.open()) {
      tree.addLink(path, new String(in.readNBytes(MemberTree.MAX_PATH_BYTES + 1), ISO_8859_1));
    }
  }

  /** A number of the header or, where 32 bits do not hold it, the next one of the zip64 field. */
  private long widened(int at, byte[] rest, int index) {
    if (unsigned(header, at) != SEE_ZIP64_FIELD) {
      return unsigned(header, at);
    }
    ByteBuffer fields = littleEndian(rest);
    int field = header.getChar(28);
    while (fields.getChar(field) != ZIP64_FIELD) {
      field += 4 + fields.getChar(field + 2);
    }
    return fields.getLong(field + 4 + index * Long.BYTES);
  }

  private static long unsigned(ByteBuffer bytes, int at) {
    return Integer.toUnsignedLong(bytes.getInt(at));
  }

  public static ByteBuffer littleEndian(byte[] bytes) {
    return ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
  }

  private static BadArchiveException badDirectory() {
    return BadArchiveException.damaged("its list of entries cannot be read");
  }
}
