package org.nightsolve.internal.report.page;

import java.util.ArrayList;
import java.util.List;
import org.nightsolve.internal.base.Words;

/**
 * A list on the page under one heading: a few items in view, and the others folded away.
 *
 * @param cap says how many are listed, if not all are
 */
public record Card(String label, String title, String note, List<Block> blocks, String cap) {
  /** Items that are in view if {@code folded} is empty, and else behind those words. */
  public record Block(String folded, List<Item> items) {}

  /** A line: what it is about, and what is to be said of it. */
  public record Item(String location, String label, String message, String note) {}

  static Card of(
      String label, String title, String note, List<Item> items, int inView, long total) {
    // Folding away one item would save no room.
    int shown =
        items.size() <= inView + 1 && inView > 0 ? items.size() : Math.min(inView, items.size());
    List<Block> blocks = new ArrayList<>(List.of(new Block("", items.subList(0, shown))));
    if (shown < items.size()) {
      String folded = shown == 0 ? "Show" : items.size() - shown + " more";
      blocks.add(new Block(folded, items.subList(shown, items.size())));
    }
    String cap = Words.grouped(items.size()) + " of " + Words.grouped(total) + " are listed";
    return new Card(label, title, note, blocks, total > items.size() ? cap : "");
  }
}
