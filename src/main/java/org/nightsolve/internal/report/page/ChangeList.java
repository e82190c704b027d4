package org.nightsolve.internal.report.page;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.nightsolve.internal.base.Words;
import org.nightsolve.internal.report.RunSummary;
import org.nightsolve.internal.report.Wording;
import org.nightsolve.internal.row.Change;

/** Counts the changes of each kind, and keeps the first of them. */
final class ChangeList {
  private static final int MAX_PER_KIND = 40;

  private final Map<Change.Kind, List<Card.Item>> kept = new EnumMap<>(Change.Kind.class);

  void add(Change change) {
    List<Card.Item> items = kept.computeIfAbsent(change.kind(), kind -> new ArrayList<>());
    if (items.size() == MAX_PER_KIND) {
      return;
    }
    String before = change.before() == null ? "" : Wording.state(change.before());
    String message =
        change.after() == null
            ? "was " + before
            : (before.isEmpty() ? "" : before + " → ") + Wording.state(change.after());
    String path = Words.withCase(change.path(), Objects.requireNonNullElse(change.caseNumber(), 1));
    String cause = change.cause() == null ? "" : cause(change.cause());
    items.add(new Card.Item(Shown.path(path), "", Shown.sentence(message), cause));
  }

  List<Card> cards(RunSummary run) {
    List<Card> cards = new ArrayList<>();
    kept.forEach(
        (kind, items) -> {
          long total = run.changes().getOrDefault(kind, 0L);
          cards.add(
              Card.of(
                  kind == Change.Kind.NEW ? "added" : kind.label(),
                  Words.grouped(total),
                  meaning(kind),
                  items,
                  0,
                  total));
        });
    return cards;
  }

  private static String cause(Change.Cause cause) {
    return switch (cause) {
      case INPUT -> "the file changed";
      case EXPECTED -> "what is expected of it changed";
      case TOOL -> "the file is as it was";
    };
  }

  private static String meaning(Change.Kind kind) {
    return switch (kind) {
      case REGRESSED -> "failing now, but not before";

      case NEW -> "not in the previous run";
      case REMOVED -> "only in the previous run";
      default -> "another file, result or status";
    };
  }
}
