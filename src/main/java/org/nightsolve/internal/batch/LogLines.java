package org.nightsolve.internal.batch;

import java.time.temporal.ChronoUnit;
import java.util.StringJoiner;
import org.nightsolve.internal.model.RunInfo;
import org.nightsolve.internal.model.RunSummary;
import org.nightsolve.internal.report.Wording;
import org.nightsolve.internal.text.Words;

/** The two lines with which the log tells of a run that went as it should. */
final class LogLines {
  private LogLines() {}

  static String started(RunInfo run, int threads) {
    return "run "
        + run.id()
        + " started: nightsolve "
        + run.version()
        + ", "
        + Words.count(threads, "thread")
        + ", inputs "
        + run.inputs()
        + (run.program() == null ? "" : ", judging " + run.program());
  }

  static String published(RunSummary run) {
    StringJoiner rows = new StringJoiner(", ");
    run.all().rows().forEach((status, count) -> rows.add(count + " " + status.label()));
    return "run "
        + run.info().id()
        + " published after "
        + Words.seconds(run.duration().truncatedTo(ChronoUnit.MILLIS))
        + " with exit code "
        + run.exitCode()
        + ": "
        + Words.count(run.all().files(), "file")
        + " ("
        + run.filesSkipped()
        + " more skipped); rows: "
        + rows
        + (run.previousId() == null
            ? "; no previous run"
            : "; changes since "
                + run.previousId()
                + ": "
                + Wording.changeCounts(run).orElse("none"));
  }
}
