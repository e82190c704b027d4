package org.nightsolve.internal.verdict;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.BufferedReader;
import java.io.Closeable;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.channels.FileLock;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.OpenOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.HexFormat;
import java.util.UUID;
import java.util.function.BiConsumer;
import java.util.zip.CRC32C;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.base.Folders;

/**
 * A file of the {@link Ledger}, with a line for each entry: a checksum, the key and the value in
 * JSON. The process that appends to a file holds a lock on it, by which others know that it is not
 * finished.
 */
final class LedgerFile implements Closeable {
  private static final int CHECKSUM_DIGITS = 8;

  private final Path path;
  private final FileChannel channel;

  /** Where a line is. */
  record Place(LedgerFile file, long offset, int length) {
    /** The line after its checksum, or null if it is damaged. */
    @Nullable String read() throws IOException {
      ByteBuffer line = ByteBuffer.allocate(length);
      file.channel.read(line, offset);
      return verified(new String(line.array(), ISO_8859_1));
    }
  }

  private LedgerFile(Path path, OpenOption mode) throws IOException {
    this.path = path;
    this.channel = FileChannel.open(path, StandardOpenOption.READ, mode, LinkOption.NOFOLLOW_LINKS);
  }

  static LedgerFile open(Path path) throws IOException {
    return new LedgerFile(path, StandardOpenOption.READ);
  }

  /** A new file, which is this process's until it is closed. */
  static LedgerFile create(Path folder) throws IOException {
    Folders.create(folder);
    LedgerFile file =
        new LedgerFile(
            Files.createFile(folder.resolve(UUID.randomUUID().toString())),
            StandardOpenOption.WRITE);
    file.channel.lock();
    return file;
  }

  Path path() {
    return path;
  }

  /** Whether its process has ended. */
  boolean isFinished() throws IOException {
    try (FileLock lock = channel.tryLock(0, Long.MAX_VALUE, true)) {
      return lock != null;
    } catch (OverlappingFileLockException e) {
      return false;
    }
  }

  /**
   * Hands out each sound entry, and returns how many are damaged. A last one that was cut off by a
   * kill does not count.
   */
  int forEach(BiConsumer<String, Place> entries) throws IOException {
    BufferedReader lines = new BufferedReader(Channels.newReader(channel, ISO_8859_1));
    int damaged = 0;
    long offset = 0;
    for (String line = lines.readLine();
        line != null;
        offset += line.length() + 1, line = lines.readLine()) {
      String entry = verified(line);
      if (entry != null) {
        entries.accept(entry, new Place(this, offset, line.length()));
      } else if (offset + line.length() < channel.size()) {
        damaged++;
      }
    }
    return damaged;
  }

  /** The entry has one character for each byte. */
  synchronized Place append(String entry) throws IOException {
    Place place = new Place(this, channel.position(), CHECKSUM_DIGITS + 1 + entry.length());
    Channels.newOutputStream(channel)
        .write((checksum(entry) + " " + entry + "\n").getBytes(ISO_8859_1));
    return place;
  }

  void force() throws IOException {
    channel.force(true);
  }

  @Override
  public void close() throws IOException {
    channel.close();
  }

  private static @Nullable String verified(String line) {
    String entry = StringUtils.substring(line, CHECKSUM_DIGITS + 1);
    return !entry.isEmpty() && line.startsWith(checksum(entry)) ? entry : null;
  }

  private static String checksum(String entry) {
    CRC32C sum = new CRC32C();
    sum.update(entry.getBytes(ISO_8859_1));
    return HexFormat.of().toHexDigits((int) sum.getValue());
  }
}
