package org.nightsolve.internal.changes;

import java.util.EnumMap;
import java.util.Map;

/** A list for each topic, of a whole night or of one owner's part in it. */
public final class Story {
  private final Map<Topic, TodoList> lists = new EnumMap<>(Topic.class);
  private final int kept;

  /** Each list counts all its lines, and keeps about so many. */
  public Story(int kept) {
    this.kept = kept;
  }

  public TodoList get(Topic topic) {
    return lists.computeIfAbsent(topic, unused -> new TodoList(kept));
  }

  public long count(Topic topic) {
    TodoList list = lists.get(topic);
    return list == null ? 0 : list.total();
  }

  /** The new failures and the losses. */
  public long news() {
    return count(Topic.NEW) + count(Topic.LOST);
  }
}
