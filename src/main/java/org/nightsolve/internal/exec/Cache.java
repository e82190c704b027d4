package org.nightsolve.internal.exec;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import org.nightsolve.internal.base.Folders;

/**
 * Builds that are kept between runs, a folder for each key. An entry appears and goes by one
 * rename, and is copied out before use, so any number of processes can share the cache.
 */
final class Cache {

  static final long MAX_BYTES = 512 * RunLimits.MIB;

  private static final String UNFINISHED = "unfinished-";
  private static final Duration ABANDONED_AFTER = Duration.ofDays(1);
  private static final int BLOCK_BYTES = 4096;

  private final Path folder;
  private final long maxBytes;

  /** Since the last pruning. It starts high, so that a command's first build prunes. */
  private long added;

  Cache(Path folder, long maxBytes) {
    this.folder = folder;
    this.maxBytes = maxBytes;
    this.added = maxBytes;
  }

  /** The folder that the launcher chose, or else the usual one. */
  static Path usualFolder() {
    String chosen = System.getProperty("nightsolve.cache", "");
    String base = Objects.requireNonNullElse(System.getenv("XDG_CACHE_HOME"), "");
    if (chosen.isEmpty()) {
      chosen = (base.isEmpty() ? Toolchain.home() + "/.cache" : base) + "/nightsolve";
    }
    return Path.of(chosen, "builds");
  }

  /** Copies an entry's files into an empty folder. False, leaving it empty, if there is none. */
  boolean fetch(String key, Path into) throws IOException {
    Path entry = folder.resolve(key);
    if (!Files.isDirectory(entry)) {
      return false;
    }
    try {
      copyFiles(entry, into);
      // This fails if the entry was pruned meanwhile, and the copy may then lack files.
      Files.setLastModifiedTime(entry, FileTime.from(Instant.now()));
      return true;
    } catch (IOException e) {
      for (Path partial : Folders.list(into)) {
        Folders.delete(partial);
      }
      return false;
    }
  }

  void keep(String key, Path built) throws IOException {
    long size = size(built);
    if (size > maxBytes / 8) {
      return;
    }
    Folders.create(folder);
    Path partial = Files.createTempDirectory(folder, UNFINISHED);
    try {
      copyFiles(built, partial);
      // After a power cut an entry could otherwise be there with empty files, and be run for good.
      Folders.forceWithFiles(partial);
      Files.move(partial, folder.resolve(key), StandardCopyOption.ATOMIC_MOVE);
    } catch (IOException e) {
      Folders.delete(partial);
      if (!Files.isDirectory(folder.resolve(key))) {
        throw e;
      }
    }
    pruneAfterAdding(size);
  }

  /** Keeps the most recently used entries, with room for what is added until the next pruning. */
  private synchronized void pruneAfterAdding(long size) throws IOException {
    added += size;
    if (added < maxBytes / 8) {
      return;
    }
    added = 0;
    Map<Path, Long> used = new HashMap<>();
    Folders.list(folder).forEach(entry -> used.put(entry, entry.toFile().lastModified()));
    List<Map.Entry<Path, Long>> entries = new ArrayList<>(used.entrySet());
    entries.sort(Map.Entry.<Path, Long>comparingByValue().reversed());
    long abandoned = Instant.now().minus(ABANDONED_AFTER).toEpochMilli();
    long total = 0;
    for (Map.Entry<Path, Long> entry : entries) {
      Path path = entry.getKey();
      try {
        if (path.getFileName().toString().startsWith(UNFINISHED)) {
          if (entry.getValue() < abandoned) {
            Folders.delete(path);
          }
          continue;
        }
        total += size(path);
        if (total > maxBytes - maxBytes / 8) {
          Folders.delete(Files.move(path, folder.resolve(UNFINISHED + UUID.randomUUID())));
        }
      } catch (NoSuchFileException e) {
        // Another process pruned it first.
      }
    }
  }

  private static long size(Path path) throws IOException {
    long size = BLOCK_BYTES;
    if (Folders.isFolder(path)) {
      for (Path child : Folders.list(path)) {
        size += size(child);
      }
    } else if (!Files.isSymbolicLink(path)) {
      size += Files.size(path);
    }
    return size;
  }

  /** A link that a build made stays a link, and is never followed outside the sandbox. */
  private static void copyFiles(Path from, Path to) throws IOException {
    for (Path child : Folders.list(from)) {
      Folders.copy(child, to.resolve(child.getFileName()));
    }
  }
}
