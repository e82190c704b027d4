package org.nightsolve.internal.history;

import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.base.PathOrder;
import org.nightsolve.internal.base.PathParts;
import org.nightsolve.internal.base.Printable;
import org.nightsolve.internal.base.Words;
import org.nightsolve.internal.changes.Story;
import org.nightsolve.internal.changes.Todo;
import org.nightsolve.internal.changes.TodoList;
import org.nightsolve.internal.changes.Topic;
import org.nightsolve.internal.report.Dates;
import org.nightsolve.internal.report.Wording;
import org.nightsolve.internal.report.terminal.Terminal;

/** What happened in some nights, and what fails after them, by owner. */
final class Digest {
  private static final List<Topic> TOPICS = List.of(Topic.NEW, Topic.FIXED, Topic.LOST, Topic.OLD);
  private static final int MAX_OWNERS = 100;
  private static final int LINES_IN_ALL = 100;
  private static final int MIN_LINES = 2;
  private static final int MAX_LINE_CHARACTERS = 400;

  private final Map<String, Story> owners = new TreeMap<>(PathOrder::compare);
  private final Instant now;

  Digest(List<PastEvent> events, Instant now) {
    this.now = now;
    losses(events).forEach(loss -> add(Topic.LOST, loss));
    events.stream()
        .filter(event -> event.topic() == Topic.NEW || event.topic() == Topic.FIXED)
        .forEach(event -> add(event.topic(), todo(event)));
  }

  /** A line for each lost file, or for the folder that it went with. */
  static List<Todo> losses(List<PastEvent> events) {
    Map<List<String>, List<PastEvent>> groups =
        events.stream()
            .filter(event -> event.topic() == Topic.LOST)
            .collect(
                Collectors.groupingBy(
                    event ->
                        List.of(
                            event.run(),
                            event.get("owner"),
                            event.get("cause").endsWith("/") ? event.get("cause") : event.path()),
                    LinkedHashMap::new,
                    Collectors.toList()));
    return groups.values().stream()
        .map(
            group ->
                todo(group.get(0))
                    .withItsFolder(StringUtils.chop(group.get(0).get("cause")), group.size()))
        .toList();
  }

  void add(Topic topic, Todo todo) {
    owners
        .computeIfAbsent(
            Objects.requireNonNullElse(todo.owner(), ""),
            owner -> new Story(LINES_IN_ALL / TOPICS.size()))
        .get(topic)
        .add(todo);
  }

  void print(Terminal terminal) {
    if (owners.isEmpty()) {
      terminal.println("Nothing began to fail, was fixed or was lost, and nothing fails.");
    }
    int each = Math.max(MIN_LINES, LINES_IN_ALL / TOPICS.size() / Math.max(1, owners.size()));
    owners.entrySet().stream()
        .limit(MAX_OWNERS)
        .forEach(
            owner -> {
              terminal.println("");
              terminal.println(
                  terminal.paint(
                      Terminal.Colour.BOLD,
                      owner.getKey().isEmpty()
                          ? Wording.NO_OWNER
                          : Printable.escape(owner.getKey())));
              TOPICS.stream()
                  .filter(topic -> owner.getValue().count(topic) > 0)
                  .forEach(topic -> print(terminal, topic, owner.getValue().get(topic), each));
            });
    if (owners.size() > MAX_OWNERS) {
      terminal.println(
          "\n... and "
              + Words.count(owners.size() - MAX_OWNERS, "more owner")
              + "; give a folder, or --csv");
    }
  }

  private void print(Terminal terminal, Topic topic, TodoList list, int max) {
    List<Todo> shown =
        list.groups().stream()
            .limit(max)
            .flatMap(group -> group.first(max).stream())
            .limit(max)
            .toList();
    boolean cut = shown.stream().mapToLong(Todo::count).sum() < list.total();
    terminal.println(
        "  "
            + (topic == Topic.NEW ? "newly failing" : topic.label())
            + ": "
            + Words.grouped(list.total())
            + (topic == Topic.OLD && cut ? ", the oldest for " + age(list.oldest()) : "")
            + (cut ? ", such as" : ""));
    for (Todo todo : shown) {
      terminal.println(
          "    "
              + Printable.shorten(todo.location() + ": " + todo.message(), MAX_LINE_CHARACTERS)
              + " ("
              + (topic == Topic.OLD ? age(todo.since()) + ", since " : "")
              + Dates.ofRun(todo.since())
              + ")");
    }
  }

  private String age(@Nullable String runId) {
    return Words.count(Dates.age(runId, now), "day");
  }

  private static Todo todo(PastEvent event) {
    return new Todo(
        event.owner(),
        PathParts.parent(event.path()),
        event.topic().label(),
        event.location(),
        event.details(),
        event.run(),
        "");
  }
}
