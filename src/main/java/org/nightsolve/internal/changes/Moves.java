package org.nightsolve.internal.changes;

import java.io.IOException;
import java.io.Serializable;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.base.Sha256;
import org.nightsolve.internal.base.Spool;
import org.nightsolve.internal.row.Table;
import org.nightsolve.internal.store.EarlierRows;
import org.nightsolve.internal.store.StoredRow;
import org.nightsolve.internal.store.StoredRun;

/**
 * Tells a failure that moved since the previous run from a new one. A file is known by its hash.
 * Its old path may come before or after its new one, so the doubtful failures wait in a spool until
 * the run's last row.
 */
final class Moves {
  /** The low bits of an entry of {@link #previousFailures}, which index {@link #runIds}. */
  private static final long RUN_BITS = (1 << 16) - 1;

  /** A failure at a new path, which is old if the same failure has left another path. */
  private record Doubtful(int index, int exitCode, Todo todo) implements Serializable {}

  private final StoredRun previous;
  private final Spool<Doubtful> doubtful;
  private final MovedFiles arrived = new MovedFiles();
  private final MovedFiles departed = new MovedFiles();
  private final List<String> runIds = new ArrayList<>();

  /** Read only if a failure turns up at a new path. */
  private @Nullable LongMultiset previousFailures;

  Moves(StoredRun previous, Path scratch) {
    this.previous = previous;
    this.doubtful = new Spool<>(scratch, Doubtful.class, 1000);
  }

  /**
   * Notes a row whose file has left its path. An accepted failure was never reported, so it excuses
   * no failure at another path.
   */
  void departed(StoredRow row) {
    if (row.status().failing() && !row.known()) {
      departed.add(failure(row), row);
    }
  }

  /** The run since which the same bytes have failed in the same way at any path, if they did. */
  @Nullable String failedElsewhereSince(StoredRow now) throws IOException {
    if (previousFailures == null) {
      previousFailures = readPreviousFailures();
    }
    long failure = failure(now) & ~RUN_BITS;
    OptionalLong entry = previousFailures.first(failure, failure | RUN_BITS);
    return entry.isPresent() ? runIds.get((int) (entry.getAsLong() & RUN_BITS)) : null;
  }

  /** Leaves it to {@link #settle} whether a failure moved here or is a copy. */
  void defer(StoredRow now, Todo todo) throws IOException {
    doubtful.add(new Doubtful(arrived.add(failure(now), now), now.status().exitCode(), todo));
  }

  /**
   * After the last row, tells the failures that moved as old and the others as new, and returns the
   * exit code of those.
   */
  int settle(Teller story) throws IOException {
    arrived.pairWith(departed);
    AtomicInteger exitCode = new AtomicInteger();
    doubtful.forEach(
        failure -> {
          Todo todo = failure.todo;
          if (arrived.isPaired(failure.index)) {
            story.tell(Topic.OLD, todo);
          } else {
            story.tell(Topic.NEW, todo.asNew());
            exitCode.accumulateAndGet(failure.exitCode, Math::max);
          }
        });
    return exitCode.get();
  }

  private LongMultiset readPreviousFailures() throws IOException {
    LongMultiset failures = new LongMultiset();
    Map<String, Integer> indexes = new LinkedHashMap<>();
    try (EarlierRows rows = previous.rows(Runnable::run)) {
      while (rows.peek() != null) {
        StoredRow row = rows.take();
        if (row.status().failing()) {
          int index = indexes.computeIfAbsent(previous.since(row), id -> indexes.size());
          failures.add((failure(row) & ~RUN_BITS) | Math.min(index, RUN_BITS));
        }
      }
    }
    runIds.addAll(indexes.keySet());
    return failures;
  }

  private static long failure(StoredRow row) {
    Object answer = row.answer() == null ? "" : Table.text(row.answer().cell());
    return Sha256.shortOf(
        MovedFiles.content(row)
            + " "
            + row.caseNumber()
            + row.status()
            + row.code()
            + answer
            + " "
            + row.score());
  }
}
