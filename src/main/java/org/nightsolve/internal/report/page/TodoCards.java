package org.nightsolve.internal.report.page;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.nightsolve.internal.base.Words;
import org.nightsolve.internal.changes.TodoList;
import org.nightsolve.internal.report.Dates;
import org.nightsolve.internal.report.TodoText;
import org.nightsolve.internal.report.Wording;

/** A to-do list on the page: a card for each owner. */
final class TodoCards {
  private static final int MAX_CARDS = 60;
  private static final int MAX_LISTED = 1000;

  /** Long paths and messages leave room for fewer. */
  private static final int MAX_CHARACTERS = 80_000;

  private static final int MAX_OPEN_CARDS = 5;
  private static final int MAX_IN_VIEW = 12;

  private TodoCards() {}

  /**
   * The template's values. A list that is not {@code pressing} is shorter, and folded away unless
   * it is tiny.
   */
  static Map<String, Object> of(String id, String title, TodoList list, boolean pressing) {
    List<TodoList.Group> groups = list.groups().stream().limit(MAX_CARDS).toList();
    int listed = TodoText.share(groups, pressing ? MAX_LISTED : MAX_LISTED / 5);
    int characters = (pressing ? MAX_CHARACTERS : MAX_CHARACTERS / 5) / Math.max(1, groups.size());
    int open =
        Math.min(
            groups.size(),
            pressing || groups.stream().mapToLong(TodoList.Group::lines).sum() <= 3
                ? MAX_OPEN_CARDS
                : 0);
    int inView = TodoText.share(groups.subList(0, open), MAX_IN_VIEW);
    List<Card> cards = new ArrayList<>();
    for (TodoList.Group group : groups) {
      List<Card.Item> items = items(group, listed);
      int length =
          items.stream().mapToInt(item -> item.location().length() + item.message().length()).sum();
      if (length > characters) {
        items = items(group, Math.max(1, items.size() * characters / length));
      }
      boolean nobodys = groups.size() == 1 && group.owner() == null;
      cards.add(
          Card.of(
              "",
              nobodys ? "" : Shown.sentence(Wording.whose(group)),
              Words.grouped(group.total()),
              items,
              Math.max(2, inView),
              group.lines()));
    }
    long rest = list.total() - groups.stream().mapToLong(TodoList.Group::total).sum();
    long folded = groups.stream().skip(open).mapToLong(TodoList.Group::total).sum();
    return Map.of(
        "id",
        id,
        "title",
        title,
        "open",
        cards.subList(0, open),
        "others",
        cards.subList(open, cards.size()),
        "foldedTitle",
        open == cards.size()
            ? ""
            : open == 0
                ? "Show them"
                : Words.grouped(folded)
                    + " more, of "
                    + (cards.size() - open)
                    + " other owners or folders",
        "rest",
        rest == 0 ? "" : Words.grouped(rest) + " more belong to other owners and folders.");
  }

  private static List<Card.Item> items(TodoList.Group group, int max) {
    return group.first(max).stream()
        .map(
            todo ->
                new Card.Item(
                    Shown.path(todo.location()),
                    todo.label(),
                    Shown.sentence(todo.message()),
                    todo.since() == null ? "" : "since " + Dates.ofRun(todo.since())))
        .toList();
  }
}
