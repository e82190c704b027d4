package org.nightsolve.internal.changes;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.Serializable;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.ObjIntConsumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.base.Sha256;
import org.nightsolve.internal.base.Spool;
import org.nightsolve.internal.batch.JobOutput;
import org.nightsolve.internal.row.ErrorCode;
import org.nightsolve.internal.row.Table;
import org.nightsolve.internal.store.StoredRow;
import org.nightsolve.internal.store.StoredRows;
import org.nightsolve.internal.store.StoredRun;

/**
 * Tells files that moved since the previous run from those that are lost or new. A file is known by
 * its hash. Its old path may come before or after its new one, so the doubtful ones wait in spools
 * until the run's last row, and only a few bytes of each stay in memory.
 */
final class Moves {
  private static final String ADVICE =
      "Restore what is gone, or check that it was meant to go; it is reported only once.";
  private static final int SPOOL_CHUNK = 1000;
  private static final int MAX_EXCUSED = 100_000;

  /** The low bits of an entry of {@link #previousFailures}, which index {@link #runIds}. */
  private static final long RUN_BITS = (1 << 16) - 1;

  /** A failure at a new path, which is old if the same failure has left another path. */
  private record Doubtful(int index, int exitCode, Todo todo) implements Serializable {}

  /** A test or its answer file that left a path, and is lost unless it arrived at another. */
  private record Gone(
      int index, String path, @Nullable String owner, String folder, boolean onlyAnswerFile)
      implements Serializable {}

  private final StoredRun previous;
  private final Spool<Doubtful> doubtful;
  private final Spool<Gone> gone;
  private final MovedFiles arrivedFiles = new MovedFiles();
  private final MovedFiles departedFiles = new MovedFiles();
  private final MovedFiles arrivedFailures = new MovedFiles();
  private final MovedFiles departedFailures = new MovedFiles();
  private final List<String> runIds = new ArrayList<>();

  /** The paths at and below which a missing row is no loss. */
  private final Set<String> excused = new HashSet<>();

  /** Read only if a failure turns up at a new path. */
  private @Nullable LongMultiset previousFailures;

  Moves(StoredRun previous, Path scratch) {
    this.previous = previous;
    this.doubtful = new Spool<>(scratch, Doubtful.class, SPOOL_CHUNK);
    this.gone = new Spool<>(scratch, Gone.class, SPOOL_CHUNK);
  }

  /** Notes what has come to a row's path, and what has left it. */
  void compare(@Nullable StoredRow before, StoredRow now, boolean otherContent, String folder)
      throws IOException {
    if (otherContent && now.isFirstOfFile()) {
      arrivedFiles.add(content(now), now);
    }
    if (before == null) {
      return;
    } else if (otherContent) {
      noteDeparture(before);
    }
    // A test that cannot be opened has a failing row of its own, and may not name its answer file.
    if (now.isFirstOfFile()
        && before.hasAnswerFile()
        && !now.hasAnswerFile()
        && now.sha256() != null) {
      gone.add(
          new Gone(
              departedFiles.add(content(before), before), now.path(), now.owner(), folder, true));
    }
  }

  void removed(StoredRow row, boolean leftOut) throws IOException {
    noteDeparture(row);
    // Deleting a stray answer file or a bad testset.toml is how those rows are mended.
    boolean mended = hasCode(row, ErrorCode.ORPHAN_ANSWER, ErrorCode.BAD_TESTSET);
    if (row.isFirstOfFile() && !leftOut && !mended) {
      // The row's folder is not stored. Where an owner groups the losses, it need not do so.
      int slash = row.owner() == null ? row.path().indexOf('/') : row.path().lastIndexOf('/');
      String folder = slash < 0 ? "." : row.path().substring(0, slash);
      gone.add(
          new Gone(departedFiles.add(content(row), row), row.path(), row.owner(), folder, false));
    }
  }

  /**
   * Notes a failure that is reported tonight. If it keeps a folder, an archive or a package from
   * being read, the rows inside are missing for that reason, and are no losses.
   */
  void failedAfresh(StoredRow row) {
    if (hasCode(row, ErrorCode.BAD_PACKAGE, ErrorCode.UNSUPPORTED)) {
      excused.add(parent(row.path()));
    } else if (row.sha256() == null
        && hasCode(row, ErrorCode.BAD_ARCHIVE, ErrorCode.UNREADABLE)
        && excused.size() < MAX_EXCUSED) {
      excused.add(row.path());
    }
  }

