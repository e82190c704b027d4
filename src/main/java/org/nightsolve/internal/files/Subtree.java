package org.nightsolve.internal.files;

import java.io.IOException;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;
import org.nightsolve.internal.base.Words;

/** Collects the files below a folder, on disk or in an archive, such as those of a program. */
public final class Subtree {
  private static final int MAX_DEPTH = 32;

  private final Predicate<Entry> entered;
  private final int maxEntries;
  private final Map<String, Entry> found = new TreeMap<>();
  private int entries;

  /** The folder holds more than was asked for. */
  public static final class TooLarge extends IOException {
    private TooLarge(String reason) {
      super(reason);
    }
  }

  private Subtree(Predicate<Entry> entered, int maxEntries) {
    this.entered = entered;
    this.maxEntries = maxEntries;
  }

  /**
   * The files by their paths from the folder, and the subfolders that were not entered. Hidden
   * names are left out.
   */
  public static Map<String, Entry> of(Entry folder, Predicate<Entry> entered, int maxEntries)
      throws IOException {
    Subtree tree = new Subtree(entered, maxEntries);
    tree.add(folder, "", 0);
    return tree.found;
  }

  private void add(Entry folder, String prefix, int depth) throws IOException {
    if (depth > MAX_DEPTH) {
      throw new TooLarge("its folders are nested more than " + MAX_DEPTH + " deep");
    }
    for (Entry child : folder.children()) {
      if (++entries > maxEntries) {
        throw new TooLarge("it holds more than " + Words.count(maxEntries, "file"));
      }
      if (child.isHidden()) {
        continue;
      }
      if (child.isFolder() && entered.test(child)) {
        add(child, prefix + child.readableName() + "/", depth + 1);
      } else {
        found.put(prefix + child.readableName(), child);
      }
    }
  }
}
