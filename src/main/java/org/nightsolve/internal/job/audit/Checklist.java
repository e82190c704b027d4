package org.nightsolve.internal.job.audit;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.batch.JobOutput;
import org.nightsolve.internal.report.Section;
import org.nightsolve.internal.row.Status;
import org.nightsolve.internal.row.Table;

/** Reports the coverage: as coverage.csv, as a part of the page, and as lines for the terminal. */
final class Checklist {
  static final Table<Coverage.Check> TABLE =
      Table.of(
          "Coverage",
          "problem,kind,check,met,path",
          check ->
              new @Nullable Object[] {
                check.problem(), kind(check), check.name(), check.isMet(), check.path()
              });

  private static final String ADVICE =
      "'nightsolve audit --repair DIR' writes a copy of the set with tests that close the gaps.";

  private Checklist() {}

  static void report(List<Coverage> problems, JobOutput output) throws IOException {
    List<Section.Grid> grids = new ArrayList<>();
    for (Coverage coverage : problems) {
      List<Coverage.Check> checks = coverage.checks();
      for (Coverage.Check check : checks) {
        output.write(TABLE, check);
        if (!check.isMet()) {
          output.finding(
              check.problem() + ": " + check.name(),
              check.isBound()
                  ? "no test reaches this bound"
                  : "no test exposes this mistake. " + check.description(),
              ADVICE);
        }
      }
      String id = coverage.problem().id();
      String score =
          score(checks, true)
              + " bounds reached, "
              + score(checks, false)
              + " known mistakes exposed";
      output.print(id + ": " + score);
      printGaps("not reached", checks, true, output);
      printGaps("would be accepted", checks, false, output);
      grids.add(
          new Section.Grid(
              id,
              score + ".",
              List.of("Check", "Kind", "Met by", "What it is"),
              checks.stream()
                  .sorted(Comparator.comparing(Coverage.Check::isMet))
                  .map(Checklist::cells)
                  .toList()));
    }
    if (!grids.isEmpty()) {
      output.section(
          new Section(
              "Checklist",
              "Each of the contest limits, and each known way to get the problem wrong, with the"
                  + " first test that meets it. Gaps come first.",
              grids,
              List.of()));
    }
  }

  private static String score(List<Coverage.Check> checks, boolean bounds) {
    List<Coverage.Check> ofKind =
        checks.stream().filter(check -> check.isBound() == bounds).toList();
    return ofKind.stream().filter(Coverage.Check::isMet).count() + " of " + ofKind.size();
  }

  private static void printGaps(
      String label, List<Coverage.Check> checks, boolean bounds, JobOutput output) {
    List<String> gaps =
        checks.stream()
            .filter(check -> check.isBound() == bounds && !check.isMet())
            .map(Coverage.Check::name)
            .toList();
    if (!gaps.isEmpty()) {
      output.print("  " + label + ": " + String.join(", ", gaps));
    }
  }

  private static List<Section.Cell> cells(Coverage.Check check) {
    return List.of(
        Section.Cell.of((check.isMet() ? "✓ " : "✗ ") + check.name()),
        Section.Cell.of(kind(check)),
        Section.Cell.of(
            Objects.requireNonNullElse(check.path(), "no test"),
            (check.isMet() ? Status.PASS : Status.MISMATCH).label()),
        Section.Cell.of(check.description(), "text"));
  }

  private static String kind(Coverage.Check check) {
    return check.isBound() ? "bound" : "mistake";
  }
}
