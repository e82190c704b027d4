package org.nightsolve.internal.report;

import java.util.ArrayList;
import java.util.List;
import org.nightsolve.internal.base.Printable;
import org.nightsolve.internal.base.Words;
import org.nightsolve.internal.changes.Todo;
import org.nightsolve.internal.changes.TodoList;

/** A to-do list as a few lines of text, for the mail and the workbook's first sheet. */
public final class TodoText {
  private static final int MAX_GROUPS = 40;
  private static final int MAX_TODOS = 20;
  private static final int MAX_LINE_CHARACTERS = 400;

  private TodoText() {}

  /** A line for each owner, and under it as many to-dos as keep the whole short: one at least. */
  public static List<String> lines(TodoList list) {
    List<TodoList.Group> groups = list.groups().stream().limit(MAX_GROUPS).toList();
    int each = share(groups, MAX_TODOS);
    boolean nobodys = groups.size() == 1 && groups.get(0).owner() == null;
    List<String> lines = new ArrayList<>();
    long inListedGroups = 0;
    for (TodoList.Group group : groups) {
      List<Todo> todos = group.first(each);
      String cut = group.total() > todos.size() ? ", such as" : "";
      if (!nobodys) {
        lines.add(
            "  "
                + Printable.shorten(Wording.whose(group), MAX_LINE_CHARACTERS)
                + ": "
                + Words.grouped(group.total())
                + cut);
      }
      todos.forEach(todo -> lines.add((nobodys ? "  " : "    ") + line(todo)));
      inListedGroups += nobodys ? todos.size() : group.total();
    }
    if (list.total() > inListedGroups) {
      lines.add(
          "  ... and " + Words.grouped(list.total() - inListedGroups) + " more in the reports");
    }
    return lines;
  }

  /** What to do about the to-dos of some lists, a line for each label. */
  public static List<String> advice(List<TodoList> lists) {
    return lists.stream()
        .flatMap(list -> list.advice().entrySet().stream())
        .filter(advice -> !advice.getValue().isEmpty())
        .map(advice -> advice.getKey() + ": " + advice.getValue())
        .distinct()
        .toList();
  }

  /** How many each group may show, one at least, for all together to stay within the budget. */
  public static int share(List<TodoList.Group> groups, int budget) {
    for (int each = budget; each > 1; each--) {
      long shown = 0;
      for (TodoList.Group group : groups) {
        shown += Math.min(each, group.total());
      }
      if (shown <= budget) {
        return each;
      }
    }
    return 1;
  }

  private static String line(Todo todo) {
    String since = todo.since() == null ? "" : " (since " + Wording.day(todo.since()) + ")";
    return Printable.shorten(todo.location(), MAX_LINE_CHARACTERS)
        + ": "
        + Printable.shorten(todo.message(), MAX_LINE_CHARACTERS)
        + since;
  }
}
