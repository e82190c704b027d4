package org.nightsolve.internal.files;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.Arrays;
import org.nightsolve.internal.base.Content;
import org.nightsolve.internal.base.Heap;
import org.nightsolve.internal.row.ErrorCode;
import org.nightsolve.internal.row.InvalidInputException;

/** Reads a whole file into memory, within the limits on its size. */
public final class FileBytes {
  /** The largest file that is read: 1 GiB. */
  public static final int LIMIT = 1 << 30;

  /** The JDK copies each read through a native buffer as large as the request. */
  private static final int CHUNK = 1 << 18;

  private static final String LFS_POINTER = "version https://git-lfs";
  private static final int MAX_POINTER_BYTES = 1024;

  private FileBytes() {}

  /** Reads a file, or a pipe that has a path. */
  public static byte[] read(Path file) throws InvalidInputException {
    try {
      return read(Gzip.unzipped(String.valueOf(file.getFileName()), Content.of(file)));
    } catch (IOException e) {
      throw InvalidInputException.unreadable(e);
    }
  }

  /** Reads to the end, which is likely but not certain to be at the listed size. */
  public static byte[] read(Content content) throws InvalidInputException {
    requireWithinLimits(content.size());
    int size = (int) content.size();
    try (InputStream in = content.open()) {
      if (size >= CHUNK || !(content instanceof Content.OnDisk)) {
        return readOn(in, new byte[size], 0);
      }
      // A file that gives its listed size when asked for a byte more has ended: one read, not two.
      byte[] bytes = new byte[size + 1];
      int count = Math.max(0, in.read(bytes));
      return count == size ? Arrays.copyOf(bytes, size) : readOn(in, bytes, count);
    } catch (IOException e) {
      throw InvalidInputException.unreadable(e);
    }
  }

  public static byte[] read(InputStream in) throws InvalidInputException {
    try {
      return readOn(in, new byte[0], 0);
    } catch (IOException e) {
      throw InvalidInputException.unreadable(e);
    }
  }

  /**
   * Reads to the end, after the bytes that {@code start} holds. If they just fill it, it is not
   * copied, so the largest file needs no more heap than its size.
   */
  private static byte[] readOn(InputStream in, byte[] start, int filled)
      throws IOException, InvalidInputException {
    byte[] bytes = start;
    int length = filled;
    while (true) {
      if (length == bytes.length) {
        int next = in.read();
        if (next < 0) {
          return bytes;
        }
        requireWithinLimits(length + 1L);
        bytes = Arrays.copyOf(bytes, (int) Math.min(LIMIT, 2L * length + 8192));
        bytes[length++] = (byte) next;
      }
      int count = in.read(bytes, length, Math.min(CHUNK, bytes.length - length));
      if (count < 0) {
        return Arrays.copyOf(bytes, length);
      }
      length += count;
    }
  }

  private static void requireWithinLimits(long size) throws InvalidInputException {
    if (size > LIMIT) {
      throw new InvalidInputException(
          ErrorCode.TOO_LARGE, "the file is larger than the limit of 1 GiB");
    } else if (size > Heap.forOneFile()) {
      throw InvalidInputException.tooLargeForHeap();
    }
  }

  /** Refuses the few lines that a checkout without Git LFS has in place of a large file. */
  public static void refusePointer(Content file) throws IOException {
    if (file.size() > LFS_POINTER.length()
        && file.size() < MAX_POINTER_BYTES
        && file.start(LFS_POINTER.length()).equals(LFS_POINTER)) {
      throw new IOException(
          "it is a Git LFS pointer, and not the file itself; 'git lfs pull' fetches that");
    }
  }
}
