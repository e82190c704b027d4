package org.nightsolve.internal.job.folders;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.nightsolve.internal.base.Words;

/**
 * Gathers what the walk has to say of closed archives, and of answer files that are not compared.
 * Thread-safe.
 */
final class FolderNotes {
  private static final int MAX_NAMED = 3;
  private static final int MAX_HINTS = 20;

  private final List<String> firstArchives = new ArrayList<>();
  private final Map<String, String> advice = new LinkedHashMap<>();
  private long archives;

  synchronized void closedArchive(String path) {
    if (archives++ < MAX_NAMED) {
      firstArchives.add(path);
    }
  }

  synchronized void advice(String folder, String text) {
    if (advice.size() < MAX_HINTS) {
      advice.putIfAbsent(folder, text);
    }
  }

  /** By folder. */
  synchronized Map<String, String> advice() {
    return new LinkedHashMap<>(advice);
  }

  synchronized Optional<String> archives() {
    return archives == 0
        ? Optional.empty()
        : Optional.of(
            Words.count(archives, "archive")
                + (archives == 1 ? " was" : " were")
                + " not opened ("
                + String.join(", ", firstArchives)
                + (archives > MAX_NAMED ? ", ..." : "")
                + "); --archives reads "
                + (archives == 1 ? "it" : "them"));
  }
}
