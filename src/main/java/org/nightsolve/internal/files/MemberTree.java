package org.nightsolve.internal.files;

import java.io.IOException;
import java.util.function.BiFunction;
import org.nightsolve.internal.base.BadArchiveException;
import org.nightsolve.internal.base.Content;
import org.nightsolve.internal.base.Printable;
import org.nightsolve.internal.base.Words;

/** Builds an archive's tree from its flat list of {@link RawName raw} paths, within the limits. */
public final class MemberTree {
  public static final int MAX_ENTRIES = 1_000_000;
  static final long MAX_BYTES = 16L << 30;
  static final int MAX_PATH_BYTES = 4096;

  private final Member top = Member.folder(null, "");
  private final boolean laterReplaces;
  private long entries;
  private long folders;
  private long bytes;
  private boolean anyOutside;

  /** {@code laterReplaces} is for a format in which a file is updated by adding it again. */
  MemberTree(boolean laterReplaces) {
    this.laterReplaces = laterReplaces;
  }

  Member top() {
    return top;
  }

  static void requireEntries(long count) throws BadArchiveException {
    if (count > MAX_ENTRIES) {
      throw new BadArchiveException(
          "the archive has more than the limit of " + Words.grouped(MAX_ENTRIES) + " entries");
    }
  }

  static void requireBytes(long size) throws BadArchiveException {
    if (size < 0 || size > MAX_BYTES) {
      throw new BadArchiveException("the archive unpacks to more than the limit of 16 GiB");
    }
  }

  /** Counts an entry of any kind, before it is added. */
  void count(long size) throws BadArchiveException {
    requireEntries(++entries);
    requireBytes(size);
    bytes += size;
    requireBytes(bytes);
  }

  void addFolder(String path) throws BadArchiveException {
    // Dropbox lists the top folder itself, as "/".
    if (!path.equals("/") && isInside(path)) {
      folder(path);
    }
  }

  void addFile(String path, Content content) throws BadArchiveException {
    add(path, (folder, name) -> Member.file(folder, name, content));
  }

  void addLink(String path, String target) throws BadArchiveException {
    requireShort(target);
    add(path, (folder, name) -> Member.link(folder, name, target));
  }

  /** A second name for an earlier file, whose path is given from the top. */
  void addHardLink(String path, String target) throws BadArchiveException {
    requireShort(target);
    Member original;
    try {
      original = top.find(target);
    } catch (IOException e) {
      addFile(path, new Unreadable(e));
      return;
    }
    bytes += original.content.size();
    requireBytes(bytes);
    addFile(path, original.content);
  }

  private void add(String path, BiFunction<Member, String, Member> maker)
      throws BadArchiveException {
    if (!isInside(path)) {
      return;
    }
    int start = path.lastIndexOf('/') + 1;
    Member folder = folder(path.substring(0, start));
    String name = path.substring(start);
    Member earlier = folder.children().put(name, maker.apply(folder, name));
    if (name.isEmpty() || name.equals(".")) {
      throw BadArchiveException.damaged("a file has no name");
    } else if (earlier != null && (earlier.isFolder() || !laterReplaces)) {
      throw twice(path);
    }
  }

  private Member folder(String path) throws BadArchiveException {
    Member folder = top;
    for (String name : path.split("/", -1)) {
      if (name.isEmpty() || name.equals(".")) {
        continue;
      }
      Member next = folder.children().get(name);
      if (next == null) {
        requireEntries(++folders);
        next = Member.folder(folder, name);
        folder.children().put(name, next);
      } else if (!next.isFolder()) {
        throw twice(path);
      }
      folder = next;
    }
    return folder;
  }

  /** The first entry that is not inside becomes an unreadable file at the top, to be reported. */
  private boolean isInside(String path) throws BadArchiveException {
    requireShort(path);
    boolean outside =
        path.startsWith("/")
            || path.startsWith(":/", 1)
            || (path.contains("..") && ("/" + path + "/").contains("/../"));
    if (outside && !anyOutside) {
      anyOutside = true;
      String name = path.replace("..", "%2E%2E").replace("/", "%2F").replaceFirst("^\\.", "%2E");
      String entry = "the entry " + Printable.quote(RawName.shown(path));
      IOException cause =
          new BadArchiveException(entry + " points outside the archive; no such entry is read");
      top.children().put(name, Member.file(top, name, new Unreadable(cause)));
    }
    return !outside;
  }

  private static void requireShort(String path) throws BadArchiveException {
    if (path.length() > MAX_PATH_BYTES || path.indexOf('\0') >= 0) {
      String fault = " is over " + Words.grouped(MAX_PATH_BYTES) + " bytes long, or holds a NUL";
      throw BadArchiveException.damaged("the path " + Printable.quote(RawName.shown(path)) + fault);
    }
  }

  private static BadArchiveException twice(String path) {
    return BadArchiveException.damaged(
        "two entries take the place of " + Printable.escape(RawName.shown(path)));
  }
}
