package org.nightsolve.internal.text;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.nightsolve.internal.limit.Heap;

/** Reads a whole file into memory, within the limits on its size. */
public final class FileBytes {
  /** The largest file that is read: 1 GiB. */
  public static final int LIMIT = 1 << 30;

  /** The JDK copies each read through a native buffer as large as the request. */
  private static final int CHUNK = 1 << 18;

  private FileBytes() {}

  /** Reads a file, or a pipe that has a path. */
  public static byte[] read(Path file) throws Refusal {
    try {
      return read(file, Files.size(file));
    } catch (IOException e) {
      throw Refusal.unreadable(e);
    }
  }

  /** Reads a file to its end, which is likely but not certain to be at {@code listedSize}. */
  public static byte[] read(Path file, long listedSize) throws Refusal {
    requireWithinLimits(listedSize);
    try (InputStream in = Files.newInputStream(file)) {
      return read(in, (int) listedSize);
    } catch (IOException e) {
      throw Refusal.unreadable(e);
    }
  }

  public static byte[] read(InputStream in) throws Refusal {
    try {
      return read(in, 0);
    } catch (IOException e) {
      throw Refusal.unreadable(e);
    }
  }

  private static byte[] read(InputStream in, int likelySize) throws IOException, Refusal {
    byte[] bytes = new byte[likelySize];
    int length = 0;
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

  private static void requireWithinLimits(long size) throws Refusal {
    if (size > LIMIT) {
      throw new Refusal(Code.TOO_LARGE, "the file is larger than the limit of 1 GiB");
    } else if (size > Heap.forOneFile()) {
      throw Refusal.tooLargeForHeap();
    }
  }
}
