package org.nightsolve.internal.changes;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.row.Answer;
import org.nightsolve.internal.row.Change;
import org.nightsolve.internal.row.KnownFailure;
import org.nightsolve.internal.row.Row;
import org.nightsolve.internal.row.Status;
import org.nightsolve.internal.store.RunInfo;
import org.nightsolve.internal.store.StoredRow;
import org.nightsolve.internal.store.StoredRun;

/** Sorts a run's failures into new, old and known ones, and works out the exit code. */
final class Triage {
  private static final int EXIT_FINDING = 3;
  private static final int EXIT_LOSS = 6;

  private final RunInfo run;
  private final FailOn failOn;
  private final Teller story;
  private final KnownFailures known;
  private final @Nullable StoredRun previous;
  private final @Nullable Moves moves;
  private int exitCode;

  Triage(
      RunInfo run,
      @Nullable StoredRun previous,
      FailOn failOn,
      KnownFailures known,
      Teller story,
      Path scratch) {
    this.run = run;
    this.failOn = failOn;
    this.story = story;
    this.known = known;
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
    KnownFailure accepted = known.accepting(row);
    String failedSince = before == null ? null : failedSince(before, otherContent);
    if (!now.status().failing()) {
      boolean lacksAnswer = !otherContent && before != null && lacksAnswer(before, now);
      return new Row(
          row.file(), row.outcome(), change, null, null, lacksAnswer ? failedSince : null);
    }
    String sinceElsewhere = otherContent && moves != null ? moves.failedElsewhereSince(now) : null;
    String since = failedSince != null ? failedSince : sinceElsewhere;
    if (accepted == null) {
      count(now.status().exitCode(), FailOn.ANY);
      count(failedSince != null ? 0 : now.status().exitCode(), FailOn.NEW);
    }
    if (!row.repeatsFailure()) {
      list(
          todo(row, before, now, since),
          accepted,
          failedSince != null ? before : null,
          now,
          sinceElsewhere != null);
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

  void finding(Todo finding, boolean isNew) throws IOException {
    story.tell(isNew ? Topic.NEW : Topic.OLD, finding);
    count(EXIT_FINDING, FailOn.ANY);
    count(isNew ? EXIT_FINDING : 0, FailOn.NEW);
    count(isNew ? EXIT_FINDING : 0, FailOn.CHANGED);
  }

  void loss() {
    count(EXIT_LOSS, FailOn.CHANGED);
  }

  /** Settles which failures only moved. */
  void finish() throws IOException {
    if (moves != null) {
      count(moves.settle(story), FailOn.CHANGED);
    }
  }

  int exitCode() {
    return exitCode;
  }

  /**
   * Whether a row fails as it did before. An earlier row that passed counts if it was a mismatch
   * until its answer file went missing.
   */
  static boolean failsAsBefore(StoredRow before, StoredRow now) {
    return before.status().failing()
        ? before.cameOutLike(now) && Objects.equals(before.code(), now.code())
        : before.failingSince() != null;
  }

  private @Nullable String failedSince(StoredRow before, boolean otherContent) {
    if (before.status().failing()) {
      return Objects.requireNonNull(previous).since(before);
    }
    return otherContent ? null : before.failingSince();
  }

  private static boolean lacksAnswer(StoredRow before, StoredRow now) {
    return now.status() == Status.SOLVED && (before.hasAnswerFile() || !before.status().failing());
  }

  /** Lists a failure; {@code before} is its previous row, if that failed. */
  private void list(
      Todo todo,
      @Nullable KnownFailure accepted,
      @Nullable StoredRow before,
      StoredRow now,
      boolean mayHaveMoved)
      throws IOException {
    if (accepted != null) {
      story.tell(
          Topic.KNOWN,
          todo.saying(
              accepted.note()
                  + (accepted.until() == null ? "" : " (until " + accepted.until() + ")")));
    } else if (before != null && before.known()) {
      addNew(todo.saying("no longer accepted: " + todo.message()), now);
    } else if (before != null && failsAsBefore(before, now)) {
      story.tell(Topic.OLD, todo);
    } else if (mayHaveMoved && failOn != FailOn.NEW) {
      Objects.requireNonNull(moves).defer(now, todo);
    } else {
      addNew(before == null ? todo : todo.saying("fails in a new way: " + todo.message()), now);
    }
  }

  private void addNew(Todo todo, StoredRow now) throws IOException {
    story.tell(Topic.NEW, todo);
    count(now.status().exitCode(), FailOn.CHANGED);
  }

  private void count(int code, FailOn under) {
    if (failOn == under) {
      exitCode = Math.max(exitCode, code);
    }
  }

  private Todo todo(Row row, @Nullable StoredRow before, StoredRow now, @Nullable String since) {
    String label = now.status().label();
    String message = Objects.requireNonNullElse(row.outcome().message(), label);
    String advice = run.job().vocabulary().advice().getOrDefault(now.status(), "");
    if (before != null && outgrewItsAnswer(before, now)) {
      label = "changed input";
      message = "the input changed, and its answer file did not: " + message;
      advice =
          "Restore the input, as another test may have overwritten it; if the change was meant,"
              + " renew its answer file.";
    }
    return new Todo(now.owner(), row.file().home(), label, row.location(), message, since, advice);
  }

  private static boolean outgrewItsAnswer(StoredRow before, StoredRow now) {
    return before.status() == Status.PASS
        && now.status() == Status.MISMATCH
        && now.hasAnswerFile()
        && !Objects.equals(before.sha256(), now.sha256())
        && Answer.same(before.expected(), now.expected());
  }
}
