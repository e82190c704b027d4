package org.nightsolve.internal.report;

import java.time.ZoneId;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.StringJoiner;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.nightsolve.internal.base.Words;
import org.nightsolve.internal.changes.Story;
import org.nightsolve.internal.changes.TodoList;
import org.nightsolve.internal.changes.Topic;
import org.nightsolve.internal.row.Change;
import org.nightsolve.internal.row.Counts;
import org.nightsolve.internal.row.Status;
import org.nightsolve.internal.row.Table;
import org.nightsolve.internal.store.RunInfo;

/** What the terminal, the page and the workbook say of a run, so that they all agree. */
public final class Wording {
  public static final String NO_OWNER = "(no owner)";

  private static final int MAX_FOLDERS_NAMED = 3;
  private static final List<Status> FAILING_FIRST =
      List.of(
          Status.MISMATCH,
          Status.INVALID,
          Status.TIMEOUT,
          Status.ERROR,
          Status.PASS,
          Status.SOLVED);

  /** The counts that lead the page and the workbook. */
  public static final List<Topic> LEADING =
      List.of(Topic.NEW, Topic.OLD, Topic.LOST, Topic.FIXED, Topic.MOVED, Topic.UNCHECKED);

  /** The columns of the table by owner. */
  public static final List<Topic> BY_OWNER =
      Stream.concat(LEADING.stream(), Stream.of(Topic.KNOWN)).toList();

  private Wording() {}

  public static String name(RunSummary.Owner owner) {
    return owner.name().isEmpty() ? NO_OWNER : owner.name();
  }

  /** An owner's name and cases, and then the counts of {@link #BY_OWNER}. */
  public static Object[] cells(RunSummary.Owner owner) {
    return Stream.concat(
            Stream.of(name(owner), owner.counts().cases()),
            BY_OWNER.stream().map(owner.story()::count))
        .toArray();
  }

  /** Whether anything fails that nobody has accepted, or is lost. */
  public static boolean needsAttention(Story story) {
    return story.news() + story.count(Topic.OLD) > 0;
  }

  /** Whether the night was good, in one line. */
  public static String headline(RunSummary run) {
    return headline(run, run.agenda().story(), run.all(), run.agenda().findings().size());
  }

  /** The same of one owner's part. A finding is nobody's. */
  public static String headline(RunSummary run, RunSummary.Owner owner) {
    return headline(run, owner.story(), owner.counts(), 0);
  }

  private static String headline(RunSummary run, Story story, Counts counts, int findings) {
    String rows = Words.count(counts.cases(), run.vocabulary().row());
    long known = story.count(Topic.KNOWN);
    long failures = story.count(Topic.NEW) + story.count(Topic.OLD) - findings;
    StringJoiner line = new StringJoiner("; ");
    if (failures > 0) {
      // A bad answer file is one failure, though it spoils every case.
      line.add(
          (failures + known == counts.failures()
                  ? Words.grouped(failures) + " of " + rows + " failed"
                  : Words.count(failures, "failure") + " in " + rows)
              + (known == 0 ? "" : ", and " + Words.grouped(known) + " known"));
    } else if (known > 0) {
      line.add("No failures in " + rows + " but " + Words.grouped(known) + " known");
    } else if (counts.cases() == 0) {
      line.add("Nothing was checked");
    } else {
      line.add(
          (counts.cases() == 1 ? "The one " + run.vocabulary().row() : "All " + rows)
              + (counts.count(Status.SOLVED) == 0 ? " passed" : " solved"));
    }
    if (story.count(Topic.LOST) > 0) {
      line.add(Words.count(story.count(Topic.LOST), "file") + " lost");
    }
    if (findings > 0) {
      line.add(Words.count(findings, "finding"));
    }
    return line.toString();
  }

  /** "nightsolve run · nightly · 2027-01-04 04:00 · 175 cases in 1.2 s". */
  public static String byline(RunSummary run) {
    RunInfo info = run.info();
    return "nightsolve "
        + info.job().command()
        + (info.name() == null ? "" : " · " + info.name())
        + " · "
        + Dates.time(info.start())
        + " · "
        + Words.count(run.all().cases(), run.vocabulary().row())
        + " in "
        + Words.duration(run.duration());
  }

