package org.nightsolve.internal.base;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.HashSet;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.io.function.IOConsumer;

/** Creates a text file among users' own: whole or not at all, and never over another. */
public final class WholeFile {

  private static final AtomicLong SERIAL = new AtomicLong();

  /** The files being written, which must not stay behind when a signal ends the process. */
  private static final Set<Path> PARTIAL = new HashSet<>();

  private static final Pattern PARTIAL_NAME = Pattern.compile("\\.nightsolve-(\\d{1,18})-\\d+");
  private static final Set<Path> CLEARED = ConcurrentHashMap.newKeySet();

  private static boolean hooked;
  private static boolean ending;

  private WholeFile() {}

  public static void create(Path file, IOConsumer<Writer> content) throws IOException {
    Path partial = partialBeside(file);
    Writer writer = begin(partial);
    try {
      try (Writer out = writer) {
        content.accept(out);
      }
      name(partial, file);
    } finally {
      end(partial);
    }
  }

  /**
   * A hidden name under which to write something that is to become this file or folder. It first
   * clears what killed processes left there.
   */
  public static Path partialBeside(Path file) throws IOException {
    Path folder = file.toAbsolutePath().resolveSibling("");
    if (CLEARED.add(folder)) {
      Folders.list(folder).forEach(WholeFile::deleteIfAbandoned);
    }
    return file.resolveSibling(
        ".nightsolve-" + ProcessHandle.current().pid() + "-" + SERIAL.incrementAndGet());
  }

  /** Deletes it if it has such a name, and its process has ended. */
  public static void deleteIfAbandoned(Path file) {
    Matcher name = PARTIAL_NAME.matcher(file.getFileName().toString());
    try {
      if (name.matches() && ProcessHandle.of(Long.parseLong(name.group(1))).isEmpty()) {
        Folders.delete(file);
      }
    } catch (IOException e) {
      // It is another user's, or another process is clearing it too.
    }
  }

  /** A hard link fails if the name is taken, whereas checking and then renaming would race. */
  private static void name(Path partial, Path file) throws IOException {
    try {
      Files.createLink(file, partial);
    } catch (FileAlreadyExistsException e) {
      throw e;
    } catch (FileSystemException | UnsupportedOperationException noHardLinks) {
      // Only one maker can create the file, so the rename replaces nothing but our own.
      synchronized (WholeFile.class) {
        requireRunning();
        Files.createFile(file);
        try {
          Files.move(partial, file, StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException e) {
          Files.delete(file);
          throw e;
        }
      }
    }
  }

  private static synchronized Writer begin(Path partial) throws IOException {
    if (!hooked) {
      hooked = true;
      try {
        Runtime.getRuntime()
            .addShutdownHook(new Thread(WholeFile::clear, "nightsolve-partial-files"));
      } catch (IllegalStateException alreadyEnding) {
        ending = true;
      }
    }
    requireRunning();
    Writer out = Files.newBufferedWriter(partial, StandardOpenOption.CREATE_NEW);
    PARTIAL.add(partial);
    return out;
  }

  private static void requireRunning() throws InterruptedIOException {
    if (ending) {
      throw new InterruptedIOException("interrupted");
    }
  }

  private static void end(Path partial) throws IOException {
    Files.deleteIfExists(partial);
    synchronized (WholeFile.class) {
      PARTIAL.remove(partial);
    }
  }

  private static synchronized void clear() {
    ending = true;
    try {
      for (Path partial : PARTIAL) {
        Files.deleteIfExists(partial);
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
