package org.nightsolve.internal.history;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.base.CommandException;
import org.nightsolve.internal.base.ExitCode;
import org.nightsolve.internal.base.PathParts;
import org.nightsolve.internal.base.Printable;
import org.nightsolve.internal.base.TextTable;
import org.nightsolve.internal.base.Words;
import org.nightsolve.internal.changes.Todo;
import org.nightsolve.internal.changes.TodoList;
import org.nightsolve.internal.changes.Topic;
import org.nightsolve.internal.report.Dates;
import org.nightsolve.internal.report.Wording;
import org.nightsolve.internal.report.terminal.Terminal;
import org.nightsolve.internal.row.Status;
import org.nightsolve.internal.store.EarlierRows;
import org.nightsolve.internal.store.KeptRun;
import org.nightsolve.internal.store.Night;
import org.nightsolve.internal.store.OutputFolder;
import org.nightsolve.internal.store.StoredRow;
import org.nightsolve.internal.store.StoredRun;

/** Answers the command {@code history}. It takes no lock, and changes nothing. */
public final class Inquiry {
  private static final int EXIT_STALE = 7;

  private final Path output;
  private final @Nullable String job;
  private final Terminal terminal;
  private final Chronicle chronicle;
  private final List<Night> nights;
  private final Instant now = Instant.now();

  /** Asks about the job of this name, or about all jobs. */
  public Inquiry(Path output, @Nullable String job, Terminal terminal) {
    this.output = output;
    this.job = job;
    this.terminal = terminal;
    try {
      chronicle = new Chronicle(output, OutputFolder.keptRuns(output), terminal::warning);
    } catch (IOException e) {
      throw new CommandException(
          ExitCode.NO_INPUT, "cannot read " + output + ": " + Printable.reason(e));
    }
    nights =
        chronicle.nights().stream()
            .filter(night -> job == null || night.job().equals(job))
            .toList();
  }

  /**
   * Returns the exit code, and prints a line unless some run is that recent. A job that never ran
   * has stopped too.
   */
  public int checkAge(Duration maxAge) {
    if (nights.stream().anyMatch(night -> night.start().isAfter(now.minus(maxAge)))) {
      return 0;
    }
    Instant last = nights.isEmpty() ? null : nights.get(nights.size() - 1).start();
    terminal.println(
        Printable.escape(
            last == null
                ? "No run" + where() + " was ever published."
                : "The last run"
                    + where()
                    + " started on "
                    + Dates.time(last)
                    + ", "
                    + Words.count(Duration.between(last, now).toHours(), "hour")
                    + " ago; the job may have stopped."));
    return EXIT_STALE;
  }

  /** Prints the nights, or the events of a path, or a digest of the time since then. */
  public void print(@Nullable String path, @Nullable Duration since, boolean csv) {
    if (nights.isEmpty()) {
      throw new CommandException(ExitCode.NO_INPUT, "there is no history" + where());
    }
    if (path == null && since == null) {
      printNights(csv);
      return;
    }
    List<Night> recent =
        nights.stream()
            .filter(night -> since == null || night.start().isAfter(now.minus(since)))
            .toList();
    Trail.Found found =
        path == null
            ? new Trail.Found(chronicle.events(), any -> true)
            : Trail.of(
                StringUtils.stripEnd(path.replaceFirst("^\\./(?=.)", ""), "/"),
                during(nights, chronicle.events()));
    List<PastEvent> events = during(recent, found.events());
    if (csv) {
      printCsv(PastEvent.FILE, events);
    } else if (since == null) {
      printEvents(events, found.covers());
    } else {
      terminal.println(
          "Since "
              + Dates.time(now.minus(since))
              + ": "
              + Words.count(recent.size(), "run")
              + Printable.escape(where()));
      Digest digest = new Digest(events, now);
      failing(found.covers(), todo -> digest.add(Topic.OLD, todo));
      digest.print(terminal);
    }
  }

