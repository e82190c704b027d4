package org.nightsolve.internal.report.page;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.nightsolve.internal.text.Words;

/** Lays out the rows of one status or kind of change: a few in view, and the others folded away. */
final class Group {
  private static final int IN_VIEW = 8;

  private Group() {}

  /** The template's values for {@code listed} rows, out of {@code total} that there are. */
  static Map<String, Object> of(String label, String meaning, long total, List<Object> listed) {
    // Folding away a row or two would save no room.
    int inView = listed.size() <= IN_VIEW + 2 ? listed.size() : IN_VIEW;
    List<Object> blocks = new ArrayList<>();
    blocks.add(Map.of("folded", "", "rows", listed.subList(0, inView)));
    if (inView < listed.size()) {
      String more = listed.size() - inView + " more";
      blocks.add(Map.of("folded", more, "rows", listed.subList(inView, listed.size())));
    }
    String cap =
        total > listed.size() ? listed.size() + " of " + Words.grouped(total) + " are listed" : "";
    return Map.of(
        "label",
        label,
        "meaning",
        meaning,
        "total",
        Words.grouped(total),
        "blocks",
        blocks,
        "cap",
        cap);
  }
}
