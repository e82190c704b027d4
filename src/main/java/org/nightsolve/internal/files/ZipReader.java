package org.nightsolve.internal.files;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.FileChannel;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.base.BadArchiveException;
import org.nightsolve.internal.base.Heap;

/**
 * Lists a zip with Commons Compress. The library builds every entry before any can be counted, and
 * takes a damaged one for the end of the list, so the zip's end record is read first. Offsets are
 * those of PKWARE's APPNOTE.
 */
final class ZipReader {
  private static final int END_BYTES = 22;
  private static final int LOCATOR_BYTES = 20;
  private static final int MAX_TAIL_BYTES = LOCATOR_BYTES + END_BYTES + 0xFFFF;
  private static final int LOCAL_HEADER_BYTES = 30;

  /** The library takes some 700 bytes for an entry, which may be listed in under 50. */
  private static final int HEAP_PER_LISTED_BYTE = 14;

  /** A backslash, or a character of two bytes in the code pages of East Asia. */
  private static final Pattern BACKSLASH_OR_PAIR = Pattern.compile("(?s)\\\\|[\\x81-\\xFE].");

  private ZipReader() {}

  /** {@code file} is for listing, and is closed. Entries are read later from {@code zip}. */
  static Member read(FileChannel file, Region zip) throws IOException {
    long stated = statedEntries(file);
    try (ZipFile listed = list(file)) {
      List<ZipArchiveEntry> entries = Collections.list(listed.getEntries());
      // Old tools let the count of 16 bits wrap around.
      if ((char) entries.size() != (char) stated) {
        throw badList();
      } else if (listed.getFirstLocalFileHeaderOffset() > 0 && isAt(file, 0, "PK\3\4")) {
        // The list is that of a zip stored in this one, whose own is lost.
        throw BadArchiveException.damaged("it is cut off");
      }
      MemberTree tree = new MemberTree(false);
      List<ZipArchiveEntry> files = entries.stream().filter(entry -> !entry.isDirectory()).toList();
      if (!files.isEmpty() && files.stream().allMatch(entry -> refusal(entry) != null)) {
        throw Objects.requireNonNull(refusal(files.get(0)));
      }
      for (ZipArchiveEntry entry : entries) {
        add(entry, path(entry, file), zip, tree);
      }
      return tree.top();
    }
  }

  private static ZipFile list(FileChannel file) throws BadArchiveException {
    try {
      return ZipFile.builder().setSeekableByteChannel(file).setCharset(ISO_8859_1).get();
    } catch (IOException | IllegalArgumentException e) {
      throw badList();
    }
  }

  /** Refuses a zip that is split, or whose list is too long to be built. */
  private static long statedEntries(FileChannel file) throws IOException {
    long from = Math.max(0, file.size() - MAX_TAIL_BYTES);
    ByteBuffer tail = bytes(file, from, (int) (file.size() - from));
    String text = ISO_8859_1.decode(tail.rewind()).toString();
    int end = text.lastIndexOf("PK\5\6", tail.limit() - END_BYTES);
    if (end < 0) {
      throw BadArchiveException.damaged("it is cut off, or is no zip");
    } else if (tail.getChar(end + 4) != 0 && tail.getChar(end + 4) != 0xFFFF) {
      throw new BadArchiveException("the archive is one part of a split zip; join the parts");
    }
    long entries = tail.getChar(end + 10);
    long listStart =
        Math.max(
            Integer.toUnsignedLong(tail.getInt(end + 16)),
            from + end - Integer.toUnsignedLong(tail.getInt(end + 12)));
    if (end > LOCATOR_BYTES && isAt(file, from + end - LOCATOR_BYTES, "PK\6\7")) {
      ByteBuffer zip64 = bytes(file, tail.getLong(end - LOCATOR_BYTES + 8), 56);
      entries = zip64.getLong(32);
      listStart = zip64.getLong(48);
    }
    MemberTree.requireEntries(entries);
    if (from + end - listStart > Heap.forOneFile() / HEAP_PER_LISTED_BYTE) {
      throw new BadArchiveException("the archive's list of entries " + Heap.advice());
    }
    return entries;
  }

  /** The entry's {@link RawName raw} path. */
  private static String path(ZipArchiveEntry entry, FileChannel file) throws IOException {
    String raw = new String(entry.getRawName(), ISO_8859_1);
    // No checksum covers a name, so it is compared with its copy before the entry's bytes.
    if (!isAt(file, entry.getLocalHeaderOffset() + LOCAL_HEADER_BYTES, raw)) {
      throw BadArchiveException.damaged("its list of entries does not agree with the entries");
    } else if (entry.getNameSource() == ZipArchiveEntry.NameSource.UNICODE_EXTRA_FIELD) {
      return RawName.of(entry.getName());
    } else if (entry.getPlatform() != ZipArchiveEntry.PLATFORM_FAT || raw.contains("/")) {
      return raw;
    } else if (RawName.isUtf8(raw)) {
      return raw.replace('\\', '/');
    }
    // In Shift-JIS, GBK and Big5, the byte of a backslash may be the second half of a character.
    return BACKSLASH_OR_PAIR
        .matcher(raw)
        .replaceAll(at -> at.group().equals("\\") ? "/" : Matcher.quoteReplacement(at.group()));
  }

  /** Why one entry cannot be read, which costs the others nothing. */
  private static @Nullable BadArchiveException refusal(ZipArchiveEntry entry) {
    if (entry.getGeneralPurposeBit().usesEncryption()) {
      return new BadArchiveException("the archive is encrypted; pack it without a password");
    }
    try {
      MemberTree.requireBytes(entry.getSize());
      ZipContent.decoder(entry.getMethod());
      return null;
    } catch (BadArchiveException e) {
      return e;
    }
  }

  private static void add(ZipArchiveEntry entry, String path, Region zip, MemberTree tree)
      throws IOException {
    BadArchiveException refusal = refusal(entry);
    tree.count(refusal == null ? entry.getSize() : 0);
    if (path.endsWith("/")) {
      tree.addFolder(path);
    } else if (refusal != null) {
      tree.addFile(path, new Unreadable(refusal));
    } else if (entry.isUnixSymlink()) {
      try (InputStream in = ZipContent.of(entry, zip).open()) {
        tree.addLink(path, new String(in.readNBytes(MemberTree.MAX_PATH_BYTES + 1), ISO_8859_1));
      }
    } else {
      tree.addFile(path, ZipContent.of(entry, zip));
    }
  }

  private static boolean isAt(FileChannel file, long position, String raw) throws IOException {
    return new String(bytes(file, position, raw.length()).array(), ISO_8859_1).equals(raw);
  }

  private static ByteBuffer bytes(FileChannel file, long position, int length) throws IOException {
    if (position < 0 || position > file.size() - length) {
      throw badList();
    }
    ByteBuffer bytes = ByteBuffer.allocate(length).order(ByteOrder.LITTLE_ENDIAN);
    IOUtils.readFully(file.position(position), bytes);
    return bytes;
  }

  private static BadArchiveException badList() {
    return BadArchiveException.damaged("its list of entries cannot be read");
  }
}
