package org.nightsolve.internal.changes;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.base.PathParts;
import org.nightsolve.internal.row.TestFolder;

/**
 * Finds the folders most of whose tests have become copies of one, as a broken generator leaves
 * them. It holds sixteen bytes for each test of the folders around the present path.
 */
final class Copies {
  private static final String ADVICE =
      "Check what wrote these tests, and restore them; they pass, but test one thing.";

  private final Teller story;
  private final Deque<Open> open = new ArrayDeque<>();

  private static final class Open {
    final String prefix;
    final TestFolder folder;
    final LongMultiset before = new LongMultiset();
    final LongMultiset now = new LongMultiset();
    boolean changed;

    Open(String prefix, TestFolder folder) {
      this.prefix = prefix;
      this.folder = folder;
    }
  }

  Copies(Teller story) {
    this.story = story;
  }

  /** Takes the hashes of a test in the previous run and in this one. Paths come in their order. */
  void add(String path, TestFolder folder, @Nullable String before, String now) throws IOException {
    while (!open.isEmpty() && !path.startsWith(open.peek().prefix)) {
      close(open.pop());
    }
    if (open.isEmpty() || path.indexOf('/', open.peek().prefix.length()) >= 0) {
      open.push(new Open(PathParts.folder(path), folder));
    }
    Open tests = open.getFirst();
    tests.now.add(start(now));
    tests.changed |= !now.equals(before);
    if (before != null) {
      tests.before.add(start(before));
    }
  }

  void finish() throws IOException {
    while (!open.isEmpty()) {
      close(open.pop());
    }
  }

  private void close(Open tests) throws IOException {
    if (tests.changed
        && !tests.before.isEmpty()
        && tests.now.hasMajority()
        && !tests.before.hasMajority()) {
      story.tell(
          Topic.NOTICE,
          new Todo(
              tests.folder.owner(),
              tests.folder.path(),
              "copies",
              tests.prefix.isEmpty() ? "./" : tests.prefix,
              "most of its tests have become copies of one",
              null,
              ADVICE));
    }
  }

  /** The first characters of a hash, mixed into a number. */
  private static long start(String sha256) {
    long mixed = 0;
    for (int i = 0; i < Math.min(16, sha256.length()); i++) {
      mixed = 131 * mixed + sha256.charAt(i);
    }
    return mixed;
  }
}
