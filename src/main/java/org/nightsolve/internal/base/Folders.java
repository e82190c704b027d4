package org.nightsolve.internal.base;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/** Operations on whole folders. None but {@link #create} follows a link. */
public final class Folders {
  private Folders() {}

  /** Makes a folder and those above it. The JDK's own method refuses a link to a folder. */
  public static void create(Path folder) throws IOException {
    // Java has replaced the bytes that it could not read, so this would be another folder.
    if (folder.toAbsolutePath().toString().contains("\uFFFD")) {
      throw new IOException("its path, or the working folder's, is not UTF-8");
    } else if (!Files.isDirectory(folder)) {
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

  /** Copies a folder and all below it. */
  public static void copy(Path path, Path copy) throws IOException {
    Files.copy(path, copy, LinkOption.NOFOLLOW_LINKS);
    if (isFolder(path)) {
      for (Path child : list(path)) {
        copy(child, copy.resolve(child.getFileName()));
      }
    }
  }

  /** Waits until a file, or a folder and all below it, is on the disk. */
  public static void forceWithFiles(Path path) throws IOException {
    if (isFolder(path)) {
      for (Path child : list(path)) {
        forceWithFiles(child);
      }
      force(path);
    } else if (!Files.isSymbolicLink(path)) {
      try (FileChannel channel = FileChannel.open(path, StandardOpenOption.READ)) {
        channel.force(true);
      }
    }
  }

  public static void force(Path folder) {
    try (FileChannel channel = FileChannel.open(folder, StandardOpenOption.READ)) {
      channel.force(true);
    } catch (IOException e) {
      // Some file systems cannot force a folder, and their runs are to be published all the same.
    }
  }

  /** The absolute path, for what is not there yet. */
  public static Path realPath(Path path) {
    try {
      return path.toRealPath();
    } catch (IOException e) {
      return path.toAbsolutePath().normalize();
    }
  }

  /** The deepest folder that is, or holds, each of these absolute ones. */
  public static Path common(List<Path> folders) {
    Path common = folders.get(0);
    for (Path folder : folders) {
      while (!folder.startsWith(common)) {
        common = Objects.requireNonNull(common.getParent());
      }
    }
    return common;
  }
}
