package org.nightsolve.internal.report.page;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.nightsolve.internal.model.Change;
import org.nightsolve.internal.model.Diagnostic;
import org.nightsolve.internal.model.Outcome;
import org.nightsolve.internal.model.Row;
import org.nightsolve.internal.model.RunSummary;
import org.nightsolve.internal.model.Status;

/**
 * Keeps the first failures of each status, so that a flood of one kind hides no other. Those that
 * did not fail in the previous run come first.
 */
final class FailureList {
  private static final int PER_STATUS = 50;

  private final Map<Status, List<Object>> fresh = new EnumMap<>(Status.class);
  private final Map<Status, List<Object>> known = new EnumMap<>(Status.class);

  FailureList() {
    for (Status status : Status.values()) {
      fresh.put(status, new ArrayList<>());
      known.put(status, new ArrayList<>());
    }
  }

  void add(Row row) {
    Change.Kind change = row.change();
    boolean isFresh = change == Change.Kind.REGRESSED || change == Change.Kind.NEW;
    Outcome outcome = row.outcome();
    List<Object> kept = kept(isFresh ? fresh : known, outcome.status());
    if (kept.size() == PER_STATUS) {
      return;
    }
    Diagnostic fault = outcome.fault();
    kept.add(
        Map.of(
            "location", Shown.path(row.location()),
            "case", Shown.caseOf(row),
            "change", change == null || change == Change.Kind.SAME ? "" : change.label(),
            "code", fault == null || fault.code() == null ? "" : fault.code(),
            "message", fault == null ? "" : Shown.sentence(fault.message()),
            "answer", Shown.number(outcome.answer()),
            "expected", Shown.number(outcome.expected())));
  }

  List<Object> groups(RunSummary run) {
    List<Object> groups = new ArrayList<>();
    for (Status status : Status.values()) {
      List<Object> rows = new ArrayList<>(kept(fresh, status));
      rows.addAll(kept(known, status));
      if (!rows.isEmpty()) {
        groups.add(
            Group.of(
                status.label(),
                meaning(status, run.info().program() != null),
                run.all().count(status),
                rows.subList(0, Math.min(PER_STATUS, rows.size()))));
      }
    }
    return groups;
  }

  private static List<Object> kept(Map<Status, List<Object>> lists, Status status) {
    return Objects.requireNonNull(lists.get(status));
  }

  private static String meaning(Status status, boolean judged) {
    return switch (status) {
      case MISMATCH ->
          judged
              ? "the program disagrees with nightsolve"
              : "nightsolve disagrees with the answer file";
      case INVALID -> "the instance or its answer file was refused";
      case TIMEOUT -> judged ? "the program ran out of time" : "solving ran out of time";
      case ERROR -> judged ? "the program failed" : "the solver failed";
      case PASS, SOLVED -> throw new IllegalArgumentException(status + " is not a failure");
    };
  }
}
