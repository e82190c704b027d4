package org.nightsolve.internal.files;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.util.Collections;
import java.util.List;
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
   * Names that are not UTF-8 are most likely from a Korean Windows. It is looked up only if there
   * is one.
   */
  public static final String USUAL_NAMES = "x-windows-949";

  private static final List<String> EXTENSIONS =
      List.of(".zip", ".kpp", ".tar", ".tar.gz", ".tgz", ".tar.xz", ".txz", ".tar.bz2");

  /**
   * Small archives share a scratch file up to this size, so that thousands need few descriptors.
   */
  private static final long MAX_SHARED_BYTES = 64L << 20;

  /** Held weakly: the JDK closes a file, and so frees its space, once no entry refers to it. */
  private final Set<Scratch> scratchFiles = Collections.newSetFromMap(new WeakHashMap<>());

  private @Nullable Scratch current;

  private final long maxUnpackedBytes;
  private final String names;
  private long unpackedBytes;

  public Archives() {
    this(Long.MAX_VALUE, USUAL_NAMES);
  }

  /**
   * Refuses an archive that would bring the scratch files past so many bytes in all.
   *
   * @param names the charset of the names that are not UTF-8
   */
  public Archives(long maxUnpackedBytes, String names) {
    this.maxUnpackedBytes = maxUnpackedBytes;
    this.names = names;
  }

  public static boolean isArchive(String name) {
    return !extension(name).isEmpty();
  }

  /** The name without the extension of an archive, if it has one. */
  public static String stem(String name) {
    return name.substring(0, name.length() - extension(name).length());
  }

  private static String extension(String name) {
    for (String extension : EXTENSIONS) {
      if (FileNames.endsWith(name, extension)) {
        return extension;
      }
    }
    return "";
  }

  /**
   * Reads the list of an entry that {@link Entry#isArchive is an archive}, and gives it as a folder
   * of the same name and path.
   *
   * @throws BadArchiveException if it is damaged, encrypted or past the limits; the streams of its
   *     entries throw the same where their bytes are damaged
   */
  public synchronized Entry open(Entry archive) throws IOException {
    if (archive.failure() != null) {
      throw archive.failure();
    }
    if (current != null && current.file.size() > MAX_SHARED_BYTES) {
      current = null;
    }
    long kept = current == null ? 0 : current.file.size();
    try {
      return ArchiveEntry.top(archive, list(archive), names);
    } catch (IOException e) {
      // A refused archive must not take the room of those after it.
      if (current != null) {
        current.file.truncate(kept);
      }
      throw e;
    }
  }

  private Member list(Entry archive) throws IOException {
    try {
      return switch (extension(archive.name())) {
        case ".zip", ".kpp" -> listZip(archive.content());
        default -> TarReader.read(archive.content(), this);
      };
    } catch (OutOfMemoryError e) {
      throw new BadArchiveException("the archive's list of entries " + Heap.advice());
    }
  }

  private Member listZip(Content zip) throws IOException {
    if (zip instanceof Content.OnDisk disk) {
      try (FileChannel file = FileChannel.open(disk.file())) {
        return ZipReader.read(file, Region.of(disk));
      }
    }
    spend(zip.size());
    // The library needs the zip as a file of its own, so a temporary copy is listed.
    Scratch alone = new Scratch();
    try (FileChannel file = alone.file;
        InputStream in = zip.open()) {
      return ZipReader.read(file, unpack(alone.append(in).open()));
    }
  }

  /** Counts bytes that are about to be unpacked against the limit. */
  void spend(long bytes) throws BadArchiveException {
    if (bytes > maxUnpackedBytes - unpackedBytes) {
      throw new BadArchiveException(
          "the archive unpacks to more than the limit of " + (maxUnpackedBytes >> 20) + " MiB");
    }
    unpackedBytes += bytes;
  }

  Region unpack(InputStream in) throws IOException {
    if (current == null) {
      current = new Scratch();
      scratchFiles.add(current);
    }
    return current.append(in);
  }

  @Override
  public synchronized void close() {
    try {
      for (Scratch scratch : scratchFiles) {
        scratch.file.close();
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    scratchFiles.clear();
    current = null;
  }
}
