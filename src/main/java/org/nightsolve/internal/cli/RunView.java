package org.nightsolve.internal.cli;

import java.nio.file.Path;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.batch.Digest;
import org.nightsolve.internal.batch.RunListener;
import org.nightsolve.internal.model.RunSummary;
import org.nightsolve.internal.model.Status;
import org.nightsolve.internal.model.Summary;
import org.nightsolve.internal.model.Table;
import org.nightsolve.internal.report.Wording;
import org.nightsolve.internal.testset.Walk;
import org.nightsolve.internal.text.Printable;
import org.nightsolve.internal.text.Words;

/** Shows a run on the terminal: progress while it lasts, and a summary at its end. */
final class RunView implements RunListener, AutoCloseable {
  private final Terminal terminal;
  private final Path output;
  private final boolean quiet;
  private @Nullable Progress progress;

  RunView(Terminal terminal, Path output, boolean quiet) {
    this.terminal = terminal;
    this.output = output;
    this.quiet = quiet;
  }

  @Override
  public void started(Walk walk) {
    if (terminal.isLive() && !quiet) {
      progress = new Progress(terminal, walk);
    }
  }

  @Override
  public void fileDone() {
    if (progress != null) {
      progress.fileDone();
    }
  }

  @Override
  public void finished(Digest digest) {
    close();
    RunSummary run = digest.summary();
    if (quiet && run.exitCode() == 0) {
      return;
    }
    digest.warnings().forEach(warning -> terminal.error("warning: " + warning));
    printTable(run.summaries());
    printFailures(digest);
    terminal.println("");
    terminal.println(verdict(run));
    if (run.previousId() != null) {
      terminal.println(
          "Changes since " + run.previousId() + ": " + Wording.changeCounts(run).orElse("none"));
    }
    terminal.println(
        "Reports: "
            + Printable.escape(output.toAbsolutePath().normalize().resolve("latest").toString()));
    terminal.flush();
  }

  @Override
  public void close() {
    if (progress != null) {
      progress.close();
      progress = null;
    }
  }

  private void printTable(List<Summary> summaries) {
    List<List<String>> rows = new ArrayList<>();
    List<String> header = new ArrayList<>(List.of("problem", "files", "cases"));
    Stream.of(Status.values()).map(Status::label).forEach(header::add);
    header.add("warnings");
    rows.add(header);
    for (Summary summary : summaries) {
      rows.add(
          Stream.of(Table.SUMMARY.cells().apply(summary))
              .limit(header.size())
              .map(String::valueOf)
              .toList());
    }
    int[] widths = new int[header.size()];
    for (List<String> row : rows) {
      for (int i = 0; i < widths.length; i++) {
        widths[i] = Math.max(widths[i], row.get(i).length());
      }
    }
    terminal.println(terminal.paint(Terminal.Colour.BOLD, aligned(header, widths)));
    rows.subList(1, rows.size()).forEach(row -> terminal.println(aligned(row, widths)));
  }

  private static String aligned(List<String> row, int[] widths) {
    StringBuilder line =
        new StringBuilder(row.get(0)).append(" ".repeat(widths[0] - row.get(0).length()));
    for (int i = 1; i < widths.length; i++) {
      line.append(" ".repeat(2 + widths[i] - row.get(i).length())).append(row.get(i));
    }
    return line.toString();
  }

  private void printFailures(Digest digest) {
    if (!digest.failures().isEmpty()) {
      terminal.println("");
    }
    for (Digest.Failing row : digest.failures()) {
      Terminal.Colour colour =
          row.status() == Status.INVALID ? Terminal.Colour.YELLOW : Terminal.Colour.RED;
      terminal.println(
          terminal.paint(colour, Printable.escape(row.location()))
              + ": "
              + Printable.escape(row.message()));
    }
    long more = digest.summary().all().failures() - digest.failures().size();
    if (more > 0) {
      terminal.println("... and " + more + " more in the reports");
    }
  }

  private String verdict(RunSummary run) {
    Summary all = run.all();
    String verdict =
        all.failures() == 0
            ? terminal.paint(
                Terminal.Colour.GREEN, "No failures in " + Words.count(all.cases(), "case"))
            : terminal.paint(
                Terminal.Colour.RED,
                all.failures() + " of " + Words.count(all.cases(), "case") + " failed");
    String skipped =
        run.filesSkipped() == 0
            ? ""
            : "; " + Words.count(run.filesSkipped(), "other file") + " skipped";
    return verdict
        + " ("
        + Words.seconds(run.duration().truncatedTo(ChronoUnit.MILLIS))
        + skipped
        + ")";
  }
}
