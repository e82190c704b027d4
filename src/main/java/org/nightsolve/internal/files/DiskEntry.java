package org.nightsolve.internal.files;

import java.io.IOException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.base.Content;

/** An entry of a real folder. A million of these may be held at once, so a plain file is small. */
public final class DiskEntry extends Entry {
  /**
   * What only folders, inputs, odd names and failures need.
   *
   * @param identity null for anything but a folder
   */
  private record Details(
      Path file,
      String path,
      @Nullable Object identity,
      @Nullable IOException failure,
      boolean isInput,
      Boundary boundary) {}

  private final long size;
  private @Nullable Details details;
  private boolean isLink;

  private DiskEntry(@Nullable Entry parent, String name, long size) {
    super(parent, name);
    this.size = size;
  }

  /** A folder outside any inputs, from which reported paths start. */
  public static Entry root(Path folder) {
    return root(folder, false, Boundary.NOTHING);
  }

  static Entry root(Path folder, boolean isInput, Boundary boundary) {
    DiskEntry root = (DiskEntry) of(null, folder, isInput).orElseThrow();
    return root.detailed(isInput, boundary);
  }

  /** Empty for what is neither a regular file nor a folder. */
  public static Optional<Entry> of(@Nullable Entry parent, Path file, boolean isInput) {
    String name = file.getFileName() == null ? "" : RawName.shown(RawName.of(file));
    return Optional.ofNullable(examine(parent, file, name, false, isInput));
  }

  /** {@code plain} tells that the file can be found again by its name. */
  private static @Nullable DiskEntry examine(
      @Nullable Entry parent, Path file, String name, boolean plain, boolean isInput) {
    long size = 0;
    Object identity = null;
    IOException failure = null;
    boolean isLink = false;
    try {
      BasicFileAttributes attributes =
          Files.readAttributes(file, BasicFileAttributes.class, LinkOption.NOFOLLOW_LINKS);
      isLink = attributes.isSymbolicLink();
      attributes = isLink ? Files.readAttributes(file, BasicFileAttributes.class) : attributes;
      if (attributes.isOther()) {
        return null;
      } else if (attributes.isDirectory()) {
        identity = attributes.fileKey() == null ? file.toRealPath() : attributes.fileKey();
      } else {
        size = attributes.size();
      }
    } catch (IOException e) {
      failure = e;
    }
    DiskEntry entry = new DiskEntry(parent, name, size);
    entry.isLink = isLink;
    if (!plain || identity != null || failure != null) {
      entry.details =
          new Details(
              file,
              entry.path(),
              identity,
              failure,
              isInput,
              parent == null ? Boundary.NOTHING : parent.boundary());
    }
    return entry;
  }

  /** The same entry, for one that the user gave. */
  Entry asInput() {
    return detailed(true, boundary());
  }

  private Entry detailed(boolean isInput, Boundary boundary) {
    DiskEntry copy = new DiskEntry(parent(), name(), size);
    copy.isLink = isLink;
    copy.details =
        new Details(file(), path(), isFolder() ? identity() : null, failure(), isInput, boundary);
    return copy;
  }

  @Override
  public Boundary boundary() {
    return details != null ? details.boundary() : super.boundary();
  }

  @Override
  public boolean isOutwardLink() {
    return isLink && !boundary().holds(file());
  }

  @Override
  List<Entry> list() throws IOException {
    List<Entry> entries = new ArrayList<>();
    Map<String, Path> oddlyNamed = new HashMap<>();
    try (DirectoryStream<Path> files = Files.newDirectoryStream(file())) {
      for (Path file : files) {
        String name = file.getFileName().toString();
        if (name.indexOf('\uFFFD') >= 0 || name.indexOf('%') >= 0) {
          oddlyNamed.put(RawName.of(file), file);
        } else {
          add(entries, file, name, true);
        }
      }
    } catch (DirectoryIteratorException e) {
      throw e.getCause();
    }
    RawName.showApart(oddlyNamed, (name, file) -> add(entries, file, name, false));
    return entries;
  }

  private void add(List<Entry> entries, Path file, String name, boolean plain) {
    Entry entry = examine(this, file, name, plain, false);
    if (entry != null) {
      entries.add(entry);
    }
  }

  @Override
  public Optional<Entry> child(String name) {
    Path file = file().resolve(name);
    return Files.exists(file, LinkOption.NOFOLLOW_LINKS)
        ? Optional.ofNullable(examine(this, file, name, true, false))
        : Optional.empty();
  }

  @Override
  public String path() {
    return details == null ? super.path() : details.path();
  }

  @Override
  public boolean isFolder() {
    return details != null && details.identity() != null;
  }

  @Override
  public Content content() {
    return new Content.OnDisk(file(), size);
  }

  @Override
  public Path file() {
    return details != null
        ? details.file()
        : ((DiskEntry) Objects.requireNonNull(parent())).file().resolve(name());
  }

  @Override
  public @Nullable IOException failure() {
    return details == null ? null : details.failure();
  }

  @Override
  public Object identity() {
    return details == null || details.identity() == null ? file() : details.identity();
  }

  @Override
  public boolean isLink() {
    return isLink;
  }

  @Override
  public @Nullable String linkTarget() throws IOException {
    return isLink ? Files.readSymbolicLink(file()).toString() : null;
  }

  @Override
  public boolean liesIn(Entry folder) throws IOException {
    Path outer = folder.file();
    return outer != null && failure() == null && file().toRealPath().startsWith(outer.toRealPath());
  }

  @Override
  public String readableName() {
    return details == null || name().indexOf('%') < 0
        ? name()
        : RawName.readable(RawName.of(file()), Archives.USUAL_NAMES);
  }

  @Override
  public boolean isInput() {
    return details != null && details.isInput();
  }
}
