package org.nightsolve.internal.problem;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Lays out the sentences and tables of an {@link Explanation#account()}. */
public final class Account {
  private static final int WIDTH = 100;

  private final List<String> lines = new ArrayList<>();

  /** Adds a paragraph, broken into lines at its spaces. */
  public void say(String paragraph) {
    String rest = paragraph;
    while (rest.length() > WIDTH) {
      int space = rest.lastIndexOf(' ', WIDTH);
      lines.add(rest.substring(0, space));
      rest = rest.substring(space + 1);
    }
    lines.add(rest);
  }

  /** Adds rows, of which the first is the header, in columns and between blank lines. */
  public void table(List<List<String>> rows) {
    int[] widths = new int[rows.get(0).size()];
    for (List<String> row : rows) {
      Arrays.setAll(widths, column -> Math.max(widths[column], row.get(column).length()));
    }
    lines.add("");
    for (List<String> row : rows) {
      StringBuilder line = new StringBuilder();
      for (int column = 0; column < widths.length; column++) {
        String cell = row.get(column);
        line.append("  ").append(cell).append(" ".repeat(widths[column] - cell.length()));
      }
      lines.add(line.toString().stripTrailing());
    }
    lines.add("");
  }

  public List<String> lines() {
    return List.copyOf(lines);
  }
}