  /** What stands above a topic's list: "Still failing: 4, the oldest since 2026-12-18". */
  public static String heading(RunSummary run, Topic topic, TodoList list) {
    String title =
        switch (topic) {
          case NEW -> run.previousId() == null ? "Failing" : "New tonight";
          case KNOWN -> "Known failures";
          default -> StringUtils.capitalize(topic.label());
        };
    return title
        + ": "
        + Words.grouped(list.total())
        + (topic != Topic.OLD || list.oldest() == null
            ? ""
            : ", the oldest since " + Dates.ofRun(list.oldest()));
  }

  /** Whose some to-dos are, and where: "graphs course (week1/, week2/)". */
  public static String whose(TodoList.Group group) {
    List<String> folders =
        group.folders().stream().limit(MAX_FOLDERS_NAMED).map(folder -> folder + "/").toList();
    String where =
        String.join(", ", folders) + (group.folders().size() > folders.size() ? ", ..." : "");
    return group.owner() == null ? where : group.owner() + " (" + where + ")";
  }

  /** A sentence for each idle {@code [[known]]} table, and then the job's own. */
  public static List<String> notes(RunSummary run) {
    return Stream.concat(run.agenda().notes().stream(), run.extras().notes().stream()).toList();
  }

  /** How many rows have each status, the failing ones first. */
  public static String statuses(RunSummary run) {
    StringJoiner parts = new StringJoiner(", ", "", ".").setEmptyValue("");
    for (Status status : FAILING_FIRST) {
      long rows = run.all().count(status);
      if (rows > 0) {
        parts.add(Words.grouped(rows) + " " + outcome(status, rows));
      }
    }
    long setAside = run.folders().filesSetAside();
    return setAside == 0
        ? parts.toString()
        : parts.add(Words.count(setAside, "file") + " set aside").toString();
  }

  /** How the run differs from the previous one. */
  public static String changes(RunSummary run) {
    if (run.previousId() == null) {
      return "There is no previous run to compare with.";
    }
    StringJoiner parts =
        new StringJoiner(", ", "Since the previous run: ", ".")
            .setEmptyValue("Nothing changed since the previous run.");
    run.changes()
        .forEach(
            (kind, rows) -> {
              // "New" is the word for a failure.
              parts.add(
                  Words.grouped(rows) + " " + (kind == Change.Kind.NEW ? "added" : kind.label()));
            });
    if (run.agenda().count(Topic.MOVED) > 0) {
      parts.add(Words.count(run.agenda().count(Topic.MOVED), "file") + " moved");
    }
    return parts.toString();
  }

  /** A row as it was or is in a change: "mismatch (WA), score 80". */
  public static String state(Change.State state) {
    return state.status().label()
        + (state.answer() == null ? "" : " (answer " + Table.text(state.answer().cell()) + ")")
        + (state.score() == null ? "" : ", score " + state.score().toPlainString());
  }

  /** Labels and values that identify the run. The values are not escaped. */
  public static Map<String, String> facts(RunSummary run) {
    RunInfo info = run.info();
    Map<String, String> facts = new LinkedHashMap<>();
    facts.put("Run", info.id());
    facts.put("Command", info.job().command());
    if (info.name() != null) {
      facts.put("Job", info.name());
    }
    facts.put("Started", Dates.time(info.start()) + " (" + ZoneId.systemDefault() + ")");
    facts.put("Took", Words.duration(run.duration()));
    facts.put("Inputs", String.join(", ", info.job().inputs()));
    for (String option : List.of("Program", "Source")) {
      if (info.options().get(option.toLowerCase(Locale.ROOT)) instanceof String value) {
        facts.put(option, value);
      }
    }
    facts.put(
        "Files",
        Words.grouped(run.all().files())
            + ", and "
            + Words.grouped(run.filesSkipped())
            + " skipped");
    if (run.previousId() != null) {
      facts.put("Previous run", run.previousId());
    }
    facts.put("Exit code", Integer.toString(run.exitCode()));
    facts.put("Version", "nightsolve " + info.version() + " on Java " + info.javaVersion());
    return facts;
  }

  private static String outcome(Status status, long rows) {
    return switch (status) {
      case PASS -> "passed";
      case SOLVED -> "solved with no expected answer";
      case MISMATCH -> rows == 1 ? "mismatch" : "mismatches";
      case INVALID -> "invalid";
      case TIMEOUT -> "timed out";
      case ERROR -> Words.plural(rows, "error");
    };
  }
}
