package org.nightsolve.internal.history;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.base.Folders;
import org.nightsolve.internal.base.Printable;
import org.nightsolve.internal.changes.TodoList;
import org.nightsolve.internal.report.RunSummary;
import org.nightsolve.internal.store.KeptRun;
import org.nightsolve.internal.store.Night;
import org.nightsolve.internal.store.RunInfo;
import org.nightsolve.internal.store.StoredRun;

/**
 * The folder {@code history} of an output folder, together with the kept runs that it lacks: the
 * newest, those of earlier releases, one that a kill kept out, or all after damage. Nothing that
 * goes wrong here fails a run.
 */
public final class Chronicle {
  private static final int MAX_EVENTS = 30_000;
  private static final Duration LOSSES_SHOWN = Duration.ofDays(7);
  private static final int MAX_LOSS_LINES = 500;

  private final Path nightsFile;
  private final Path eventsFile;
  private final List<KeptRun> kept;
  private final Consumer<String> warnings;
  private final List<Night> nights = new ArrayList<>();

  /** The runs whose events are still to be taken from their folders. */
  private final List<KeptRun> lacking = new ArrayList<>();

  private final Set<Path> damaged = new HashSet<>();
  private @Nullable List<PastEvent> events;
  private boolean eventsChanged;
  private boolean nightsChanged;

  /** Reads the nights, and the events only when they are asked for. It writes nothing. */
  public Chronicle(Path output, List<KeptRun> kept, Consumer<String> warnings) {
    this.nightsFile = output.resolve("history/nights.csv");
    this.eventsFile = output.resolve("history/events.csv");
    this.kept = kept;
    this.warnings = warnings;
    read(Nights.FILE, nightsFile, nights);
    nightsChanged = !damaged.isEmpty();
    Set<String> known = nights.stream().map(Night::run).collect(Collectors.toSet());
    kept.stream().filter(run -> !known.contains(run.id())).forEach(this::takeIn);
  }

  /** Records a run that has just been published. */
  public void add(KeptRun run) {
    takeIn(run);
    save();
  }

  /**
   * Writes what the files lack. The nights go last, since a run that they lack is taken in again.
   */
  public void save() {
    List<PastEvent> all = events();
    if (nights.isEmpty() && damaged.isEmpty()) {
      return;
    }
    try {
      Folders.create(Objects.requireNonNull(nightsFile.getParent()));
      for (Path file : damaged) {
        Files.copy(file, Path.of(file + ".damaged"), StandardCopyOption.REPLACE_EXISTING);
      }
      damaged.clear();
      if (eventsChanged) {
        PastEvent.FILE.write(eventsFile, all);
        eventsChanged = false;
      }
      if (nightsChanged) {
        Nights.FILE.write(nightsFile, nights);
        nightsChanged = false;
      }
    } catch (IOException e) {
      warnings.accept(
          "the history in "
              + nightsFile.getParent()
              + " cannot be written: "
              + Printable.reason(e));
    }
  }

  /**
   * Unnamed jobs of one command are told apart only while their runs are kept, by {@code
   * otherJobs}.
   */
  public RunSummary.Past pastOf(RunInfo run, Set<String> otherJobs) {
    Set<String> continued = kept.stream().map(KeptRun::id).collect(Collectors.toSet());
    List<Night> own =
        nights.stream()
            .filter(
                night ->
                    night.command().equals(run.job().command())
                        && !otherJobs.contains(night.run())
                        && (continued.contains(night.run())
                            || night.job().equals(Objects.requireNonNullElse(run.name(), ""))))
            .toList();
    Set<String> week =
        own.stream()
            .filter(night -> night.start().isAfter(run.start().minus(LOSSES_SHOWN)))
            .map(Night::run)
            .collect(Collectors.toSet());
    TodoList lost = new TodoList(MAX_LOSS_LINES);
    Digest.losses(events().stream().filter(event -> week.contains(event.run())).toList())
        .forEach(lost::add);
    return new RunSummary.Past(own, lost);
  }

  /** Oldest first. */
  List<Night> nights() {
    return nights;
  }

  List<KeptRun> kept() {
    return kept;
  }

  /** The newest thirty thousand, oldest first. */
  List<PastEvent> events() {
    List<PastEvent> all = events;
    if (all == null) {
      all = new ArrayList<>();
      events = all;
      if (!read(PastEvent.FILE, eventsFile, all)) {
        eventsChanged = true;
        lacking.clear();
        lacking.addAll(kept);
      }
    }
    for (KeptRun run : lacking) {
      List<PastEvent> own = RunEvents.of(run);
      if (!own.isEmpty()) {
        all.removeIf(event -> event.run().equals(run.id()));
        all.addAll(own);
        all.sort(Comparator.comparing(PastEvent::run));
        all.subList(0, Math.max(0, all.size() - MAX_EVENTS)).clear();
        eventsChanged = true;
      }
    }
    lacking.clear();
    return all;
  }

  private void takeIn(KeptRun run) {
    try {
      nights.add(StoredRun.open(run.folder()).totals().night());
      nights.sort(Comparator.comparing(Night::run));
      nightsChanged = true;
      lacking.add(run);
    } catch (IOException e) {
      // A run that was deleted or damaged only leaves a gap.
    }
  }

  /** Whether the file is there and whole. The lines that can be read of a damaged one stay. */
  private <T> boolean read(HistoryFile<T> format, Path file, List<T> items) {
    if (!Files.exists(file)) {
      return false;
    }
    if (!format.read(file, items)) {
      damaged.add(file);
      warnings.accept(file + " is damaged; it is rebuilt from its sound lines and the kept runs");
    }
    return !damaged.contains(file);
  }
}
