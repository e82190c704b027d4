package org.nightsolve.internal.exec;

import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import org.apache.commons.io.IOUtils;
import org.nightsolve.internal.base.CommandException;
import org.nightsolve.internal.base.ExitCode;
import org.nightsolve.internal.base.Folders;
import org.nightsolve.internal.base.Printable;

/** An engine's private folder, its way to the cache, and its notices. Thread-safe. */
final class WorkFolder {

  private static final String PREFIX = "nightsolve-programs-";
  private static final long MAX_CACHE = 1024 * RunLimits.MIB;
  private static final int PROBE_BYTES = 256 * 1024;

  /** This JVM's folders. To open and close the lock of one would release that lock. */
  private static final Set<Path> OPEN = ConcurrentHashMap.newKeySet();

  final Path folder;
  private final FileChannel lock;
  final Cache cache;
  private final Consumer<String> notices;
  private final Set<String> noticed = ConcurrentHashMap.newKeySet();
  private final AtomicLong folders = new AtomicLong();

  /** Also deletes the folders that killed runs have left in the same parent. */
  WorkFolder(Path parent, Path cacheFolder, Consumer<String> notices) {
    this.notices = notices;
    try {
      folder = Files.createTempDirectory(parent, PREFIX).toRealPath();
      OPEN.add(folder);
      lock = FileChannel.open(Files.createFile(folder.resolve("new")), WRITE);
    } catch (IOException e) {
      throw cannotWrite(parent, e);
    }
    try {
      // It gets its name only once it is held, so a free lock always means a dead owner.
      lock.lock();
      Files.move(folder.resolve("new"), folder.resolve("lock"));
      Folders.list(parent.toRealPath()).forEach(this::deleteIfAbandoned);
    } catch (IOException e) {
      // Where there are no locks, no run can tell whether another has ended.
    }
    // What a cache holds gets run, so one that is not the user's own gives way to a temporary one.
    boolean usable = cacheFolder.isAbsolute() && isOwn(cacheFolder, true);
    cache = new Cache(usable ? cacheFolder : folder.resolve("cache"), MAX_CACHE);
  }

  private boolean isOwn(Path path, boolean makeIfMissing) {
    try {
      if (makeIfMissing) {
        Folders.create(path);
      }
      return Files.getOwner(path).equals(Files.getOwner(folder));
    } catch (IOException e) {
      return false;
    }
  }

  private void deleteIfAbandoned(Path other) {
    boolean named = other.getFileName().toString().startsWith(PREFIX);
    if (named && !OPEN.contains(other) && Folders.isFolder(other) && isOwn(other, false)) {
      try (FileChannel theirs = FileChannel.open(other.resolve("lock"), WRITE)) {
        if (theirs.tryLock() != null) {
          Folders.delete(other);
        }
      } catch (IOException | OverlappingFileLockException e) {
        // Its run is just starting, or another run is deleting it.
      }
    }
  }

  private static CommandException cannotWrite(Path parent, IOException cause) {
    String message = "cannot write in the temporary folder " + parent + ": ";
    return new CommandException(ExitCode.CANNOT_WRITE, message + Printable.reason(cause));
  }

  /** Ends the command if the folder cannot take a small file, as on a full disk. */
  void requireRoom() {
    try {
      Files.delete(Files.write(newFolder().resolve("probe"), new byte[PROBE_BYTES]));
    } catch (IOException e) {
      throw cannotWrite(folder.resolveSibling(""), e);
    }
  }

  Path newFolder() throws IOException {
    return Files.createDirectory(folder.resolve(String.valueOf(folders.incrementAndGet())));
  }

  void keep(String key, Path built) {
    try {
      cache.keep(key, built);
    } catch (IOException e) {
      notice("builds cannot be kept for the next run: " + Printable.reason(e));
    }
  }

  void delete(Path part) {
    try {
      Folders.delete(part);
    } catch (IOException e) {
      notice("cannot delete all of " + part + ": " + Printable.reason(e));
    }
  }

  void close() {
    // NFS keeps a deleted file that is still open, and so its folder.
    IOUtils.closeQuietly(lock);
    delete(folder);
    OPEN.remove(folder);
  }

  /** Tells the user, unless that was done before. */
  void notice(String text) {
    if (noticed.add(text)) {
      notices.accept(text);
    }
  }
}
