package org.nightsolve.internal.format.program;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.nightsolve.internal.base.Content;
import org.nightsolve.internal.base.PathParts;
import org.nightsolve.internal.exec.Invocation;
import org.nightsolve.internal.files.Entry;
import org.nightsolve.internal.files.FileNames;

/**
 * Picks the files that a program needs beside its sources: those that a source names, and Java's
 * jars.
 */
final class DataFiles {
  static final int MAX_DATA_BYTES = 4 << 20;
  private static final int MAX_JAR_BYTES = 32 << 20;
  private static final int MAX_FILES = 200;
  private static final Pattern WORD = Pattern.compile("[\\p{L}\\p{N}_.-]+");

  private DataFiles() {}

  /** Adds them to the sources, and returns the paths of those that are too large or too many. */
  static List<String> add(Map<String, Entry> candidates, Map<String, Content> files)
      throws IOException {
    Set<String> words = new HashSet<>();
    for (Content source : candidates.isEmpty() ? List.<Content>of() : files.values()) {
      WORD.matcher(source.start(Integer.MAX_VALUE))
          .results()
          .forEach(word -> words.add(word.group()));
    }
    boolean isJava = files.keySet().stream().anyMatch(name -> FileNames.endsWith(name, ".java"));
    List<String> leftOut = new ArrayList<>();
    long[] room = {MAX_DATA_BYTES, MAX_JAR_BYTES};
    int count = 0;
    for (Map.Entry<String, Entry> candidate : candidates.entrySet()) {
      String name = PathParts.name(candidate.getKey());
      Content content = candidate.getValue().content();
      int kind = isJava && FileNames.endsWith(name, ".jar") ? 1 : 0;
      if (kind == 0 && !isNamed(name, words)) {
        continue;
      } else if (content.size() > room[kind] || ++count > MAX_FILES) {
        leftOut.add(candidate.getKey());
        continue;
      }
      try (InputStream in = content.open()) {
        Content copy = Content.of(in.readNBytes((int) room[kind]));
        room[kind] -= copy.size();
        files.put(
            candidate.getKey(), candidate.getValue().isOutwardLink() ? copy.unquotable() : copy);
      }
    }
    return leftOut;
  }

  /**
   * A name without an extension, such as that of a built program, is too often a word of the code.
   * The test takes the place of input.txt.
   */
  private static boolean isNamed(String name, Set<String> words) {
    return name.contains(".")
        && !Invocation.USUAL_INPUT_NAMES.contains(name)
        && words.contains(name.substring(name.lastIndexOf(' ') + 1));
  }
}
