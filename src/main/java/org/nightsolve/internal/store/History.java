package org.nightsolve.internal.store;

import java.io.IOException;
import java.nio.file.NoSuchFileException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * What the kept runs of the same job give a new one.
 *
 * @param previous the newest of them, if there is one and it can be read
 * @param totals the previous run's, if its summary can be read too
 * @param marks the previous run's
 * @param pastRuns all whose summary can be read, oldest first
 */
public record History(
    @Nullable StoredRun previous,
    StoredRun.@Nullable Totals totals,
    List<Mark> marks,
    List<PastRun> pastRuns) {

  /**
   * Looks through the kept runs, newest first. If the previous run is damaged or deleted, no older
   * one takes its place: a failure that was mended in between would pass for an old one.
   */
  public static History of(RunInfo run, List<KeptRun> kept, Consumer<String> warnings) {
    // A job that has just been given a name goes on from the runs that it made without one.
    String named = JobKey.of(run);
    String key =
        kept.stream().anyMatch(other -> named.equals(other.jobKey())) ? named : JobKey.unnamed(run);
    StoredRun previous = null;
    StoredRun.Totals totals = null;
    boolean searching = true;
    List<PastRun> pastRuns = new ArrayList<>();
    for (KeptRun other : kept) {
      if (other.jobKey() != null && !other.jobKey().equals(key)) {
        continue;
      }
      try {
        StoredRun stored = StoredRun.open(other.folder());
        if (searching) {
          stored.results().close();
          previous = stored;
          searching = false;
          totals = stored.totals();
        }
        pastRuns.add(stored.totals().run());
      } catch (IOException e) {
        // Any other run that cannot be read only leaves a gap in the page's plots.
        if (searching) {
          String reason =
              e instanceof NoSuchFileException
                  ? "it, or its results.json, was deleted"
                  : StoredRun.reason(e);
          warnings.accept(
              "every failure counts as new, and no changes or losses can be told, as the previous"
                  + " run "
                  + other.id()
                  + " cannot be read: "
                  + reason);
        }
        searching = false;
      }
    }
    Collections.reverse(pastRuns);
    return new History(
        previous, totals, previous == null ? List.of() : marks(previous, warnings), pastRuns);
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
}
