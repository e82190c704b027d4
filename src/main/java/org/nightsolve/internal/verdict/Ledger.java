package org.nightsolve.internal.verdict;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import com.fasterxml.jackson.jr.ob.JSON;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.function.IOSupplier;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.base.Folders;
import org.nightsolve.internal.base.Installation;
import org.nightsolve.internal.base.Printable;
import org.nightsolve.internal.base.Words;
import org.nightsolve.internal.exec.Fingerprint;

/**
 * The verdicts that were made in an output folder, each under a key that holds all that decided it.
 * Each process appends to a file of its own as it goes, so a killed run loses nothing. An entry
 * that is damaged, or cannot be written, is only a miss. Memory holds where each entry is, and few
 * of the entries. Thread-safe.
 */
public final class Ledger implements Closeable {
  /** Past these, the entries that were used longest ago go. */
  private static final int MAX_ENTRIES = 400_000;

  private static final long MAX_BYTES = 256L << 20;
  private static final int MAX_RECENT = 4096;

  private final @Nullable Path folder;
  private final @Nullable Path ownFolder;
  private final boolean reuses;
  private final Consumer<String> warnings;

  /** By the start of the key, the one that was used last at the end. */
  private final Map<Long, LedgerFile.Place> places = new LinkedHashMap<>(16, 0.75f, true);

  /** What this process recorded last, as a package's runs are asked for again under its limit. */
  private final Map<String, Object> recent = new LinkedHashMap<>();

  private final Set<Long> expiring = new HashSet<>();
  private final Map<String, Object> locks = new ConcurrentHashMap<>();
  private final List<LedgerFile> files = new ArrayList<>();
  private final List<LedgerFile> finished = new ArrayList<>();
  private @Nullable String release;
  private @Nullable LedgerFile own;
  private boolean failed;

  /** A value, and whether an earlier run made it. */
  record Entry<T>(T value, boolean reused) {}

  /**
   * Reads and writes nothing until it is first asked.
   *
   * @param ownFolder where this process records, which for a preview is not the ledger's folder
   * @param reuses whether the entries of earlier runs are handed out
   */
  public Ledger(
      @Nullable Path folder, @Nullable Path ownFolder, boolean reuses, Consumer<String> warnings) {
    this.folder = folder;
    this.ownFolder = ownFolder;
    this.reuses = reuses;
    this.warnings = warnings;
  }

  /**
   * The recorded value if it is usable, and else that of the work, which is recorded. Equal keys
   * wait for each other.
   */
  <T> Entry<T> get(String key, Class<T> type, Predicate<T> usable, IOSupplier<T> work)
      throws IOException {
    Object lock = locks.computeIfAbsent(key, unused -> new Object());
    try {
      synchronized (lock) {
        Entry<T> known = find(key, type);
        if (known != null && usable.test(known.value)) {
          return known;
        }
        T value = work.get();
        put(key, value);
        return new Entry<>(value, false);
      }
    } finally {
      locks.remove(key, lock);
    }
  }

  <T> @Nullable Entry<T> find(String key, Class<T> type) {
    return find(key, type, reuses);
  }

  synchronized <T> @Nullable Entry<T> find(String key, Class<T> type, boolean ofEarlierRuns) {
    if (recent.containsKey(key)) {
      return new Entry<>(type.cast(recent.get(key)), false);
    }
    try {
      String stored = stored(key);
      LedgerFile.Place place = places.get(start(stored));
      String entry =
          place == null || !(ofEarlierRuns || place.file().equals(own)) ? null : place.read();
      return place == null || entry == null || !entry.startsWith(stored)
          ? null
          : new Entry<>(
              JSON.std.beanFrom(type, entry.substring(stored.length()).getBytes(ISO_8859_1)),
              !place.file().equals(own));
    } catch (IOException e) {
      fail("read", e);
      return null;
    }
  }

  synchronized void put(String key, Object value) {
    try {
      if (ownFolder != null) {
        String stored = stored(key);
        if (own == null) {
          own = LedgerFile.create(ownFolder);
          files.add(own);
          finished.add(own);
        }
        add(stored, own.append(stored + " " + new String(JSON.std.asBytes(value), ISO_8859_1)));
        expiring.remove(start(stored));
        recent.put(key, value);
        if (recent.size() > MAX_RECENT) {
          recent.remove(recent.keySet().iterator().next());
        }
      }
    } catch (IOException e) {
      fail("recorded", e);
    }
  }

  /**
   * Has an entry dropped once this run is published. Until then, a run that follows a kill may use
   * it.
   */
  synchronized void expire(String key) {
    expiring.add(start(Fingerprint.of(release, key)));
  }

  synchronized void keep(String key) {
    expiring.remove(start(Fingerprint.of(release, key)));
  }

  /**
   * Joins the files of all finished processes into one. Only a run that holds the output folder's
   * lock, and has been published, calls this.
   */
  public synchronized void compact() {
    places.keySet().removeAll(expiring);
    long excess = places.values().stream().mapToLong(LedgerFile.Place::length).sum() - MAX_BYTES;
    if (folder == null || (expiring.isEmpty() && finished.size() < 2 && excess <= 0)) {
      return;
    }
    try (LedgerFile joined = LedgerFile.create(folder)) {
      for (LedgerFile.Place place : places.values()) {
        String entry = excess > 0 ? null : place.read();
        excess -= place.length();
        if (entry != null) {
          joined.append(entry);
        }
      }
      joined.force();
      for (LedgerFile file : finished) {
        Files.deleteIfExists(file.path());
      }
    } catch (IOException e) {
      fail("recorded", e);
    }
  }

  @Override
  public synchronized void close() {
    files.forEach(IOUtils::closeQuietly);
  }

  /** The key as it is written, which also holds the release. The first call reads the files. */
  private String stored(String key) throws IOException {
    if (release == null) {
      release = Installation.build();
      load();
    }
    return Fingerprint.of(release, key);
  }

  private void load() throws IOException {
    List<Path> paths =
        new ArrayList<>(
            folder != null && Files.isDirectory(folder) ? Folders.list(folder) : List.of());
    paths.sort(Comparator.comparingLong(path -> path.toFile().lastModified()));
    int damaged = 0;
    for (Path path : paths) {
      try {
        LedgerFile file = LedgerFile.open(path);
        files.add(file);
        if (file.isFinished()) {
          finished.add(file);
        }
        damaged += file.forEach(this::add);
      } catch (IOException e) {
        fail("read", e);
      }
    }
    if (damaged > 0 && reuses) {
      warnings.accept(
          folder
              + " has "
              + Words.count(damaged, "damaged line")
              + "; what they recorded is run again");
    }
  }

  private void add(String entry, LedgerFile.Place place) {
    places.put(start(entry), place);
    if (places.size() > MAX_ENTRIES) {
      places.remove(places.keySet().iterator().next());
    }
  }

  private static long start(String stored) {
    return HexFormat.fromHexDigitsToLong(stored, 0, 16);
  }

  /** A file that another run has just joined into its own is no loss. */
  private void fail(String verb, IOException cause) {
    if (!failed && !(cause instanceof NoSuchFileException)) {
      failed = true;
      warnings.accept(
          "verdicts cannot be "
              + verb
              + " in "
              + folder
              + ", so programs may run again: "
              + Printable.reason(cause));
    }
  }
}
