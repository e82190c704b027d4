package org.nightsolve.internal.report;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.base.PathOrder;
import org.nightsolve.internal.changes.Agenda;
import org.nightsolve.internal.changes.Story;
import org.nightsolve.internal.changes.TodoList;
import org.nightsolve.internal.changes.Topic;
import org.nightsolve.internal.row.Change;
import org.nightsolve.internal.store.Night;
import org.nightsolve.internal.store.RunInfo;
import org.nightsolve.internal.store.Vocabulary;

/**
 * What is known of a run when its last row is written.
 *
 * @param summaries one for each problem present, then the one for all
 * @param folders by where the tests lie
 * @param previousId the run that this one was compared with, if any
 * @param changes how many rows have each kind of change but {@code same}, without those that moved;
 *     one that none has is left out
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
    Extras extras,
    Past past) {

  /**
   * The folders that fail most, and the totals of all.
   *
   * @param owners the sums by owner; what nobody owns is under the empty name
   */
  public record Folders(List<FolderSummary> worst, long count, Map<String, FolderSummary> owners) {
    public long filesSetAside() {
      return owners.values().stream().mapToLong(FolderSummary::setAside).sum();
    }
  }

  /**
   * What the history has of this job.
   *
   * @param nights oldest first
   * @param lost what the runs of the last week lost
   */
  public record Past(List<Night> nights, TodoList lost) {}

  /** One owner's part of the night. What nobody owns has the empty name. */
  public record Owner(String name, FolderSummary counts, Story story) {}

  /** Those with the most new failures and losses first, then those with the most old ones. */
  public List<Owner> owners() {
    return Stream.concat(folders.owners.keySet().stream(), agenda.owners().keySet().stream())
        .distinct()
        .map(
            name ->
                new Owner(
                    name,
                    folders.owners.getOrDefault(name, FolderSummary.EMPTY),
                    agenda.owners().getOrDefault(name, new Story(0))))
        .sorted(
            Comparator.<Owner>comparingLong(
                    owner -> -owner.story.count(Topic.NEW) - owner.story.count(Topic.LOST))
                .thenComparingLong(owner -> -owner.story.count(Topic.OLD))
                .thenComparing(Owner::name, PathOrder::compare))
        .toList();
  }

  public Night night() {
    return new Night(
        info.id(),
        info.start(),
        info.job().command(),
        Objects.requireNonNullElse(info.name(), ""),
        all().files(),
        all().rows(),
        folders.filesSetAside(),
        agenda.count(Topic.LOST),
        exitCode,
        duration);
  }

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

  /** At most so many problems, in order. If some must be cut, those with failures come first. */
  public List<Summary> problems(int max) {
    List<Summary> problems = new ArrayList<>(summaries.subList(0, summaries.size() - 1));
    if (problems.size() > max) {
      problems.sort(Comparator.comparing(problem -> problem.failures() == 0));
    }
    return problems.subList(0, Math.min(max, problems.size()));
  }
}
