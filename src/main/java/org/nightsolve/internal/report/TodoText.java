package org.nightsolve.internal.report;

import java.util.ArrayList;
import java.util.List;
import org.nightsolve.internal.base.Printable;
import org.nightsolve.internal.base.Words;
import org.nightsolve.internal.changes.Todo;
import org.nightsolve.internal.changes.TodoList;

/** A to-do list as a few lines of text. */
public final class TodoText {

  private static final int MAX_LINE_CHARACTERS = 400;

  private TodoText() {}

  /**
   * A line for each owner, and under it an even share of about {@code budget} to-dos: one at least.
   */
  public static List<String> lines(TodoList list, int budget) {
    List<TodoList.Group> all = list.groups();
    List<TodoList.Group> groups = all.stream().limit(2L * budget).toList();
    boolean headed = all.size() > 1 || all.stream().anyMatch(group -> group.owner() != null);
    int each = share(groups, budget);
    List<String> lines = new ArrayList<>();
    long told = 0;
    for (TodoList.Group group : groups) {
      List<Todo> todos = group.first(each);
      if (headed) {
        lines.add(
            "  "
                + Printable.shorten(Wording.whose(group), MAX_LINE_CHARACTERS)
                + ": "
                + Words.grouped(group.total())
                + (group.lines() > todos.size() ? ", such as" : ""));
      }
      todos.forEach(todo -> lines.add((headed ? "    " : "  ") + line(todo)));
      told += headed ? group.total() : todos.stream().mapToLong(Todo::count).sum();
    }
    if (list.total() > told) {
      lines.add("  ... and " + Words.grouped(list.total() - told) + " more in the reports");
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
        shown += Math.min(each, group.lines());
      }
      if (shown <= budget) {
        return each;
      }
    }
    return 1;
  }

  private static String line(Todo todo) {
    String since = todo.since() == null ? "" : " (since " + Dates.ofRun(todo.since()) + ")";
    return Printable.shorten(todo.location(), MAX_LINE_CHARACTERS)
        + ": "
        + Printable.shorten(todo.message(), MAX_LINE_CHARACTERS)
        + since;
  }
}
