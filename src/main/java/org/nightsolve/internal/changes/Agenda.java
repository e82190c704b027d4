package org.nightsolve.internal.changes;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * A run as a to-do list.
 *
 * @param owners each owner's part of the story; what nobody owns is under the empty name
 * @param findings the names of what the job found beside its rows
 * @param tests the hash of each test that has no row, by its path
 * @param notes sentences on the {@code [[known]]} tables that need tidying
 */
public record Agenda(
    Story story,
    Map<String, Story> owners,
    List<String> findings,
    Map<String, String> tests,
    List<String> notes) {
  private static final int KEPT = 2000;
  private static final int KEPT_FOR_AN_OWNER = 40;

  public Agenda() {
    this(
        new Story(KEPT),
        new HashMap<>(),
        new ArrayList<>(),
        new LinkedHashMap<>(),
        new ArrayList<>());
  }

  public void add(Topic topic, Todo todo) {
    story.get(topic).add(todo);
    owners
        .computeIfAbsent(
            Objects.requireNonNullElse(todo.owner(), ""), owner -> new Story(KEPT_FOR_AN_OWNER))
        .get(topic)
        .add(todo);
  }

  public long count(Topic topic) {
    return story.count(topic);
  }

  /** Whether there is something that no later run will tell, whatever the exit code. */
  public boolean hasNews() {
    return count(Topic.LOST) + count(Topic.NOTICE) > 0;
  }
}
