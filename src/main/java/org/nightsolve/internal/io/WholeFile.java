package org.nightsolve.internal.io;

import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.concurrent.atomic.AtomicLong;

/** Creates a text file among users' own: whole or not at all, and never over another. */
public final class WholeFile {
  /** Writes the text. */
  public interface Text {
    void writeTo(Writer out) throws IOException;
  }

  private static final AtomicLong SERIAL = new AtomicLong();

  private WholeFile() {}

  public static void create(Path file, Text content) throws IOException {
    Path partial =
        file.resolveSibling(
            ".nightsolve-" + ProcessHandle.current().pid() + "-" + SERIAL.incrementAndGet());
    try {
      try (Writer out = Files.newBufferedWriter(partial, StandardOpenOption.CREATE_NEW)) {
        content.writeTo(out);
      }
      Files.move(partial, file);
    } catch (IOException e) {
      Files.deleteIfExists(partial);
      throw e;
    }
  }
}
