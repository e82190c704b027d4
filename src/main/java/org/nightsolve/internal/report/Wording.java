package org.nightsolve.internal.report;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import org.nightsolve.internal.model.Change;
import org.nightsolve.internal.model.RunInfo;
import org.nightsolve.internal.model.RunSummary;
import org.nightsolve.internal.model.Status;
import org.nightsolve.internal.model.Summary;
import org.nightsolve.internal.text.Words;

/** What the reports for people say of a run, so that they all agree. */
public final class Wording {
  private static final List<Status> FAILING_FIRST =
      List.of(
          Status.MISMATCH,
          Status.INVALID,
          Status.TIMEOUT,
          Status.ERROR,
          Status.PASS,
          Status.SOLVED);

  private Wording() {}

  /** Whether the night was good, in one line. */
  public static String verdict(RunSummary run) {
    Summary all = run.all();
    if (all.failures() > 0) {
      return Words.grouped(all.failures()) + " of " + Words.count(all.cases(), "case") + " failed";
    }
    String verb = all.count(Status.SOLVED) == 0 ? "passed" : "solved";
    return (all.cases() == 1 ? "The one case " : "All " + Words.count(all.cases(), "case") + " ")
        + verb;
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
    return parts.toString();
  }

  /** How the run differs from the previous one. */
  public static String changes(RunSummary run) {
    if (run.previousId() == null) {
      return "There is no previous run to compare with.";
    }
    return changeCounts(run)
        .map(counts -> "Since the previous run: " + counts + ".")
        .orElse("Nothing changed since the previous run.");
  }

  /** The changes by kind, such as "1 regressed, 2 new", if there are any. */
  public static Optional<String> changeCounts(RunSummary run) {
    StringJoiner parts = new StringJoiner(", ");
    for (Change.Kind kind : Change.Kind.values()) {
      long rows = run.changes().getOrDefault(kind, 0L);
      if (kind != Change.Kind.SAME && rows > 0) {
        parts.add(Words.grouped(rows) + " " + kind.label());
      }
    }
    return parts.length() == 0 ? Optional.empty() : Optional.of(parts.toString());
  }

  /** Labels and values that identify the run. The values are not escaped. */
  public static Map<String, String> facts(RunSummary run) {
    RunInfo info = run.info();
    Map<String, String> facts = new LinkedHashMap<>();
    facts.put("Run", info.id());
    facts.put("Started", Words.time(info.start()));
    facts.put("Took", Words.duration(run.duration()));
    facts.put("Inputs", String.join(", ", info.inputs()));
    String program = info.program();
    if (program != null) {
      facts.put("Program", program);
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
      case ERROR -> rows == 1 ? "error" : "errors";
    };
  }
}
