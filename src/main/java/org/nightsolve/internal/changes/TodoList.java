package org.nightsolve.internal.changes;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.base.PathOrder;

/**
 * To-dos by owner, or by folder where there is none. All are counted, but only some are kept, taken
 * evenly from each folder and label, so that a flood of one kind hides no other.
 */
public final class TodoList {
  private static final int MAX_GROUPS = 1000;
  private static final int MAX_KEPT = 2000;
  private static final int MAX_KEPT_ALIKE = 50;

  private final Map<String, Group> groups = new LinkedHashMap<>();
  private final Map<String, String> advice = new LinkedHashMap<>();
  private long total;
  private int kept;
  private @Nullable String oldest;

  /** The to-dos of one owner, or of one folder that has no owner. */
  public static final class Group {
    private final @Nullable String owner;
    private final Map<String, Long> folders = new LinkedHashMap<>();
    private final Map<String, List<Todo>> alike = new LinkedHashMap<>();
    private long total;

    private Group(@Nullable String owner) {
      this.owner = owner;
    }

    public @Nullable String owner() {
      return owner;
    }

    /** How many it has in each of its first folders. */
    public Map<String, Long> folders() {
      return folders;
    }

    public long total() {
      return total;
    }

    /** At most so many. Each folder and label has one before any has two. */
    public List<Todo> first(int max) {
      List<Todo> first = new ArrayList<>();
      for (int turn = 0; turn < MAX_KEPT_ALIKE; turn++) {
        for (List<Todo> todos : alike.values()) {
          if (turn < todos.size() && first.size() < max) {
            first.add(todos.get(turn));
          }
        }
      }
      first.sort((a, b) -> PathOrder.compare(a.location(), b.location()));
      return first;
    }
  }

  public void add(Todo todo) {
    total++;
    advice.putIfAbsent(todo.label(), todo.advice());
    if (todo.since() != null && (oldest == null || todo.since().compareTo(oldest) < 0)) {
      oldest = todo.since();
    }
    String key = todo.owner() == null ? "folder " + todo.folder() : "owner " + todo.owner();
    if (groups.size() < MAX_GROUPS || groups.containsKey(key)) {
      addTo(groups.computeIfAbsent(key, unused -> new Group(todo.owner())), todo);
    }
  }

  public long total() {
    return total;
  }

  /** Those of owners first. Past a thousand groups, the others' to-dos are only in the total. */
  public List<Group> groups() {
    return groups.values().stream()
        .sorted(Comparator.comparing(group -> group.owner == null))
        .toList();
  }

  /** What to do, by label. */
  public Map<String, String> advice() {
    return advice;
  }

  /** The id of the run since which the oldest has failed. */
  public @Nullable String oldest() {
    return oldest;
  }

  private void addTo(Group group, Todo todo) {
    group.total++;
    if (group.folders.size() == MAX_KEPT_ALIKE && !group.folders.containsKey(todo.folder())) {
      return;
    }
    group.folders.merge(todo.folder(), 1L, Long::sum);
    List<Todo> alike =
        group.alike.computeIfAbsent(
            todo.label() + " " + todo.folder(), unused -> new ArrayList<>());
    if (alike.isEmpty() || (alike.size() < MAX_KEPT_ALIKE && kept < MAX_KEPT)) {
      alike.add(todo);
      kept++;
    }
  }
}
