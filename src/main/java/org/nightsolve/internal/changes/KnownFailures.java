package org.nightsolve.internal.changes;

import java.io.IOException;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.apache.commons.io.function.IOFunction;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.base.PathParts;
import org.nightsolve.internal.base.Words;
import org.nightsolve.internal.row.KnownFailure;
import org.nightsolve.internal.row.Row;
import org.nightsolve.internal.row.TestFolder;
import org.nightsolve.internal.store.RunInfo;
import org.nightsolve.internal.store.StoredRow;

/** Which failures the {@code [[known]]} tables accept, and which of those tables do nothing. */
final class KnownFailures {
  private static final int MAX_NOTES = 10;

  /** In rising priority; a table keeps the highest among its rows. */
  private enum Use {
    NONE,
    PASSING,
    FAILING
  }

  private record Used(KnownFailure entry, @Nullable String owner, Use use) {}

  private final RunInfo run;

  /** For each {@code testset.toml}, by its first table. */
  private final Map<KnownFailure, KnownIndex> files = new HashMap<>();

  private final Map<String, Used> uses = new LinkedHashMap<>();

  private final List<String> unseenFailures = new ArrayList<>();

  KnownFailures(RunInfo run) {
    this.run = run;
  }

  /**
   * Notes an earlier row that this run did not look for, and which a table may still be needed for.
   */
  void leftOut(StoredRow row) {
    if (row.known()) {
      unseenFailures.add(row.path());
    }
  }

  /** The nearest table that covers the row and still holds. */
  @Nullable KnownFailure accepting(Row row) {
    TestFolder folder = row.file().folder();
    Use use = row.outcome().status().failing() ? Use.FAILING : Use.PASSING;
    KnownFailure accepted = null;
    for (int next = 0; next < folder.known().size(); ) {
      KnownIndex file = indexAt(folder, next);
      for (KnownFailure entry : file.covering(run.job().root(), row.file().path())) {
        note(entry, folder, use);
        accepted = accepted == null && !hasExpired(entry) ? entry : accepted;
      }
      next += file.size();
    }
    return accepted;
  }

  /**
   * A sentence for each table that accepts nothing, but for those that are news tonight.
   *
   * @param news tells of a table once, and says whether that was tonight
   */
  List<String> finish(Predicate<String> leftOut, IOFunction<Todo, Boolean> news)
      throws IOException {
    List<String> notes = new ArrayList<>();
    for (Used used : uses.values()) {
      String file = used.entry.file();
      String known = "known failure \"" + used.entry.glob() + "\"";
      String fault = fault(used, leftOut);
      if (used.use == Use.PASSING && unseenFailures.stream().noneMatch(used.entry.covers())) {
        notes.add("The " + known + " no longer fails; remove it from " + file + ".");
      } else if (fault != null
          && !news.apply(
              new Todo(
                  used.owner,
                  PathParts.parent(file),
                  "known",
                  file + ": " + known,
                  "it " + fault,
                  null,
                  "Correct the [[known]] table, or remove it."))) {
        notes.add("The " + known + " in " + file + " " + fault + ".");
      }
    }
    return notes.size() <= MAX_NOTES
        ? notes
        : Stream.concat(
                notes.stream().limit(MAX_NOTES),
                Stream.of(
                    Words.grouped(notes.size() - MAX_NOTES)
                        + " more [[known]] tables accept nothing."))
            .toList();
  }

  private @Nullable String fault(Used used, Predicate<String> leftOut) {
    KnownFailure entry = used.entry;
    if (hasExpired(entry)) {
      return "expired on " + entry.until();
    }
    // What a filter leaves out, or lies beside the input, may match all the same.
    boolean seen =
        !entry.file().startsWith("../")
            && !leftOut.test(
                PathParts.folder(entry.file()) + entry.glob().replaceFirst("^\\.?/", ""));
    return used.use == Use.NONE && seen
        ? "matches nothing; its path starts from the folder of that file"
        : null;
  }

  private KnownIndex indexAt(TestFolder folder, int start) {
    return files.computeIfAbsent(
        folder.known().get(start),
        first -> {
          List<KnownFailure> own =
              folder.known().subList(start, folder.known().size()).stream()
                  .takeWhile(entry -> entry.file().equals(first.file()))
                  .toList();
          own.forEach(entry -> note(entry, folder, Use.NONE));
          return new KnownIndex(own);
        });
  }

  private void note(KnownFailure entry, TestFolder folder, Use use) {
    uses.merge(
        entry.file() + " " + entry.glob() + " " + entry.until(),
        new Used(entry, folder.owner(), use),
        (before, now) -> now.use.compareTo(before.use) > 0 ? now : before);
  }

  private boolean hasExpired(KnownFailure entry) {
    return entry.until() != null
        && LocalDate.ofInstant(run.start(), ZoneId.systemDefault()).isAfter(entry.until());
  }
}
