package org.nightsolve.internal.builtin;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.nightsolve.internal.base.TextTable;

/** Lays out the sentences and tables of an {@link Explanation#text()}. */
public final class ExplanationText {
  private static final int WIDTH = 100;

  private final List<String> lines = new ArrayList<>();
  private final List<List<String>> table = new ArrayList<>();

  /** Adds a paragraph, broken into lines at its spaces. */
  public void say(String paragraph) {
    endTable();
    String rest = paragraph;
    while (rest.length() > WIDTH) {
      int space = rest.lastIndexOf(' ', WIDTH);
      lines.add(rest.substring(0, space));
      rest = rest.substring(space + 1);
    }
    lines.add(rest);
  }

  /** Adds a row to a table. The first after a paragraph is the header. */
  public void row(Object... cells) {
    table.add(Arrays.stream(cells).map(String::valueOf).toList());
  }

  public List<String> lines() {
    endTable();
    return List.copyOf(lines);
  }

  private void endTable() {
    if (!table.isEmpty()) {
      lines.add("");
      TextTable.lines(table, Integer.MAX_VALUE).forEach(line -> lines.add("  " + line));
      lines.add("");
      table.clear();
    }
  }
}
