package org.nightsolve.internal.history;

import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.apache.commons.lang3.StringUtils;
import org.nightsolve.internal.base.PathParts;
import org.nightsolve.internal.changes.Topic;

/** Follows a file or a folder through its moves. */
final class Trail {
  private final Set<String> names = new HashSet<>();

  private Trail(String path) {
    names.add(path);
  }

  /** The events under all its names, and which of today's paths are its own. */
  record Found(List<PastEvent> events, Predicate<String> covers) {}

  /** The events come oldest first. */
  static Found of(String path, List<PastEvent> events) {
    BitSet own = new BitSet();
    Trail earlier = new Trail(path);
    Trail later = new Trail(path);
    for (int i = 0; i < events.size(); i++) {
      int fromEnd = events.size() - 1 - i;
      if (earlier.follow(events.get(fromEnd), "moved_to", "moved_from")) {
        own.set(fromEnd);
      }
      if (later.follow(events.get(i), "moved_from", "moved_to")) {
        own.set(i);
      }
    }
    return new Found(own.stream().mapToObj(events::get).toList(), later::covers);
  }

  /** Whether the event is one of its own. A move gives it a further name. */
  private boolean follow(PastEvent event, String knownEnd, String otherEnd) {
    if (event.topic() != Topic.MOVED) {
      return covers(event.path());
    }
    String known = event.get(knownEnd);
    String other = event.get(otherEnd);
    if (covers(known)) {
      names.add(StringUtils.stripEnd(other, "/"));
      return true;
    }
    List<String> inside =
        known.endsWith("/")
            ? names.stream().filter(name -> name.startsWith(known)).toList()
            : List.of();
    inside.forEach(name -> names.add(other + name.substring(known.length())));
    return !inside.isEmpty();
  }

  private boolean covers(String path) {
    return names.contains(path) || (!path.equals(".") && covers(PathParts.parent(path)));
  }
}
