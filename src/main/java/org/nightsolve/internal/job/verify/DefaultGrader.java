package org.nightsolve.internal.job.verify;

import static org.nightsolve.internal.row.Verdict.MLE;
import static org.nightsolve.internal.row.Verdict.OLE;
import static org.nightsolve.internal.row.Verdict.RTE;
import static org.nightsolve.internal.row.Verdict.TLE;
import static org.nightsolve.internal.row.Verdict.WA;

import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.nightsolve.internal.row.Verdict;

/** The legacy format's built-in way to make a group's result of its children's. */
final class DefaultGrader {
  private static final List<Verdict> WORST_FIRST = List.of(RTE, MLE, TLE, OLE, WA);

  private DefaultGrader() {}

  /** There is at least one result, and no judge error among them. */
  static GroupResult grade(List<GroupResult> all, List<String> flags) {
    List<GroupResult> results =
        flags.contains("ignore_sample") ? all.subList(all.size() - 1, all.size()) : all;
    DoubleSummaryStatistics scores =
        results.stream().mapToDouble(GroupResult::score).summaryStatistics();
    double score =
        switch (last(flags, "sum", "avg", "min", "max")) {
          case "avg" -> scores.getAverage();
          case "min" -> scores.getMin();
          case "max" -> scores.getMax();
          default -> scores.getSum();
        };
    if (flags.contains("accept_if_any_accepted")
        && results.stream().anyMatch(GroupResult::isAccepted)) {
      return GroupResult.accepted(score);
    }
    Stream<GroupResult> failures = results.stream().filter(result -> !result.isAccepted());
    Optional<GroupResult> decisive =
        switch (last(flags, "worst_error", "first_error", "always_accept")) {
          case "first_error" -> failures.findFirst();
          case "always_accept" -> Optional.empty();
          default ->
              failures.min(Comparator.comparing(result -> WORST_FIRST.indexOf(result.verdict())));
        };
    return decisive.orElse(GroupResult.accepted(0)).withScore(score);
  }

  /** The last of the flags that names one of these modes, or else the first mode. */
  private static String last(List<String> flags, String... modes) {
    return flags.stream()
        .filter(List.of(modes)::contains)
        .reduce(modes[0], (earlier, later) -> later);
  }
}
