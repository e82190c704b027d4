package org.nightsolve.internal.exec;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import org.nightsolve.internal.base.CommandException;
import org.nightsolve.internal.base.ExitCode;
import org.nightsolve.internal.base.Folders;
import org.nightsolve.internal.base.Printable;

/** An engine's private folder, its way to the cache, and its notices. Thread-safe. */
final class WorkFolder {

  private final Path folder;
  private final Lazy<Cache> cache;
  private volatile Consumer<String> notices;
  private final Set<String> noticed = ConcurrentHashMap.newKeySet();
  private final AtomicLong folders = new AtomicLong();

  WorkFolder(Path cacheFolder, Consumer<String> notices) {
    this.notices = notices;
    Path parent = Path.of(System.getProperty("java.io.tmpdir"));
    try {
      folder = Files.createTempDirectory(parent, "nightsolve-programs-").toRealPath();
    } catch (IOException e) {
      throw new CommandException(
          ExitCode.CANNOT_WRITE, "cannot make a folder in " + parent + ": " + Printable.reason(e));
    }
    cache =
        new Lazy<>(
            () ->
                new Cache(
                    isOwn(cacheFolder) ? cacheFolder : folder.resolve("cache"), Cache.MAX_BYTES));
  }

  /**
   * What a cache holds gets run, so one that is not the user's own gives way to a temporary one.
   */
  private boolean isOwn(Path cacheFolder) {
    try {
      if (cacheFolder.isAbsolute()) {
        Folders.create(cacheFolder);
        return Files.getOwner(cacheFolder).equals(Files.getOwner(folder));
      }
      return false;
    } catch (IOException e) {
      return false;
    }
  }

  Path folder() {
    return folder;
  }

  Path newFolder() throws IOException {
    return Files.createDirectory(folder.resolve(String.valueOf(folders.incrementAndGet())));
  }

  /** See {@link Cache#fetch}. */
  boolean fetch(String key, Path into) throws IOException {
    return cache.get().fetch(key, into);
  }

  void keep(String key, Path built) {
    try {
      cache.get().keep(key, built);
    } catch (IOException e) {
      notice("builds cannot be kept for the next run: " + Printable.reason(e));
    }
  }

  void delete(Path part) {
    try {
      Folders.delete(part);
    } catch (IOException e) {
      notice("cannot delete all of " + folder + ": " + Printable.reason(e));
    }
  }

  void noticesTo(Consumer<String> listener) {
    notices = listener;
  }

  /** Tells the user, unless that was done before. */
  void notice(String text) {
    if (noticed.add(text)) {
      notices.accept(text);
    }
  }
}
