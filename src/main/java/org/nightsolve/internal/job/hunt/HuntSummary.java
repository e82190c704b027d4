package org.nightsolve.internal.job.hunt;

import java.nio.file.Path;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.base.CommandException;
import org.nightsolve.internal.base.ExitCode;
import org.nightsolve.internal.base.Printable;
import org.nightsolve.internal.base.Words;
import org.nightsolve.internal.report.terminal.Terminal;
import org.nightsolve.internal.row.Status;

/**
 * Says what a hunt found in each program, and how much it tried.
 *
 * @param validated whether the problem's validators had a say
 * @param origin the test that was shrunk, if there was no search
 */
record HuntSummary(
    Terminal terminal,
    Search search,
    List<Target> targets,
    boolean validated,
    @Nullable Path origin) {

  /** Saves the counterexamples, and returns the exit code. */
  int show(Duration searched, Path output) {
    boolean several = targets.size() > 1;
    Set<String> folders = new HashSet<>();
    List<Target> failing = targets.stream().filter(target -> target.best != null).toList();
    for (Target target : failing) {
      String folder =
          folders.add(target.source.name())
              ? target.source.name()
              : target.source.path().replace('/', '-');
      terminal.print(
          several
              ? terminal.paint(Terminal.Colour.BOLD, Printable.escape(target.source.path())) + "\n"
              : "");
      new HuntReport(terminal, target, Objects.requireNonNull(target.best))
          .showAndSave(origin, several ? output.resolve(folder) : output);
      terminal.print(validated ? "\n" : "");
    }
    List<Target> unjudged =
        targets.stream().filter(target -> target.best == null && target.unjudged != null).toList();
    unjudged.forEach(
        target -> terminal.warning(target.source.path() + " got no verdict " + target.unjudged));
    List<String> right =
        targets.stream()
            .filter(target -> target.best == null && target.unjudged == null)
            .map(target -> Printable.escape(target.source.path()))
            .toList();
    String time =
        " tried in "
            + Words.duration(searched)
            + (search.ranOut() ? ". No new instance came after those." : ".");
    if (!validated) {
      terminal.print(
          right.isEmpty()
              ? ""
              : "No counterexample: the program was right on "
                  + (origin != null
                      ? Printable.escape(origin.toString()) + "."
                      : "all " + Words.count(search.tried, "instance") + time)
                  + "\n");
    } else {
      terminal.print(
          right.isEmpty() ? "" : "No counterexample for " + String.join(", ", right) + ".\n");
      terminal.println(
          Words.grouped(search.valid) + " valid of " + Words.count(search.tried, "variant") + time);
      weigh();
    }
    if (!failing.isEmpty()) {
      return Status.MISMATCH.exitCode();
    }
    return unjudged.isEmpty() ? 0 : ExitCode.HELPER_FAILED.number();
  }

  /** A hunt that could try nothing must not pass for one that found nothing. */
  private void weigh() {
    if (search.unanswered > 0) {
      terminal.warning(
          "no solution answered "
              + Words.count(search.unanswered, "valid variant")
              + "; "
              + search.firstUnanswered);
    }
    if (search.valid == search.unanswered) {

      throw new CommandException(
          ExitCode.HELPER_FAILED,
          "no program could be tried"
              + (search.valid > 0
                  ? ""
                  : ", as no variant was valid; of the first, " + search.firstRejection));
    }
  }
}
