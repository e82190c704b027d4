package org.nightsolve.internal.history;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import org.nightsolve.internal.changes.Comparison;
import org.nightsolve.internal.changes.Event;
import org.nightsolve.internal.changes.FolderSet;
import org.nightsolve.internal.changes.MovedFolders;
import org.nightsolve.internal.changes.Topic;
import org.nightsolve.internal.row.Change;
import org.nightsolve.internal.store.EarlierRows;
import org.nightsolve.internal.store.KeptRun;
import org.nightsolve.internal.store.RunIds;
import org.nightsolve.internal.store.RunInfo;
import org.nightsolve.internal.store.StoredRow;
import org.nightsolve.internal.store.StoredRun;

/** The events of one run. Its folder keeps them too, so that the history can be made again. */
public final class RunEvents {
  /** So that one flood neither pushes out all that came before it, nor hides another topic. */
  private static final int MAX_OF_A_TOPIC = 7500;

  /** A loss names a file's path before the night's moves, and a failure names it after them. */
  private static final List<Topic> ORDER = List.of(Topic.LOST, Topic.MOVED, Topic.NEW, Topic.FIXED);

  private static final String FILE = ".events.csv";

  private final Function<Event, PastEvent> dated;
  private final Map<Topic, List<PastEvent>> events = new EnumMap<>(Topic.class);

  public RunEvents(RunInfo run) {
    this(run.id(), run.start(), Objects.requireNonNullElse(run.name(), ""));
  }

  private RunEvents(String run, Instant start, String job) {
    dated = event -> PastEvent.of(run, start, job, event);
  }

  public void add(Event event) {
    List<PastEvent> alike = events.computeIfAbsent(event.topic(), topic -> new ArrayList<>());
    if (alike.size() < MAX_OF_A_TOPIC) {
      alike.add(dated.apply(event));
    }
  }

  public void saveIn(Path run) throws IOException {
    if (!events.isEmpty()) {
      try (OutputStream out = Files.newOutputStream(run.resolve(FILE))) {
        PastEvent.FILE.print(all(), out);
      }
    }
  }

  /** Those of a kept run, as far as they can be read. */
  static List<PastEvent> of(KeptRun run) {
    try {
      StoredRun stored = StoredRun.open(run.folder());
      if (stored.isOfOlderRelease()) {
        return compare(run, stored);
      }
    } catch (IOException e) {
      // The events have a file of their own, which may still be whole.
    }
    List<PastEvent> events = new ArrayList<>();
    PastEvent.FILE.read(run.folder().resolve(FILE), events);
    return events;
  }

  /**
   * Releases 1.0.0 and 1.1.0 kept no events, so such a run is compared again with the one before
   * it.
   */
  private static List<PastEvent> compare(KeptRun run, StoredRun stored) throws IOException {
    StoredRun.Totals totals = stored.totals();
    RunEvents events = new RunEvents(run.id(), totals.night().start(), totals.night().job());
    Path previous =
        totals.previousId() == null || !RunIds.isId(totals.previousId())
            ? null
            : run.folder().resolveSibling(totals.previousId());
    FolderSet folders = new FolderSet();
    try (EarlierRows rows = stored.results()) {
      while (rows.peek() != null) {
        StoredRow row = rows.take();
        folders.addAbove(row.path());
        boolean began = totals.previousId() == null || run.id().equals(row.failingSince());
        if (row.status().failing() && began && (previous == null || !Files.exists(previous))) {
          events.add(new Event(Topic.NEW, Comparison.change(null, row)));
        }
      }
    }
    if (previous != null && Files.exists(previous)) {
      MovedFolders moves =
          new MovedFolders(
              folders::contains,
              move -> events.add(Event.moved(move.from(), move.to(), move.owner())));
      try (EarlierRows before = StoredRun.open(previous).results();
          EarlierRows after = stored.results()) {
        Comparison.between(
            before,
            after,
            change -> {
              moves.add(change);
              events.addChange(change, totals.night().lost() > 0);
            });
      }
      moves.finish();
    }
    return events.all();
  }

  private void addChange(Change change, boolean mayBeLost) {
    Change.State after = change.after();
    Topic topic =
        switch (change.kind()) {
          case REGRESSED -> Topic.NEW;
          case FIXED -> Topic.FIXED;
          case NEW -> after != null && after.status().failing() ? Topic.NEW : null;
          case REMOVED ->
              mayBeLost && Objects.requireNonNullElse(change.caseNumber(), 1) == 1
                  ? Topic.LOST
                  : null;
          default -> null;
        };
    if (topic != null && !change.isMove()) {
      add(new Event(topic, change));
    }
  }

  private List<PastEvent> all() {
    return ORDER.stream().flatMap(topic -> events.getOrDefault(topic, List.of()).stream()).toList();
  }
}
