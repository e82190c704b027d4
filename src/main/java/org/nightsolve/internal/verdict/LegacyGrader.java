package org.nightsolve.internal.verdict;

import java.io.IOException;
import java.math.BigDecimal;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.nightsolve.internal.base.Content;
import org.nightsolve.internal.base.Printable;
import org.nightsolve.internal.exec.Execution;
import org.nightsolve.internal.exec.Fingerprint;
import org.nightsolve.internal.exec.Invocation;
import org.nightsolve.internal.exec.RunLimits;
import org.nightsolve.internal.problem.Group;
import org.nightsolve.internal.problem.Scoring;
import org.nightsolve.internal.problem.Source;
import org.nightsolve.internal.row.Judgement;
import org.nightsolve.internal.row.Verdict;

/**
 * Makes a legacy group's result of its parts', by the format's default grader or the package's own.
 */
record LegacyGrader(Evaluator evaluator) {
  private static final List<Verdict> WORST_FIRST =
      List.of(Verdict.RTE, Verdict.MLE, Verdict.TLE, Verdict.OLE, Verdict.WA);
  private static final Pattern RESULT =
      Pattern.compile("(AC|WA|TLE|MLE|RTE|OLE|JE)\\s+(-?\\d{1,30}(\\.\\d*)?([eE][-+]?\\d\\d?)?)");
  private static final int MAX_OUTPUT_BYTES = 1000;

  /** There is at least one result, and no judge error among them. */
  Result grade(Group group, Scoring.Legacy rules, List<Result> results) {
    return rules.grader() == null
        ? byDefault(results, rules.flags())
        : byProgram(group, rules.grader(), rules.flags(), results);
  }

  private static Result byDefault(List<Result> all, List<String> flags) {
    List<Result> results =
        flags.contains("ignore_sample") ? all.subList(all.size() - 1, all.size()) : all;
    DoubleSummaryStatistics scores =
        results.stream().mapToDouble(Result::score).summaryStatistics();
    double score =
        switch (last(flags, "sum", "avg", "min", "max")) {
          case "avg" -> scores.getAverage();
          case "min" -> scores.getMin();
          case "max" -> scores.getMax();
          default -> scores.getSum();
        };
    if (flags.contains("accept_if_any_accepted") && results.stream().anyMatch(Result::isAccepted)) {
      return Result.accepted(score);
    }
    Stream<Result> failures = results.stream().filter(result -> !result.isAccepted());
    Optional<Result> decisive =
        switch (last(flags, "worst_error", "first_error", "always_accept")) {
          case "first_error" -> failures.findFirst();
          case "always_accept" -> Optional.empty();
          default ->
              failures.min(Comparator.comparing(result -> WORST_FIRST.indexOf(result.verdict())));
        };
    return decisive.orElse(Result.accepted(0)).withScore(score);
  }

  /** The last of the flags that names one of these modes, or else the first mode. */
  private static String last(List<String> flags, String... modes) {
    return flags.stream()
        .filter(List.of(modes)::contains)
        .reduce(modes[0], (earlier, later) -> later);
  }

  /** A grader reads a verdict and a score a line, and prints one such line. */
  private Result byProgram(Group group, Source grader, List<String> flags, List<Result> results) {
    String input =
        results.stream()
            .map(
                result ->
                    known(result.verdict())
                        + " "
                        + BigDecimal.valueOf(result.score()).toPlainString()
                        + "\n")
            .collect(Collectors.joining());
    Decision graded;
    try {
      graded =
          evaluator.decide(
              Fingerprint.of(evaluator.open(grader).fingerprint(), flags, input),
              () -> ask(grader, flags, input));
    } catch (IOException e) {
      return Result.judgeError(group.path(), "the grader could not be run: " + Printable.reason(e));
    }
    Result own = new Result(Judgement.of(graded.verdict(), graded.message()), 0, group.path());
    return results.stream()
        .filter(result -> known(result.verdict()) == graded.verdict())
        .findFirst()
        .orElse(own)
        .withScore(
            Objects.requireNonNullElse(graded.feedback().score(), BigDecimal.ZERO).doubleValue());
  }

  /** Graders know only AC, WA, RTE and TLE. */
  private static Verdict known(Verdict verdict) {
    return verdict == Verdict.MLE ? Verdict.RTE : verdict == Verdict.OLE ? Verdict.WA : verdict;
  }

  private Decision ask(Source grader, List<String> flags, String input) throws IOException {
    try (Execution run =
        evaluator.execute(
            grader, Invocation.of(Content.of(input), RunLimits.HELPER).withArguments(flags))) {
      if (!run.exitedWith(0)) {
        return Decision.of(Verdict.JE, "the grader " + run.explain());
      }
      String printed = run.output().start(MAX_OUTPUT_BYTES).strip();
      Matcher result = RESULT.matcher(printed);
      return result.matches()
          ? Decision.of(
              Verdict.valueOf(result.group(1)),
              "the grader says so",
              new Judgement.Feedback(new BigDecimal(result.group(2)), null, ""))
          : Decision.of(
              Verdict.JE,
              "the grader printed " + Printable.quote(printed) + ", and not a verdict and a score");
    }
  }
}
