package org.nightsolve.internal.job.folders;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.TreeSet;
import org.nightsolve.internal.base.PathOrder;
import org.nightsolve.internal.batch.JobOutput;
import org.nightsolve.internal.builtin.Instance;
import org.nightsolve.internal.builtin.catalog.ParsedFile;
import org.nightsolve.internal.format.folder.FoundTest;
import org.nightsolve.internal.report.Section;
import org.nightsolve.internal.row.FileResult;
import org.nightsolve.internal.row.Outcome;
import org.nightsolve.internal.row.Row;
import org.nightsolve.internal.row.Status;

/**
 * Keeps the smallest few mismatches of each problem, which are the easiest to check, and draws them
 * for the page. Tasks offer them while they still hold the instances. Thread-safe.
 */
public final class Mismatches {
  private static final int MAX_PICTURES = 4;
  private static final int MAX_PER_PROBLEM = 2;

  /** A larger file would hold up the reports for a picture that can only be a summary. */
  private static final long MAX_FILE_BYTES = 2 << 20;

  /** A total order, so that the choice does not depend on which thread came first. */
  private static final Comparator<Candidate> SMALLEST_FIRST =
      Comparator.<Candidate>comparingInt(candidate -> candidate.instance.size())
          .thenComparing(Candidate::location, PathOrder::compare);

  private final Map<String, TreeSet<Candidate>> byProblem = new TreeMap<>();

  private record Candidate(String location, String message, Instance instance) {}

  /** Offers each mismatched case of a file. */
  public void offer(FoundTest test, FileResult file, ParsedFile parsed) {
    for (Outcome outcome : file.outcomes()) {
      if (outcome.status() == Status.MISMATCH
          && outcome.caseNumber() > 0
          && test.input().isQuotable()
          && test.input().size() <= MAX_FILE_BYTES) {
        String location = new Row(file, outcome).location();
        keep(
            file.problem(),
            new Candidate(
                location,
                String.valueOf(outcome.message()),
                parsed.cases().get(outcome.caseNumber() - 1)));
      }
    }
  }

  /** Adds the pictures to the page. Every problem has its turn before any has a second. */
  public synchronized void draw(JobOutput output) {
    List<Section.Figure> figures = new ArrayList<>();
    for (int turn = 0; turn < MAX_PER_PROBLEM; turn++) {
      for (TreeSet<Candidate> kept : byProblem.values()) {
        Candidate next = kept.pollFirst();
        if (next != null && figures.size() < MAX_PICTURES) {
          draw(next, output).ifPresent(figures::add);
        }
      }
    }
    if (!figures.isEmpty()) {
      output.section(
          new Section(
              "How nightsolve got its answers",
              "A few of the smallest mismatches. 'nightsolve explain FILE --case K' explains any"
                  + " other.",
              List.of(),
              figures));
    }
  }

  private static Optional<Section.Figure> draw(Candidate mismatch, JobOutput output) {
    try {
      return Optional.of(
          new Section.Figure(
              mismatch.location, mismatch.message, mismatch.instance.explain().picture()));
    } catch (RuntimeException | OutOfMemoryError e) {
      // No picture is worth the night's reports.
      output.warn(
          "the page has no picture of " + mismatch.location + ", as drawing it failed: " + e);
      return Optional.empty();
    }
  }

  private synchronized void keep(String problem, Candidate candidate) {
    TreeSet<Candidate> kept =
        byProblem.computeIfAbsent(problem, unused -> new TreeSet<>(SMALLEST_FIRST));
    kept.add(candidate);
    if (kept.size() > MAX_PER_PROBLEM) {
      kept.pollLast();
    }
  }
}
