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
  private static final int MAX_GROUPS = 10_000;

  /** The first of each folder and label is kept until the list is so many times over its size. */
  private static final int ROOM_FOR_FIRSTS = 5;

  private final Map<String, Group> groups = new LinkedHashMap<>();
  private final Map<String, String> advice = new LinkedHashMap<>();
  private final int maxKept;
  private long total;
  private int kept;
  private @Nullable String oldest;

  /** The to-dos of one owner, or of one folder that has no owner. */
  public static final class Group {
    private final @Nullable String owner;
    private final Map<String, Long> folders = new LinkedHashMap<>();
    private final Map<String, List<Todo>> alike = new LinkedHashMap<>();
    private long total;
    private long lines;

    private Group(@Nullable String owner) {
      this.owner = owner;
    }

    public @Nullable String owner() {
      return owner;
    }

    /** The one with the most comes first. */
    public List<String> folders() {
      return folders.keySet().stream()
          .sorted(Comparator.comparingLong(this::countIn).reversed())
          .toList();
    }

    public long total() {
      return total;
    }

    /** Fewer than the total where a line stands for a folder. */
    public long lines() {
      return lines;
    }

    /**
     * At most so many, from the worst folders on. Each folder and label has one before any has two.
     */
    public List<Todo> first(int max) {
      List<List<Todo>> kinds = new ArrayList<>(alike.values());
      kinds.sort(Comparator.comparingLong(todos -> -countIn(todos.get(0).folder())));
      List<Todo> first = new ArrayList<>();
      for (int turn = 0; first.size() < max && !kinds.isEmpty(); turn++) {
        int taken = turn;
        kinds.stream().limit(max - first.size()).forEach(todos -> first.add(todos.get(taken)));
        kinds.removeIf(todos -> todos.size() == taken + 1);
      }
      first.sort(
          Comparator.<Todo>comparingLong(todo -> -countIn(todo.folder()))
              .thenComparing(Todo::location, PathOrder::compare));
      return first;
    }

    private long countIn(String folder) {
      return folders.getOrDefault(folder, 0L);
    }
  }

  public TodoList(int maxKept) {
    this.maxKept = maxKept;
  }

  public void add(Todo todo) {
    total += todo.count();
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

  /** The largest first. Past ten thousand groups, the others' to-dos are only in the total. */
  public List<Group> groups() {
    return groups.values().stream()
        .sorted(Comparator.comparingLong(group -> -group.total))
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
    group.total += todo.count();
    group.lines++;
    String kind = todo.label() + " " + todo.folder();
    if (kept < maxKept
        || group.alike.isEmpty()
        || (kept < ROOM_FOR_FIRSTS * maxKept && !group.alike.containsKey(kind))) {
      group.alike.computeIfAbsent(kind, unused -> new ArrayList<>()).add(todo);
      group.folders.putIfAbsent(todo.folder(), 0L);
      kept++;
    }
    group.folders.computeIfPresent(todo.folder(), (folder, count) -> count + todo.count());
  }
}
