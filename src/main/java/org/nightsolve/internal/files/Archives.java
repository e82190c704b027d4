package org.nightsolve.internal.files;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.WeakHashMap;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.base.BadArchiveException;
import org.nightsolve.internal.base.Content;
import org.nightsolve.internal.base.Heap;

/**
 * Opens archives as folders. A zip or a tar is read where it lies, and costs a descriptor only
 * while an entry is being read. A compressed tar, or an archive within another, is unpacked once
 * into a scratch file, so its entries can be read only until this is closed.
 */
public final class Archives implements AutoCloseable {
  /**
   * Small archives share a scratch file up to this size, so that thousands need few descriptors.
   */
  private static final long MAX_SHARED_BYTES = 64L << 20;

  /** Held weakly: the JDK closes a file, and so frees its space, once no entry refers to it. */
  private final Set<Scratch> scratchFiles = Collections.newSetFromMap(new WeakHashMap<>());

  private @Nullable Scratch current;

  private final long maxUnpackedBytes;
  private long unpackedBytes;

  public Archives() {
    this(Long.MAX_VALUE);
  }

  /** Refuses an archive that would bring the scratch files past so many bytes in all. */
  public Archives(long maxUnpackedBytes) {
    this.maxUnpackedBytes = maxUnpackedBytes;
  }

  private enum Format {
    ZIP(".zip"),
    KATTIS_PACKAGE(".kpp"),
    TAR(".tar"),
    TAR_GZ(".tar.gz"),
    TGZ(".tgz");

    private static final List<Format> ALL = List.of(values());

    private final String extension;

    Format(String extension) {
      this.extension = extension;
    }

    static @Nullable Format of(String name) {
      for (Format format : ALL) {
        if (FileNames.endsWith(name, format.extension)) {
          return format;
        }
      }
      return null;
    }
  }

  static boolean isArchive(String name) {
    return Format.of(name) != null;
  }

  /** The name without the extension of an archive, if it has one. */
  public static String stem(String name) {
    Format format = Format.of(name);
    return format == null ? name : name.substring(0, name.length() - format.extension.length());
  }

  /**
   * Reads the list of an entry that {@link Entry#isArchive is an archive}, and gives it as a folder
   * of the same name and path.
   *
   * @throws BadArchiveException if it is damaged, encrypted or past the limits; the streams of its
   *     entries throw the same where their bytes are damaged
   */
  public Entry open(Entry archive) throws IOException {
    if (archive.failure() != null) {
      throw archive.failure();
    }
    try {
      Member top =
          switch (Objects.requireNonNull(Format.of(archive.name()))) {
            case ZIP, KATTIS_PACKAGE -> ZipReader.read(region(archive.content()));
            case TAR -> TarReader.read(region(archive.content()));
            case TAR_GZ, TGZ -> TarReader.readCompressed(archive.content(), this);
          };
      return ArchiveEntry.top(archive, top);
    } catch (OutOfMemoryError e) {
      throw new BadArchiveException("the archive's list of entries " + Heap.advice());
    }
  }

  private Region region(Content content) throws IOException {
    if (content instanceof Content.OnDisk file) {
      return Region.of(file);
    }
    requireRoom(content.size());
    try (InputStream in = content.open()) {
      return unpack(in);
    }
  }

  synchronized void requireRoom(long bytes) throws BadArchiveException {
    if (bytes > maxUnpackedBytes - unpackedBytes) {
      throw new BadArchiveException(
          "the archive unpacks to more than the limit of " + (maxUnpackedBytes >> 20) + " MiB");
    }
  }

  synchronized Region unpack(InputStream in) throws IOException {
    if (current == null || current.size() > MAX_SHARED_BYTES) {
      current = new Scratch();
      scratchFiles.add(current);
    }
    Region region = current.append(in);
    unpackedBytes += region.size();
    return region;
  }

  @Override
  public synchronized void close() {
    try {
      for (Scratch scratch : scratchFiles) {
        scratch.discard();
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    scratchFiles.clear();
    current = null;
  }
}
