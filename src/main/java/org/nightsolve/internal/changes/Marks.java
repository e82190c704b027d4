package org.nightsolve.internal.changes;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.store.History;
import org.nightsolve.internal.store.Mark;

/** Holds this run's {@link Mark}s against the previous run's. */
final class Marks {
  private final Map<String, Mark> before = new LinkedHashMap<>();
  private final Map<String, Mark> now = new LinkedHashMap<>();

  Marks(History history) {
    history.marks().forEach(mark -> before.put(id(mark), mark));
    // Release 1.1.0 has its tests only in the summary.
    if (history.totals() != null) {
      history
          .totals()
          .tests()
          .forEach(
              (path, sha256) -> {
                Mark test =
                    new Mark(
                        Mark.Kind.TEST,
                        path.toString(),
                        path.toString(),
                        null,
                        String.valueOf(sha256),
                        null);
                before.putIfAbsent(id(test), test);
              });
    }
  }

  /** Adds a mark, and returns the previous run's of that key, if it had one. */
  @Nullable Mark add(Mark mark) {
    now.put(id(mark), mark);
    return before.get(id(mark));
  }

  /** Whether the user is yet to be told of this. They are not told again while it lasts. */
  boolean isNews(String key, String path) {
    Mark mark = new Mark(Mark.Kind.NOTICE, key, path, null, "", null);
    return !now.containsKey(id(mark)) && add(mark) == null;
  }

  /**
   * The earlier marks of a kind that neither are there nor have moved. Those that were not looked
   * for are kept.
   */
  List<Mark> gone(Mark.Kind kind, Predicate<Mark> notLookedFor) {
    Map<String, Integer> arrived = new HashMap<>();
    now.forEach(
        (id, mark) -> {
          if (mark.kind() == kind
              && !(before.containsKey(id) && before.get(id).sha256().equals(mark.sha256()))) {
            arrived.merge(mark.sha256(), 1, Integer::sum);
          }
        });
    List<Mark> gone = new ArrayList<>();
    for (Mark mark : missing(kind)) {
      if (notLookedFor.test(mark)) {
        add(mark);
      } else if (arrived.merge(mark.sha256(), -1, Integer::sum) < 0) {
        gone.add(mark);
      }
    }
    return gone;
  }

  /**
   * The marks for the next run. An absent notice is kept for a while, so that it is not repeated if
   * it returns.
   */
  Collection<Mark> finish(Predicate<String> leftOut, String runId, String forgetBefore) {
    for (Mark mark : missing(Mark.Kind.NOTICE)) {
      String since =
          leftOut.test(mark.path()) ? null : Objects.requireNonNullElse(mark.goneSince(), runId);
      if (since == null || since.compareTo(forgetBefore) >= 0) {
        add(new Mark(mark.kind(), mark.key(), mark.path(), null, "", since));
      }
    }
    return now.values();
  }

  private List<Mark> missing(Mark.Kind kind) {
    return before.values().stream()
        .filter(mark -> mark.kind() == kind && !now.containsKey(id(mark)))
        .toList();
  }

  private static String id(Mark mark) {
    return mark.kind() + " " + mark.key();
  }
}
