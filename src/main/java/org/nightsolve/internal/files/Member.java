package org.nightsolve.internal.files;

import java.io.IOException;
import java.nio.file.NoSuchFileException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.base.BadArchiveException;
import org.nightsolve.internal.base.Content;
import org.nightsolve.internal.base.Printable;

/** A file, folder or symbolic link in an archive's tree. Names are {@link RawName raw}. */
final class Member {
  /** As many as Linux follows in one path. */
  private static final int MAX_LINKS = 40;

  private static final Content NO_FILE = new Unreadable(new IOException("not a file"));

  final String rawName;
  final Content content;

  /** What a symbolic link holds, or null for a file or a folder. */
  final @Nullable String link;

  private final @Nullable Member parent;
  private final @Nullable Map<String, Member> children;

  private Member(
      @Nullable Member parent,
      String rawName,
      Content content,
      @Nullable Map<String, Member> children,
      @Nullable String link) {
    this.parent = parent;
    this.rawName = rawName;
    this.content = content;
    this.children = children;
    this.link = link;
  }

  static Member folder(@Nullable Member parent, String rawName) {
    return new Member(parent, rawName, NO_FILE, new HashMap<>(), null);
  }

  static Member file(@Nullable Member parent, String rawName, Content content) {
    return new Member(parent, rawName, content, null, null);
  }

  static Member link(Member parent, String rawName, String target) {
    return new Member(parent, rawName, NO_FILE, null, target);
  }

  boolean isFolder() {
    return children != null;
  }

  Map<String, Member> children() {
    return children == null ? Map.of() : children;
  }

  boolean liesIn(Member folder) {
    Member above = this;
    while (above != null && !above.equals(folder)) {
      above = above.parent;
    }
    return above != null;
  }

  /** Where a link leads, or the member itself. A broken link leads to an unreadable file. */
  Member followed() {
    try {
      return link == null ? this : Objects.requireNonNull(parent).find(link);
    } catch (IOException e) {
      return file(null, rawName, new Unreadable(e));
    }
  }

  /** Follows a path from this folder as the system would, but never out of the archive. */
  Member find(String path) throws IOException {
    Deque<String> steps = new ArrayDeque<>();
    push(path, steps);
    Member at = this;
    int links = 0;
    while (!steps.isEmpty()) {
      String step = steps.pop();
      Member next = step.equals("..") ? at.parent : at.children().get(step);
      if (step.equals("/") || (next == null && step.equals(".."))) {
        throw new BadArchiveException(
            "the link points outside the archive, to " + Printable.quote(RawName.shown(path)));
      } else if (next == null || links > MAX_LINKS) {
        throw new NoSuchFileException(path);
      } else if (next.link == null) {
        at = next;
      } else {
        links++;
        push(next.link, steps);
      }
    }
    return at;
  }

  private static void push(String path, Deque<String> steps) {
    String[] names = path.split("/", -1);
    for (int i = names.length - 1; i >= 0; i--) {
      if (!names[i].isEmpty() && !names[i].equals(".")) {
        steps.push(names[i]);
      }
    }
    if (path.startsWith("/")) {
      steps.push("/");
    }
  }
}
