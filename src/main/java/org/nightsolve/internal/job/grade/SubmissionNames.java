package org.nightsolve.internal.job.grade;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.nightsolve.internal.base.Folders;
import org.nightsolve.internal.base.PathOrder;
import org.nightsolve.internal.files.Entry;

/**
 * Gives each submission a name that no other has, with as little of its argument's path as tells
 * whose it is.
 */
final class SubmissionNames {
  /**
   * A submission under its name in its argument, with the folder or archive from which that name
   * starts.
   */
  record Found(Submission submission, Path base) {}

  private SubmissionNames() {}

  /**
   * In path order. A file that two arguments lead to is there once.
   *
   * @param apart whether the arguments lie in different folders, whose names then tell whose they
   *     are
   */
  static List<Submission> of(List<Found> found, boolean apart) {
    Map<String, List<Found>> byName = new TreeMap<>(PathOrder::compare);
    Set<Object> seen = new HashSet<>();
    for (Found one : found) {
      List<String> places = one.submission.files().values().stream().map(Entry::location).toList();
      if (places.isEmpty() || seen.add(places)) {
        byName
            .computeIfAbsent(apart ? "" : one.submission.name(), name -> new ArrayList<>())
            .add(one);
      }
    }
    Map<String, Submission> named = new TreeMap<>(PathOrder::compare);
    for (List<Found> namesakes : byName.values()) {
      Path common = Folders.common(namesakes.stream().map(one -> one.base).toList());
      for (Found one : namesakes) {
        String wanted =
            (common.equals(one.base) ? "" : common.relativize(one.base) + "/")
                + one.submission.name();
        String name = wanted;
        for (int i = 2; named.containsKey(name); i++) {
          name = wanted + " (" + i + ")";
        }
        named.put(name, one.submission.named(name));
      }
    }
    return List.copyOf(named.values());
  }
}
