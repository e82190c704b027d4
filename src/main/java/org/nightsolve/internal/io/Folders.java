package org.nightsolve.internal.io;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.stream.Stream;

/** Operations on whole folders. None but {@link #create} follows a link. */
public final class Folders {
  private Folders() {}

  /** Makes a folder and those above it. The JDK's own method refuses a link to a folder. */
  public static void create(Path folder) throws IOException {
    if (!Files.isDirectory(folder)) {
      Files.createDirectories(folder);
    }
  }

  public static List<Path> list(Path folder) throws IOException {
    try (Stream<Path> files = Files.list(folder)) {
      return files.toList();
    } catch (UncheckedIOException e) {
      throw e.getCause();
    }
  }

  public static boolean isFolder(Path path) {
    return Files.isDirectory(path, LinkOption.NOFOLLOW_LINKS);
  }

  public static void delete(Path path) throws IOException {
    if (isFolder(path)) {
      for (Path child : list(path)) {
        delete(child);
      }
    }
    Files.deleteIfExists(path);
  }

  /** Copies a folder of plain files. */
  public static void copy(Path folder, Path copy) throws IOException {
    Files.createDirectory(copy);
    for (Path file : list(folder)) {
      Files.copy(file, copy.resolve(file.getFileName()));
    }
  }

  /** Waits until a folder's files, and its list of them, are on the disk. */
  public static void forceWithFiles(Path folder) throws IOException {
    for (Path file : list(folder)) {
      try (FileChannel channel = FileChannel.open(file, StandardOpenOption.WRITE)) {
        channel.force(true);
      }
    }
    force(folder);
  }

  public static void force(Path folder) {
    try (FileChannel channel = FileChannel.open(folder, StandardOpenOption.READ)) {
      channel.force(true);
    } catch (IOException e) {
      // Some file systems cannot force a folder, and their runs are to be published all the same.
    }
  }
}
