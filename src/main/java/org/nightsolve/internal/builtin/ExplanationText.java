package org.nightsolve.internal.builtin;

import java.util.ArrayList;
import java.util.List;
import org.nightsolve.internal.base.TextTable;

/** Lays out the sentences and tables of an {@link Explanation#text()}. */
public final class ExplanationText {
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
    lines.add("");
    TextTable.lines(rows, Integer.MAX_VALUE).forEach(line -> lines.add("  " + line));
    lines.add("");
  }

  public List<String> lines() {
    return List.copyOf(lines);
  }
}
