package org.nightsolve.internal.exec;

import static org.apache.commons.lang3.StringUtils.defaultIfEmpty;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.ThreadLocalRandom;
import org.apache.commons.io.file.Counters;
import org.apache.commons.io.file.PathUtils;
import org.nightsolve.internal.base.Content;
import org.nightsolve.internal.base.Folders;
import org.nightsolve.internal.base.Sha256;

/**
 * Builds that are kept between runs, a folder for each key. An entry is copied out and checked
 * against its digest, so one that is damaged, or that another process is deleting, is only a miss.
 */
final class Cache {

  private static final int BLOCK_BYTES = 4096;

  private final Path folder;
  private final long maxBytes;

  /**
   * Since the last pruning. It starts at random, so that many short commands prune as often as one
   * long one.
   */
  private long added;

  Cache(Path folder, long maxBytes) {
    this.folder = folder;
    this.maxBytes = maxBytes;
    this.added = ThreadLocalRandom.current().nextLong(maxBytes / 8);
  }

  /** The folder that the launcher chose, or else the usual one. */
  static Path usualFolder() {
    String base = defaultIfEmpty(System.getenv("XDG_CACHE_HOME"), Toolchain.home() + "/.cache");
    String chosen = defaultIfEmpty(System.getProperty("nightsolve.cache"), base + "/nightsolve");
    return Path.of(chosen, "builds");
  }

  /** Copies an entry's files into an empty folder. False, leaving it empty, if there is none. */
  boolean fetch(String key, Path into) throws IOException {
    Path entry = folder.resolve(key);
    try {
      Files.setLastModifiedTime(entry, FileTime.from(Instant.now()));
      Files.delete(into);
      Folders.copy(entry.resolve("files"), into);
      if (digest(into).equals(Files.readString(entry.resolve("digest")))) {
        return true;
      }
    } catch (IOException e) {
      // The caller builds it again, which names any lasting fault.
    }
    Folders.delete(into);
    Files.createDirectory(into);
    return false;
  }

  void keep(String key, Path built) throws IOException {
    long size = size(built);
    if (size > maxBytes / 4) {
      return;
    }
    Folders.create(folder);
    Path partial = Files.createTempDirectory(folder, "unfinished-");
    try {
      Folders.copy(built, partial.resolve("files"));
      Files.writeString(partial.resolve("digest"), digest(built));
      Folders.delete(folder.resolve(key));
      Files.move(partial, folder.resolve(key), StandardCopyOption.ATOMIC_MOVE);
    } catch (IOException e) {
      Folders.delete(partial);
      // Another process may have kept the same build first.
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
    Map<Path, Long> ages = new HashMap<>();
    Folders.list(folder).forEach(entry -> ages.put(entry, -entry.toFile().lastModified()));
    long total = 0;
    for (Path entry : ages.keySet().stream().sorted(Comparator.comparing(ages::get)).toList()) {
      try {
        total += size(entry);
        if (total > maxBytes - maxBytes / 8) {
          Folders.delete(entry);
        }
      } catch (NoSuchFileException e) {
        // Another process pruned it first.
      }
    }
  }

  private static long size(Path path) throws IOException {
    Counters.PathCounters counts = PathUtils.countDirectory(path);
    return counts.getByteCounter().get() + BLOCK_BYTES * counts.getFileCounter().get();
  }

  /** A link that a build made is never followed outside the sandbox. */
  private static String digest(Path path) throws IOException {
    if (Files.isSymbolicLink(path)) {
      return Files.readSymbolicLink(path).toString();
    } else if (!Files.isDirectory(path)) {
      return Files.isRegularFile(path)
          ? Sha256.of(Content.of(path)) + Files.isExecutable(path)
          : "";
    }
    Map<Path, String> parts = new TreeMap<>();
    for (Path child : Folders.list(path)) {
      parts.put(child.getFileName(), digest(child));
    }
    return Fingerprint.of(parts);
  }
}
