package org.nightsolve.internal.files;

import java.io.IOException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.base.Content;
import org.nightsolve.internal.base.PathOrder;

/**
 * A file or folder, on disk or in an archive, as it was when it was listed. Links are followed.
 * Entries come from {@link Inputs#entries} and {@link Archives#open}, and any thread may use them.
 */
public abstract sealed class Entry permits DiskEntry, ArchiveEntry {

  private final @Nullable Entry parent;
  private final String name;

  Entry(@Nullable Entry parent, String name) {
    this.parent = parent;
    this.name = name;
  }

  /** Unique in its folder. A byte that is not UTF-8 shows as {@code %XX}. */
  public final String name() {
    return name;
  }

  /** How reports name it. It is empty for the folder that reported paths start from. */
  public String path() {
    if (parent == null) {
      return "";
    }
    String above = parent.path();
    return above.isEmpty() ? name : above + "/" + name;
  }

  /** The folder that it was listed in, or null for the one that reported paths start from. */
  public final @Nullable Entry parent() {
    return parent;
  }

  public abstract boolean isFolder();

  /** See {@link FileNames#isHidden}. */
  public final boolean isHidden() {
    return FileNames.isHidden(name);
  }

  /** Whether it is a file with the name of an archive, for {@link Archives#open}. */
  public final boolean isArchive() {
    return !isFolder() && Archives.isArchive(name);
  }

  /** A file's bytes. Opening them throws the {@link #failure}, if there is one. */
  public abstract Content content();

  /** Where it is on disk, or null inside an archive. Only this opens a name that is not UTF-8. */
  public abstract @Nullable Path file();

  /** Its absolute path, which leads through the archive that it may be in. */
  public final String location() {
    return parent == null || file() != null
        ? String.valueOf(file())
        : parent.location() + "/" + name;
  }

  /** Why it could not be examined, such as a link that leads nowhere. It then counts as a file. */
  public abstract @Nullable IOException failure();

  /** Equal for all the links to one folder, by which a walk can tell that it runs in a circle. */
  public abstract Object identity();

  public abstract boolean isLink();

  /** What it holds, if it is a link. */
  public abstract @Nullable String linkTarget() throws IOException;

  /** That of the inputs among which it was found. */
  public Boundary boundary() {
    return parent == null ? Boundary.NOTHING : parent.boundary();
  }

  /**
   * Whether it is itself a link that leads out of its {@link #boundary}. No link in an archive can.
   */
  public boolean isOutwardLink() {
    return false;
  }

  /** Whether it lies in this folder once all links are followed. False for a broken link. */
  public abstract boolean liesIn(Entry folder) throws IOException;

  /** A folder's files and folders, hidden ones too, in path order. Each call lists it anew. */
  public final List<Entry> children() throws IOException {
    List<Entry> children = list();
    children.sort(Comparator.comparing(Entry::name, PathOrder::compareNames));
    return children;
  }

  /** The file or folder of exactly this name, if this is a folder and has one. */
  public abstract Optional<Entry> child(String name);

  abstract List<Entry> list() throws IOException;

  /** The name as its author wrote it, even in CP949. It need not be unique in its folder. */
  public abstract String readableName();

  /** Whether the user gave it as an input. */
  public abstract boolean isInput();

  @Override
  public final String toString() {
    return path();
  }

  /**
   * What a relative path leads to from this folder.
   *
   * @throws IOException if nothing is there, or if the path is outward
   */
  public final Entry resolve(String path) throws IOException {
    Path folder = file();
    if (folder != null) {
      Path target = folder.resolve(path).toRealPath();
      if (!boundary().holds(target)) {
        throw new IOException("it " + Boundary.LEADS_OUT);
      }
      return DiskEntry.of(
              DiskEntry.root(
                  Objects.requireNonNullElse(target.getParent(), target), false, boundary()),
              target,
              false)
          .orElseThrow(() -> new NoSuchFileException(path));
    }
    Entry at = this;
    for (String step : StringUtils.split(path, '/')) {
      at = step.equals("..") ? at.parent : step.equals(".") ? at : at.child(step).orElse(null);
      if (at == null || at.file() != null) {
        throw new NoSuchFileException(path);
      }
    }
    return at;
  }

  /** What the paths of its children start with. */
  public String prefix() {
    return path().isEmpty() ? "" : path() + "/";
  }

  /** Its path, or a dot for the root. */
  public String shownPath() {
    return path().isEmpty() ? "." : path();
  }
}
