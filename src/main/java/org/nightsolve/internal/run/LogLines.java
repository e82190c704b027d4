package org.nightsolve.internal.run;

import java.time.temporal.ChronoUnit;
import java.util.StringJoiner;
import org.nightsolve.internal.result.Change;
import org.nightsolve.internal.result.RunSummary;
import org.nightsolve.internal.text.Printable;

/** A finished run in words, for the log and the terminal alike. */
public final class LogLines {
  private LogLines() {}

  /** The changes by kind, such as "1 regressed, 2 new"; or "none". */
  public static String changes(RunSummary run) {
    StringJoiner kinds = new StringJoiner(", ").setEmptyValue("none");
    run.changes()
        .forEach(
            (kind, count) -> {
              if (kind != Change.Kind.SAME) {
                kinds.add(count + " " + kind.label());
              }
            });
    return kinds.toString();
  }

  static String published(RunSummary run) {
    StringJoiner rows = new StringJoiner(", ");
    run.all().rows().forEach((status, count) -> rows.add(count + " " + status.label()));
    return "run "
        + run.info().id()
        + " published after "
        + Printable.seconds(run.duration().truncatedTo(ChronoUnit.MILLIS))
        + " with exit code "
        + run.exitCode()
        + ": "
        + Printable.count(run.all().files(), "file")
        + " ("
        + run.filesSkipped()
        + " more skipped); rows: "
        + rows
        + (run.previousId() == null
            ? "; no previous run"
            : "; changes since " + run.previousId() + ": " + changes(run));
  }
}
