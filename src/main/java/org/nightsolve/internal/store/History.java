package org.nightsolve.internal.store;

import java.io.IOException;
import java.nio.file.NoSuchFileException;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * What the kept runs of the same job give a new one.
 *
 * @param previous the newest of them, if there is one and it can be read
 * @param totals the previous run's, if its summary can be read too
 * @param marks the previous run's
 * @param otherJobs the ids of the kept runs that are of other jobs
 */
public record History(
    @Nullable StoredRun previous,
    StoredRun.@Nullable Totals totals,
    List<Mark> marks,
    Set<String> otherJobs) {

  /**
   * Looks through the kept runs, newest first. If the previous run is damaged or deleted, no older
   * one takes its place: a failure that was mended in between would pass for an old one.
   */
  public static History of(RunInfo run, List<KeptRun> kept, Consumer<String> warnings) {
    // A job that has just been given a name goes on from the runs that it made without one.
    String named = JobKey.of(run);
    String key =
        kept.stream().anyMatch(other -> named.equals(other.jobKey())) ? named : JobKey.unnamed(run);
    Set<String> otherJobs =
        kept.stream()
            .filter(other -> other.jobKey() != null && !other.jobKey().equals(key))
            .map(KeptRun::id)
            .collect(Collectors.toSet());
    KeptRun newest =
        kept.stream().filter(other -> !otherJobs.contains(other.id())).findFirst().orElse(null);
    StoredRun previous = newest == null ? null : open(newest, warnings);
    return previous == null
        ? new History(null, null, List.of(), otherJobs)
        : new History(previous, totals(previous), marks(previous, warnings), otherJobs);
  }

  private static List<Mark> marks(StoredRun previous, Consumer<String> warnings) {
    try {
      return previous.recall();
    } catch (IOException e) {
      warnings.accept(
          "what the previous run "
              + previous.id()
              + " left out or had told counts as new, as its notes cannot be read: "
              + StoredRun.reason(e));
      return List.of();
    }
  }

  private static @Nullable StoredRun open(KeptRun run, Consumer<String> warnings) {
    try {
      StoredRun stored = StoredRun.open(run.folder());
      stored.results().close();
      return stored;
    } catch (IOException e) {
      String reason =
          e instanceof NoSuchFileException
              ? "it, or its results.json, was deleted"
              : StoredRun.reason(e);
      warnings.accept(
          "every failure counts as new, and no changes or losses can be told, as the previous run "
              + run.id()
              + " cannot be read: "
              + reason);
      return null;
    }
  }

  private static StoredRun.@Nullable Totals totals(StoredRun previous) {
    try {
      return previous.totals();
    } catch (IOException e) {
      // The rows can be compared without them.
      return null;
    }
  }
}
