package org.nightsolve.internal.changes;

import java.io.IOException;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.row.KnownFailure;
import org.nightsolve.internal.row.Row;
import org.nightsolve.internal.row.Status;
import org.nightsolve.internal.row.TestFolder;
import org.nightsolve.internal.store.History;
import org.nightsolve.internal.store.RunInfo;
import org.nightsolve.internal.store.StoredRow;

/** Sorts a run's failures into new, old and known ones, and works out the exit code. */
public final class Triage {
  private static final int EXIT_FINDING = 3;
  private static final int EXIT_LOSS = 6;

  private final RunInfo run;
  private final History history;
  private final FailOn failOn;
  private final @Nullable Moves moves;
  private final TodoList fresh = new TodoList();
  private final TodoList old = new TodoList();
  private final TodoList known = new TodoList();
  private final List<String> findings = new ArrayList<>();

  /** For each accepted failure that covers a row, whether any such row fails. */
  private final Map<KnownFailure, Boolean> stillFails = new LinkedHashMap<>();

  private Map<String, String> tests = Map.of();
  private long lost;
  private int exitCode;

  public Triage(RunInfo run, History history, FailOn failOn, Path scratch) {
    this.run = run;
    this.history = history;
    this.failOn = failOn;
    this.moves = history.previous() == null ? null : new Moves(history.previous(), scratch);
  }

  /** Notes a row, and returns it with how long it has failed and whether that is accepted. */
  public Row row(Row row, @Nullable StoredRow before, StoredRow now) throws IOException {
    boolean otherContent = before == null || !Objects.equals(before.sha256(), now.sha256());
    if (moves != null) {
      moves.compare(before, now, otherContent, row.file().folder().path());
    }
    KnownFailure accepted = acceptedFailure(row);
    if (!now.status().failing()) {
      return row;
    }
    boolean failedBefore = before != null && before.status().failing();
    String sinceElsewhere = otherContent && moves != null ? moves.failedElsewhereSince(now) : null;
    String since =
        before != null && moves != null && failedBefore ? moves.since(before) : sinceElsewhere;
    Row dated =
        new Row(
            row.file(),
            row.outcome(),
            row.change(),
            Objects.requireNonNullElse(since, run.id()),
            accepted == null ? null : accepted.note());
    if (accepted != null) {
      String until = accepted.until() == null ? "" : " (until " + accepted.until() + ")";
      known.add(todo(row, accepted.note() + until, since));
    } else {
      count(now.status().exitCode(), FailOn.ANY);
      count(failedBefore ? 0 : now.status().exitCode(), FailOn.NEW);
      list(dated, failedBefore ? before : null, now, sinceElsewhere != null);
    }
    return dated;
  }

  /** Notes a row that only the previous run has. */
  public void removed(StoredRow row, boolean leftOut) throws IOException {
    Objects.requireNonNull(moves).removed(row, leftOut);
  }

  public void finding(String name, String message, String advice) {
    findings.add(name);
    boolean isNew = history.totals() == null || !history.totals().findings().contains(name);
    (isNew ? fresh : old).add(new Todo(null, ".", "finding", name, message, null, advice));
    count(EXIT_FINDING, FailOn.ANY);
    count(isNew ? EXIT_FINDING : 0, FailOn.NEW);
    count(isNew ? EXIT_FINDING : 0, FailOn.CHANGED);
  }

  public void usesTests(
      Map<String, String> sha256ByPath, @Nullable String owner, Predicate<String> leftOut) {
    tests = sha256ByPath;
    if (moves != null && history.totals() != null) {
      moves.lostTests(history.totals().tests(), tests, owner, leftOut).forEach(this::addLoss);
    }
  }

  public Agenda finish() throws IOException {
    if (moves != null) {
      moves.settle(old::add, this::addFresh, this::addLoss);
    }
    stillFails.values().removeIf(fails -> fails);
    return new Agenda(fresh, old, known, lost, findings, tests, List.copyOf(stillFails.keySet()));
  }

  public int exitCode() {
    return exitCode;
  }

  /** Lists a failure that is not accepted; {@code before} is its previous row, if that failed. */
  private void list(Row row, @Nullable StoredRow before, StoredRow now, boolean mayHaveMoved)
      throws IOException {
    String message = Objects.requireNonNullElse(row.outcome().message(), now.status().label());
    String since = run.id().equals(row.failingSince()) ? null : row.failingSince();
    if (before != null && before.known()) {
      addFresh(todo(row, "no longer accepted: " + message, since), now.status().exitCode());
    } else if (before != null
        && before.cameOutLike(now)
        && Objects.equals(before.code(), now.code())) {
      old.add(todo(row, message, since));
    } else if (mayHaveMoved && failOn != FailOn.NEW) {
      Objects.requireNonNull(moves).defer(now, todo(row, message, since));
    } else {
      if (moves != null) {
        moves.failedAfresh(now);
      }
      addFresh(
          todo(row, before == null ? message : "fails in a new way: " + message, since),
          now.status().exitCode());
    }
  }

  private void addLoss(Todo loss) {
    lost++;
    addFresh(loss, EXIT_LOSS);
  }

  private void addFresh(Todo todo, int code) {
    fresh.add(todo);
    count(code, FailOn.CHANGED);
  }

  private void count(int code, FailOn under) {
    if (failOn == under) {
      exitCode = Math.max(exitCode, code);
    }
  }

  /** The nearest entry that covers the row and still holds. */
  private @Nullable KnownFailure acceptedFailure(Row row) {
    KnownFailure accepted = null;
    for (KnownFailure entry : row.file().folder().known()) {
      if (entry.covers().test(row.file().path())) {
        stillFails.merge(entry, row.outcome().status().failing(), Boolean::logicalOr);
        boolean holds =
            entry.until() == null
                || !LocalDate.ofInstant(run.start(), ZoneId.systemDefault()).isAfter(entry.until());
        accepted = accepted == null && holds ? entry : accepted;
      }
    }
    return accepted;
  }

  private Todo todo(Row row, String message, @Nullable String since) {
    Status status = row.outcome().status();
    TestFolder folder = row.file().folder();
    return new Todo(
        folder.owner(),
        folder.path(),
        status.label(),
        row.location(),
        message,
        since,
        run.job().vocabulary().advice().getOrDefault(status, ""));
  }
}