  private void printNights(boolean csv) {
    if (csv) {
      printCsv(Nights.FILE, nights);
      return;
    }
    List<List<String>> rows =
        new ArrayList<>(
            List.of(
                List.of(
                    "started",
                    "command",
                    "job",
                    "cases",
                    "failing",
                    "lost",
                    "set aside",
                    "exit code",
                    "took")));
    LocalDate last = Dates.day(nights.get(0).start());
    Map<Integer, Long> gaps = new HashMap<>();
    for (Night night : nights) {
      LocalDate day = Dates.day(night.start());
      gaps.put(rows.size(), ChronoUnit.DAYS.between(last, day) - 1);
      last = day;
      rows.add(
          List.of(
              Dates.time(night.start()),
              Printable.escape(night.command()),
              Printable.escape(night.job()),
              Words.grouped(night.cases()),
              Words.grouped(night.failures()),
              Words.grouped(night.lost()),
              Words.grouped(night.setAside()),
              Long.toString(night.exitCode()),
              Words.duration(night.duration())));
    }
    List<String> lines = TextTable.lines(rows, 3);
    for (int i = 0; i < lines.size(); i++) {
      long missed = gaps.getOrDefault(i, 0L);
      terminal.print(
          (missed > 0 ? "(no run for " + Words.count(missed, "night") + ")\n" : "")
              + lines.get(i)
              + "\n");
    }
  }

  private void printEvents(List<PastEvent> events, Predicate<String> covers) {
    if (events.isEmpty()) {
      terminal.println("The history has no event for this path. Paths are those of results.csv.");
    }
    for (PastEvent event : events) {
      terminal.println(
          Dates.ofRun(event.run())
              + "  "
              + StringUtils.rightPad(event.topic().label(), 7)
              + Printable.escape(event.location() + ": " + event.details()));
    }
    TodoList failing = new TodoList(1);
    failing(covers, failing::add);
    if (failing.total() > 0) {
      terminal.println(
          "Still failing: "
              + Words.grouped(failing.total())
              + ", the oldest since "
              + Dates.ofRun(failing.oldest()));
    }
  }

  /** The failures that nobody has accepted, in each job's latest run. */
  private void failing(Predicate<String> covers, Consumer<Todo> todos) {
    Set<String> runs = nights.stream().map(Night::run).collect(Collectors.toSet());
    Set<String> jobs = new HashSet<>();
    for (KeptRun run : chronicle.kept()) {
      if (runs.contains(run.id()) && jobs.add(String.valueOf(run.jobKey()))) {
        try {
          StoredRun latest = StoredRun.open(run.folder());
          // A named job takes the place of the earlier runs that it made without a name.
          jobs.add(latest.unnamedKey());
          failingIn(latest, covers, todos);
        } catch (IOException e) {
          terminal.warning(
              "what fails in the run " + run.id() + " cannot be read: " + StoredRun.reason(e));
        }
      }
    }
  }

  private static void failingIn(StoredRun run, Predicate<String> covers, Consumer<Todo> todos)
      throws IOException {
    try (EarlierRows rows = run.results()) {
      while (rows.peek() != null) {
        StoredRow row = rows.take();
        boolean repeat = !row.isFirstOfFile() && row.status() == Status.INVALID;
        if (row.status().failing() && !row.known() && !repeat && covers.test(row.path())) {
          todos.accept(
              new Todo(
                  row.owner(),
                  PathParts.parent(row.path()),
                  "",
                  Words.withCase(row.path(), row.caseNumber()),
                  Wording.state(row.state()),
                  run.since(row),
                  ""));
        }
      }
    }
  }

  private <T> void printCsv(HistoryFile<T> file, List<T> items) {
    items.stream().map(file.table()::cells).forEach(terminal.csv(file.table().columns()));
  }

  private static List<PastEvent> during(List<Night> nights, List<PastEvent> events) {
    Set<String> runs = nights.stream().map(Night::run).collect(Collectors.toSet());
    return events.stream().filter(event -> runs.contains(event.run())).toList();
  }

  private String where() {
    return (job == null ? "" : " of the job " + job) + " in " + output;
  }
}
