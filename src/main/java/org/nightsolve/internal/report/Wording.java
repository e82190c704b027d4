package org.nightsolve.internal.report;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.StringJoiner;
import org.nightsolve.internal.base.Printable;
import org.nightsolve.internal.base.Words;
import org.nightsolve.internal.changes.Agenda;
import org.nightsolve.internal.changes.TodoList;
import org.nightsolve.internal.row.Change;
import org.nightsolve.internal.row.KnownFailure;
import org.nightsolve.internal.row.Status;
import org.nightsolve.internal.row.Table;
import org.nightsolve.internal.store.RunInfo;

/** What the terminal, the page and the workbook say of a run, so that they all agree. */
public final class Wording {
  private static final int MAX_FOLDERS_NAMED = 3;
  private static final List<Status> FAILING_FIRST =
      List.of(
          Status.MISMATCH,
          Status.INVALID,
          Status.TIMEOUT,
          Status.ERROR,
          Status.PASS,
          Status.SOLVED);

  private Wording() {}

  /** Whether anything fails that nobody has accepted, or is lost. */
  public static boolean needsAttention(RunSummary run) {
    return run.agenda().fresh().total() + run.agenda().old().total() > 0;
  }

  /** Whether the night was good, in one line. */
  public static String headline(RunSummary run) {
    Summary all = run.all();
    Agenda agenda = run.agenda();
    String rows = Words.count(all.cases(), run.vocabulary().row());
    StringJoiner line = new StringJoiner("; ");
    if (all.failures() > agenda.known().total()) {
      line.add(
          Words.grouped(all.failures() - agenda.known().total())
              + " of "
              + rows
              + " failed"
              + (agenda.known().total() == 0
                  ? ""
                  : ", and " + Words.grouped(agenda.known().total()) + " known"));
    } else if (all.failures() > 0) {
      line.add("No failures in " + rows + " but " + Words.grouped(all.failures()) + " known");

    } else {
      String verb = all.count(Status.SOLVED) == 0 ? " passed" : " solved";
      line.add((all.cases() == 1 ? "The one " + run.vocabulary().row() : "All " + rows) + verb);
    }
    if (agenda.lost() > 0) {
      line.add(Words.count(agenda.lost(), "file") + " lost");
    }
    if (!agenda.findings().isEmpty()) {
      line.add(Words.count(agenda.findings().size(), "finding"));
    }
    return line.toString();
  }

  /** The heading of what is new. */
  public static String fresh(RunSummary run) {
    return (run.previousId() == null ? "Failing: " : "New tonight: ")
        + Words.grouped(run.agenda().fresh().total());
  }

  /** The heading of what is new, and is no failure. */
  public static String notices(RunSummary run) {
    return "To look at: " + Words.grouped(run.agenda().notices().total());
  }

  /** The heading of what failed before. */
  public static String old(RunSummary run) {
    TodoList old = run.agenda().old();
    return "Still failing: "
        + Words.grouped(old.total())
        + (old.oldest() == null ? "" : ", the oldest since " + day(old.oldest()));
  }

  /** The heading of the accepted failures. */
  public static String known(RunSummary run) {
    return "Known failures: " + Words.grouped(run.agenda().known().total());
  }

  /** Whose some to-dos are, and where: "graphs course (week1/, week2/)". */
  public static String whose(TodoList.Group group) {
    List<String> folders =
        group.folders().keySet().stream()
            .limit(MAX_FOLDERS_NAMED)
            .map(folder -> folder + "/")
            .toList();
    String where =
        String.join(", ", folders) + (group.folders().size() > folders.size() ? ", ..." : "");
    return group.owner() == null ? where : group.owner() + " (" + where + ")";
  }

  /** The day of a run's id, as "2026-12-25". */
  public static String day(String runId) {
    return runId.replaceFirst("(\\d{4})(\\d\\d)(\\d\\d)T.*", "$1-$2-$3");
  }

  /** The job's notes, and a sentence for each accepted failure that is mended. */
  public static List<String> notes(RunSummary run) {
    List<String> notes = new ArrayList<>();
    List<KnownFailure> mended = run.agenda().mended();
    mended.stream()
        .limit(10)
        .forEach(
            known ->
                notes.add(
                    "The known failure "
                        + Printable.quote(known.glob())
                        + " no longer fails; remove it from "
                        + known.file()
                        + "."));
    if (mended.size() > notes.size()) {
      notes.add(mended.size() - notes.size() + " more known failures no longer fail.");
    }
    notes.addAll(run.extras().notes());
    return notes;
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
              if (kind != Change.Kind.SAME) {
                parts.add(Words.grouped(rows) + " " + kind.label());
              }
            });
    return parts.toString();
  }

  /** A row as it was or is in a change: "mismatch (WA), score 80". */
  public static String state(Change.State state) {
    return state.status().label()
        + (state.answer() == null ? "" : " (" + Table.text(state.answer().cell()) + ")")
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
    facts.put("Started", Words.time(info.start()));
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
