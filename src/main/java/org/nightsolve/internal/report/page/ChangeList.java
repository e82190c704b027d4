package org.nightsolve.internal.report.page;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.model.Change;
import org.nightsolve.internal.model.Status;

/** Counts the changes of each kind, and keeps the first of them. */
final class ChangeList {
  private static final int PER_KIND = 40;

  private final Map<Change.Kind, Kept> kinds = new EnumMap<>(Change.Kind.class);

  private static final class Kept {
    final List<Object> rows = new ArrayList<>();
    long total;
  }

  void add(Change change) {
    Kept kept = kinds.computeIfAbsent(change.kind(), kind -> new Kept());
    if (kept.total++ >= PER_KIND) {
      return;
    }
    Integer caseNumber = change.caseNumber();
    kept.rows.add(
        Map.of(
            "path", Shown.path(change.path()),
            "case", caseNumber == null || caseNumber == 1 ? "" : "case " + caseNumber,
            "before", state(change.previousStatus(), change.previousAnswer()),
            "after", state(change.status(), change.answer()),
            "cause", change.cause() == null ? "" : cause(change.cause())));
  }

  List<Object> groups() {
    List<Object> groups = new ArrayList<>();
    for (Map.Entry<Change.Kind, Kept> kind : kinds.entrySet()) {
      Kept kept = kind.getValue();
      groups.add(Group.of(kind.getKey().label(), meaning(kind.getKey()), kept.total, kept.rows));
    }
    return groups;
  }

  private static String state(@Nullable Status status, @Nullable BigDecimal answer) {
    if (status == null) {
      return "";
    }
    return answer == null ? status.label() : status.label() + " (" + Shown.number(answer) + ")";
  }

  private static String cause(Change.Cause cause) {
    return switch (cause) {
      case INPUT -> "the instance file changed";
      case EXPECTED -> "the expected answer changed";
      case TOOL -> "same instance and expected answer";
    };
  }

  private static String meaning(Change.Kind kind) {
    return switch (kind) {
      case REGRESSED -> "failing now, but not before";
      case FIXED -> "no longer failing";
      case CHANGED -> "another input, answer or status";
      case NEW -> "not in the previous run";
      case REMOVED -> "only in the previous run";
      case SAME -> "as before";
    };
  }
}