  /** The losses among tests that have no rows; see {@link JobOutput#usesTests}. */
  List<Todo> lostTests(
      Map<?, ?> before,
      Map<String, String> now,
      @Nullable String owner,
      Predicate<String> leftOut) {
    // An unusable test had a row, which goes once the test is mended.
    excused.addAll(now.keySet());
    List<Object> arrived = new ArrayList<>();
    now.forEach((path, sha256) -> arrived.add(sha256.equals(before.get(path)) ? path : sha256));
    return before.keySet().stream()
        .map(String::valueOf)
        .filter(
            path ->
                !now.containsKey(path) && !leftOut.test(path) && !arrived.remove(before.get(path)))
        .map(
            path ->
                new Todo(
                    owner,
                    parent(path),
                    "lost",
                    path,
                    "this test, or its answer file, is gone",
                    null,
                    ADVICE))
        .toList();
  }

  /** The run since which a failing row of the previous run has failed. */
  String since(StoredRow failing) {
    return Objects.requireNonNullElse(failing.failingSince(), previous.id());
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
    doubtful.add(
        new Doubtful(arrivedFailures.add(failure(now), now), now.status().exitCode(), todo));
  }

  /** After the last row, hands out the failures that moved, those that did not, and the losses. */
  void settle(Consumer<Todo> moved, ObjIntConsumer<Todo> fresh, Consumer<Todo> lost)
      throws IOException {
    arrivedFailures.pairWith(departedFailures);
    departedFiles.pairWith(arrivedFiles);
    doubtful.forEach(
        failure -> {
          if (arrivedFailures.isPaired(failure.index)) {
            moved.accept(failure.todo);
          } else {
            Todo copy = failure.todo;
            fresh.accept(
                new Todo(
                    copy.owner(),
                    copy.folder(),
                    copy.label(),
                    copy.location(),
                    copy.message(),
                    null,
                    copy.advice()),
                failure.exitCode);
          }
        });
    gone.forEach(
        file ->
            lossOf(file)
                .ifPresent(
                    message ->
                        lost.accept(
                            new Todo(
                                file.owner,
                                file.folder,
                                "lost",
                                file.path,
                                message,
                                null,
                                ADVICE))));
  }

  private Optional<String> lossOf(Gone file) {
    boolean moved = departedFiles.isPaired(file.index);
    if (moved && !departedFiles.lostItsAnswer(file.index)) {
      return Optional.empty();
    } else if (file.onlyAnswerFile) {
      return Optional.of("its answer file is gone");
    }
    return isExcused(file.path)
        ? Optional.empty()
        : Optional.of(moved ? "it moved, and its answer file is gone" : "it is gone");
  }

  private boolean isExcused(String path) {
    return excused.contains(path) || (!path.equals(".") && isExcused(parent(path)));
  }

  private static String parent(String path) {
    return path.contains("/") ? path.substring(0, path.lastIndexOf('/')) : ".";
  }

  private static boolean hasCode(StoredRow row, ErrorCode one, ErrorCode other) {
    return one.label().equals(row.code()) || other.label().equals(row.code());
  }

  /** An accepted failure was never reported, so it excuses no failure at another path. */
  private void noteDeparture(StoredRow row) {
    if (row.status().failing() && !row.known()) {
      departedFailures.add(failure(row), row);
    }
  }

  private LongMultiset readPreviousFailures() throws IOException {
    LongMultiset failures = new LongMultiset();
    Map<String, Integer> indexes = new LinkedHashMap<>();
    try (StoredRows rows = previous.rows()) {
      for (StoredRow row = rows.next(); row != null; row = rows.next()) {
        if (row.status().failing()) {
          int index = indexes.computeIfAbsent(since(row), id -> indexes.size());
          failures.add((failure(row) & ~RUN_BITS) | Math.min(index, RUN_BITS));
        }
      }
    }
    runIds.addAll(indexes.keySet());
    return failures;
  }

  /** A file that was never read is known by its name. */
  private static long content(StoredRow row) {
    return hash(
        Objects.requireNonNullElse(
            row.sha256(), row.path().substring(row.path().lastIndexOf('/') + 1)));
  }

  private static long failure(StoredRow row) {
    Object answer = row.answer() == null ? "" : Table.text(row.answer().cell());
    return hash(
        content(row)
            + " "
            + row.caseNumber()
            + row.status()
            + row.code()
            + answer
            + " "
            + row.score());
  }

  private static long hash(String text) {
    return Sha256.shortOf(text.getBytes(UTF_8));
  }
}
