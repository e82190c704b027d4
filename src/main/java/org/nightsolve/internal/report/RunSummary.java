package org.nightsolve.internal.report;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.changes.Agenda;
import org.nightsolve.internal.row.Change;
import org.nightsolve.internal.store.RunInfo;
import org.nightsolve.internal.store.Vocabulary;

/**
 * What is known of a run when its last row is written.
 *
 * @param summaries one for each problem present, then the one for all
 * @param folders those that the page lists
 * @param previousId the run that this one was compared with, if any
 * @param changes how many rows have each kind of change; one that none has is left out
 */
public record RunSummary(
    RunInfo info,
    Duration duration,
    long filesSkipped,
    int exitCode,
    List<Summary> summaries,
    Folders folders,
    @Nullable String previousId,
    Map<Change.Kind, Long> changes,
    Agenda agenda,
    Extras extras) {

  /** The first folders, those with failures ahead of the others, and the totals of all. */
  public record Folders(List<FolderSummary> first, long count, long filesSetAside) {}

  /**
   * What the job adds for people to read.
   *
   * @param sections for the page
   * @param lines for the terminal
   * @param notes sentences that close the terminal's summary, and open the page and the workbook
   * @param movedScores the rows of both runs whose scores differ
   */
  public record Extras(
      List<Section> sections, List<String> lines, List<String> notes, List<Change> movedScores) {}

  public Summary all() {
    return summaries.get(summaries.size() - 1);
  }

  public Vocabulary vocabulary() {
    return info.job().vocabulary();
  }

  /** At most so many problems, in order but for those with failures coming first in a cut list. */
  public List<Summary> problems(int max) {
    List<Summary> problems = new ArrayList<>(summaries.subList(0, summaries.size() - 1));
    if (problems.size() > max) {
      problems.sort(Comparator.comparing(problem -> problem.failures() == 0));
    }
    return problems.subList(0, Math.min(max, problems.size()));
  }
}
