package org.nightsolve.internal.report.terminal;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.base.Printable;
import org.nightsolve.internal.base.TextTable;
import org.nightsolve.internal.base.Words;
import org.nightsolve.internal.changes.Story;
import org.nightsolve.internal.changes.TodoList;
import org.nightsolve.internal.changes.Topic;
import org.nightsolve.internal.report.RunSummary;
import org.nightsolve.internal.report.Summary;
import org.nightsolve.internal.report.Tables;
import org.nightsolve.internal.report.TodoText;
import org.nightsolve.internal.report.Wording;
import org.nightsolve.internal.row.Change;

/**
 * The end of a run on the terminal, which is also cron's mail: what is new, whose it is, what to do
 * about it, and what is old or known; then the counts.
 */
public final class ConsoleSummary {
  private static final int MAX_PRESSING = 20;
  private static final int MAX_OTHERS = 3;
  private static final int MAX_PROBLEMS = 20;
  private static final int MAX_MOVED_SCORES = 50;

  private final Terminal terminal;
  private final RunSummary run;

  public ConsoleSummary(Terminal terminal, RunSummary run) {
    this.terminal = terminal;
    this.run = run;
  }

  /** A mail has no tables, and lists old failures only where they are why it is sent. */
  public void print(boolean mail, boolean oldFailuresCount) {
    Story story = run.agenda().story();
    printStory(
        story,
        topic ->
            topic == Topic.OLD
                ? oldFailuresCount
                : topic != Topic.UNCHECKED && !(mail && topic == Topic.KNOWN));
    if (!mail) {
      printTables();
    }
    printMovedScores();
    Terminal.Colour colour =
        Wording.needsAttention(story) ? Terminal.Colour.RED : Terminal.Colour.GREEN;
    terminal.println(terminal.paint(colour, Wording.headline(run)) + " (" + asides() + ")");
    if (run.previousId() != null) {
      terminal.println(Wording.changes(run));
    }
    Wording.notes(run).forEach(note -> terminal.println(Printable.escape(note)));
  }

  /** The mail with only one owner's part, which lists old failures too. */
  void print(RunSummary.Owner owner) {
    terminal.println(Printable.escape(owner.name() + " · " + Wording.byline(run)));
    terminal.println("");
    printStory(owner.story(), topic -> true);
    terminal.println(Wording.headline(run, owner));
  }

  /** A topic that is not {@code listed} is only counted. */
  private void printStory(Story story, Predicate<Topic> listed) {
    for (Topic topic : Topic.values()) {
      if (topic == Topic.OLD) {
        List<String> advice =
            TodoText.advice(
                Stream.of(Topic.values())
                    .filter(listed.and(Topic::needsSomeone))
                    .map(story::get)
                    .toList());
        if (!advice.isEmpty()) {
          printBlock(
              Terminal.Colour.BOLD,
              "What to do",
              advice.stream().map(line -> "  " + line).toList());
        }
      }
      TodoList list = story.get(topic);
      if (list.total() > 0) {
        printBlock(
            colour(topic),
            Wording.heading(run, topic, list),
            listed.test(topic)
                ? TodoText.lines(list, topic.needsSomeone() ? MAX_PRESSING : MAX_OTHERS)
                : topic == Topic.UNCHECKED ? List.of("  unchecked.csv says why") : List.of());
      }
    }
  }

  private static Terminal.Colour colour(Topic topic) {
    return switch (topic) {
      case NEW, LOST -> Terminal.Colour.RED;
      case NOTICE, OLD -> Terminal.Colour.YELLOW;
      case FIXED -> Terminal.Colour.GREEN;
      default -> Terminal.Colour.BOLD;
    };
  }

  private void printBlock(Terminal.Colour colour, String heading, List<String> lines) {
    terminal.println(terminal.paint(colour, heading));
    lines.forEach(terminal::println);
    terminal.println("");
  }

  private void printMovedScores() {
    List<Change> moved = run.extras().movedScores();
    if (moved.isEmpty()) {
      return;
    }
    List<String> lines = new ArrayList<>();
    for (Change change : moved.subList(0, Math.min(MAX_MOVED_SCORES, moved.size()))) {
      lines.add(
          "  "
              + Printable.escape(change.path())
              + ": from "
              + score(change.before())
              + " to "
              + score(change.after()));
    }
    if (moved.size() > lines.size()) {
      lines.add("  ... and " + Words.grouped(moved.size() - lines.size()) + " more");
    }
    printBlock(Terminal.Colour.BOLD, "Scores that moved: " + Words.grouped(moved.size()), lines);
  }

  private static String score(Change.@Nullable State state) {
    return state == null || state.score() == null ? "no score" : state.score().toPlainString();
  }

  /** The job's own lines stand in for the counts by problem where there is one problem at most. */
  private void printTables() {
    List<String> own = run.extras().lines();
    if (!own.isEmpty()) {
      own.forEach(line -> terminal.println(Printable.escape(line)));
      terminal.println("");
    }
    List<Summary> summaries = new ArrayList<>(run.problems(MAX_PROBLEMS));
    if (!own.isEmpty() && summaries.size() <= 1) {
      return;
    }
    summaries.add(run.all());
    int columns = Tables.SUMMARY.columns().indexOf("warnings") + 1;
    List<List<String>> rows =
        new ArrayList<>(List.of(Tables.SUMMARY.columns().subList(0, columns)));
    for (Summary summary : summaries) {
      rows.add(
          Stream.of(Tables.SUMMARY.cells(summary))
              .limit(columns)
              .map(cell -> Printable.escape(String.valueOf(cell)))
              .toList());
    }
    List<String> lines = TextTable.lines(rows, 1);
    if (summaries.size() < run.summaries().size()) {
      lines.add(
          lines.size() - 1,
          "... and " + Words.count(run.summaries().size() - summaries.size(), "more problem"));
    }
    printBlock(Terminal.Colour.BOLD, lines.get(0), lines.subList(1, lines.size()));
  }

  private String asides() {
    long setAside = run.folders().filesSetAside();
    return Words.duration(run.duration())
        + (setAside == 0 ? "" : "; " + Words.count(setAside, "file") + " set aside")
        + (run.filesSkipped() == 0
            ? ""
            : "; " + Words.count(run.filesSkipped(), "other file") + " skipped");
  }
}
