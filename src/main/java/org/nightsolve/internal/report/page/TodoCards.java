package org.nightsolve.internal.report.page;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.nightsolve.internal.base.Words;
import org.nightsolve.internal.changes.Todo;
import org.nightsolve.internal.changes.TodoList;
import org.nightsolve.internal.report.TodoText;
import org.nightsolve.internal.report.Wording;

/** A to-do list on the page: a card for each owner. */
final class TodoCards {
  private static final int MAX_CARDS = 60;
  private static final int MAX_LISTED = 120;

  private TodoCards() {}

  /** The template's values; {@code inView} is how many to-dos of all cards are not folded away. */
  static Map<String, Object> of(String title, TodoList list, int inView) {
    List<TodoList.Group> groups = list.groups().stream().limit(MAX_CARDS).toList();
    int listed = TodoText.share(groups, MAX_LISTED);
    int shown = TodoText.share(groups, inView);
    List<Card> cards = new ArrayList<>();
    long onCards = 0;
    for (TodoList.Group group : groups) {
      List<Card.Item> items = group.first(listed).stream().map(TodoCards::item).toList();
      boolean nobodys = groups.size() == 1 && group.owner() == null;
      String owner = nobodys ? "" : Shown.sentence(Wording.whose(group));
      cards.add(Card.of("", owner, Words.grouped(group.total()), items, shown, group.total()));
      onCards += group.total();
    }
    String rest =
        onCards == list.total()
            ? ""
            : Words.grouped(list.total() - onCards) + " more belong to other owners and folders.";
    return Map.of("title", title, "cards", cards, "rest", rest, "any", list.total() > 0);
  }

  private static Card.Item item(Todo todo) {
    return new Card.Item(
        Shown.path(todo.location()),
        todo.label(),
        Shown.sentence(todo.message()),
        todo.since() == null ? "" : "since " + Wording.day(todo.since()));
  }
}
