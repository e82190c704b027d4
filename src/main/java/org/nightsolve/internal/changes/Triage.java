package org.nightsolve.internal.changes;

import java.io.IOException;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.row.Change;
import org.nightsolve.internal.row.KnownFailure;
import org.nightsolve.internal.row.Row;
import org.nightsolve.internal.row.Status;
import org.nightsolve.internal.row.TestFolder;
import org.nightsolve.internal.store.RunInfo;
import org.nightsolve.internal.store.StoredRow;
import org.nightsolve.internal.store.StoredRun;

/** Sorts a run's failures into new, old and known ones, and works out the exit code. */
final class Triage {
  private static final int EXIT_FINDING = 3;
  private static final int EXIT_LOSS = 6;

  final TodoList fresh = new TodoList();
  final TodoList old = new TodoList();
  final TodoList known = new TodoList();

  private final RunInfo run;
  private final FailOn failOn;
  private final @Nullable StoredRun previous;
  private final @Nullable Moves moves;

  /** For each accepted failure that covers a row, whether any such row fails. */
  private final Map<KnownFailure, Boolean> stillFails = new LinkedHashMap<>();

  private int exitCode;

  Triage(RunInfo run, @Nullable StoredRun previous, FailOn failOn, Path scratch) {
    this.run = run;
    this.failOn = failOn;
    this.previous = previous;
    this.moves = previous == null ? null : new Moves(previous, scratch);
  }

  /** Notes a row, and returns it with how long it has failed and whether that is accepted. */
  Row row(
      Row row,
      Change.@Nullable Kind change,
      @Nullable StoredRow before,
      StoredRow now,
      boolean otherContent)
      throws IOException {
    KnownFailure accepted = acceptedFailure(row);
    String failedSince =
        before == null
            ? null
            : before.status().failing()
                ? Objects.requireNonNull(previous).since(before)
                : otherContent ? null : before.failingSince();
    if (!now.status().failing()) {
      boolean lacksAnswer =
          now.status() == Status.SOLVED
              && !otherContent
              && before != null
              && (before.hasAnswerFile() || !before.status().failing());
      return new Row(
          row.file(), row.outcome(), change, null, null, lacksAnswer ? failedSince : null);
    }
    String sinceElsewhere = otherContent && moves != null ? moves.failedElsewhereSince(now) : null;
    String since = failedSince != null ? failedSince : sinceElsewhere;
    if (accepted != null) {
      String until = accepted.until() == null ? "" : " (until " + accepted.until() + ")";
      known.add(todo(row, accepted.note() + until, since));
    } else {
      count(now.status().exitCode(), FailOn.ANY);
      count(failedSince != null ? 0 : now.status().exitCode(), FailOn.NEW);
      list(row, since, failedSince != null ? before : null, now, sinceElsewhere != null);
    }
    return new Row(
        row.file(),
        row.outcome(),
        change,
        Objects.requireNonNullElse(since, run.id()),
        accepted == null ? null : accepted.note(),
        null);
  }

  /** Notes an earlier row whose file is no longer at its path. */
  void departed(StoredRow row) {
    Objects.requireNonNull(moves).departed(row);
  }

  void finding(Todo finding, boolean isNew) {
    (isNew ? fresh : old).add(finding);
    count(EXIT_FINDING, FailOn.ANY);
    count(isNew ? EXIT_FINDING : 0, FailOn.NEW);
    count(isNew ? EXIT_FINDING : 0, FailOn.CHANGED);
  }

  void loss(Todo loss) {
    addFresh(loss, EXIT_LOSS);
  }

  /** Settles which failures only moved, and returns the accepted ones that no longer fail. */
  List<KnownFailure> finish() throws IOException {
    if (moves != null) {
      moves.settle(old::add, this::addFresh);
    }
    stillFails.values().removeIf(fails -> fails);
    return List.copyOf(stillFails.keySet());
  }

  int exitCode() {
    return exitCode;
  }

  /**
   * Whether a row fails as it did before. An earlier row that does not fail only lacked its answer
   * file.
   */
  static boolean failsAsBefore(StoredRow before, StoredRow now) {
    return before.status().failing()
        ? before.cameOutLike(now) && Objects.equals(before.code(), now.code())
        : before.failingSince() != null;
  }

  /** Lists a failure that is not accepted; {@code before} is its previous row, if that failed. */
  private void list(
      Row row,
      @Nullable String since,
      @Nullable StoredRow before,
      StoredRow now,
      boolean mayHaveMoved)
      throws IOException {
    String message = Objects.requireNonNullElse(row.outcome().message(), now.status().label());
    if (before != null && before.known()) {
      addFresh(todo(row, "no longer accepted: " + message, since), now.status().exitCode());
    } else if (before != null && failsAsBefore(before, now)) {
      old.add(todo(row, message, since));
    } else if (mayHaveMoved && failOn != FailOn.NEW) {
      Objects.requireNonNull(moves).defer(now, todo(row, message, since));
    } else {
      addFresh(
          todo(row, before == null ? message : "fails in a new way: " + message, since),
          now.status().exitCode());
    }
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
