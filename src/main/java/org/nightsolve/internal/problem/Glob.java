package org.nightsolve.internal.problem;

import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;

/**
 * A pattern of {@code submissions.yaml}: {@code *} within a name, and braces for choices. Matching
 * keeps the set of places in the path that the pattern so far can reach, so it takes at most their
 * lengths' product, where a regular expression could backtrack for ever.
 */
public final class Glob {
  private final String text;
  private final String pattern;

  /** Of an open brace: the places before it, and those that its earlier choices reach. */
  private record Choices(BitSet start, BitSet reached) {}

  private Glob(String text) {
    this.text = text;
    // No name in a package has a space, so those around a choice are layout.
    this.pattern = text.replaceAll("(?<=[{},]) +| (?= *+[{},])", "").replaceFirst("/$", "");
  }

  /** Throws an {@link IllegalArgumentException} whose message follows the pattern in a sentence. */
  public static Glob of(String text) {
    if (text.contains("**") || text.contains("[")) {
      throw new IllegalArgumentException(
          "is not a pattern of the format, which has neither ** nor [...]");
    }
    int depth = 0;
    for (int i = 0; i < text.length() && depth >= 0; i++) {
      depth += text.charAt(i) == '{' ? 1 : text.charAt(i) == '}' ? -1 : 0;
    }
    if (depth != 0) {
      throw new IllegalArgumentException("has braces that do not match");
    }
    return new Glob(text);
  }

  public boolean matches(String path) {
    return ends(path).get(path.length());
  }

  /** Whether it matches the path or a folder above it. */
  public boolean covers(String path) {
    return ends(path).stream().anyMatch(end -> end == path.length() || path.charAt(end) == '/');
  }

  /** The lengths of the path's beginnings that it matches. */
  private BitSet ends(String path) {
    Deque<Choices> open = new ArrayDeque<>();
    BitSet places = BitSet.valueOf(new long[] {1});
    for (char next : ("{" + pattern + "}").toCharArray()) {
      switch (next) {
        case '{' -> open.push(new Choices((BitSet) places.clone(), new BitSet()));
        case ',' -> {
          open.getFirst().reached.or(places);
          places = (BitSet) open.getFirst().start.clone();
        }
        case '}' -> places.or(open.pop().reached);
        default -> places = after(next, places, path);
      }
    }
    return places;
  }

  private static BitSet after(char next, BitSet before, String path) {
    BitSet after = next == '*' ? before : new BitSet();
    for (int at = before.nextSetBit(0);
        at >= 0 && at < path.length();
        at = before.nextSetBit(at + 1)) {
      if (next == '*' ? path.charAt(at) != '/' : path.charAt(at) == next) {
        after.set(at + 1);
      }
    }
    return after;
  }

  @Override
  public String toString() {
    return text;
  }
}
