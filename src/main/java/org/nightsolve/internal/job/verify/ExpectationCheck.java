package org.nightsolve.internal.job.verify;

import static org.nightsolve.internal.row.Verdict.AC;
import static org.nightsolve.internal.row.Verdict.RTE;
import static org.nightsolve.internal.row.Verdict.TLE;
import static org.nightsolve.internal.row.Verdict.WA;

import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.base.Printable;
import org.nightsolve.internal.problem.Expectation;
import org.nightsolve.internal.problem.Expectation.Rule;
import org.nightsolve.internal.problem.Glob;
import org.nightsolve.internal.problem.ScoreRange;
import org.nightsolve.internal.problem.TestCase;
import org.nightsolve.internal.row.Verdict;
import org.nightsolve.internal.verdict.Result;
import org.nightsolve.internal.verdict.Scorecard;

/** Holds a submission's verdicts against what its package asks of it. */
record ExpectationCheck(Expectation expectation) {
  /**
   * The outcome of the check.
   *
   * @param verdict the one that tells most: the offending one, or the one that was asked for
   * @param mismatch null if all is as asked
   */
  record Match(Verdict verdict, @Nullable String mismatch) {}

  /** The verdicts that it should get, for the {@code expected} column. */
  String asked() {
    if (!expectation.overall().isEmpty()) {
      return names(expectation.overall());
    }
    Set<Verdict> permitted = EnumSet.copyOf(Expectation.ANY);
    for (Rule rule : expectation.rules()) {
      if (!rule.required().contains(AC)) {
        return names(rule.required());
      } else if (rule.tests() == null) {
        permitted.retainAll(rule.permitted());
      }
    }
    return names(permitted);
  }

  /**
   * The tests not yet run that could still change the outcome: those that a rule names or, in the
   * new format, could forbid the verdict of; and all of a rule whose required verdict or message
   * has not turned up.
   */
  List<TestCase> stillNeeded(Scorecard card) {
    Map<String, Result> tests = card.tests();
    if (forbidden(tests).isPresent()) {
      return List.of();
    }
    List<Rule> open =
        expectation.rules().stream()
            .filter(
                rule ->
                    rule.tests() != null
                        || (expectation.exhaustive() && !rule.permitted().equals(Expectation.ANY))
                        || witness(rule, tests).isEmpty()
                        || !hasMessage(rule, tests))
            .toList();
    return card.problem().tests().stream()
        .filter(test -> !tests.containsKey(test.name()))
        .filter(test -> open.stream().anyMatch(rule -> rule.covers(test.name())))
        .toList();
  }

  Match check(Scorecard card) {
    Result overall = card.overall();
    if (!expectation.overall().isEmpty() && !fitsOverall(overall.verdict())) {
      return new Match(
          overall.verdict(), "expected " + asked() + ", but got " + describe(overall, card));
    }
    Optional<Match> forbidden = forbidden(card.tests());
    if (forbidden.isPresent()) {
      return forbidden.get();
    }
    Verdict shown = overall.verdict();
    for (Rule rule : expectation.rules()) {
      String where = rule.tests() == null ? "" : " of " + rule.tests();
      Optional<Result> witness = witness(rule, card.tests());
      if (witness.isEmpty() && !rule.required().equals(Expectation.ANY)) {
        return new Match(
            overall.verdict(),
            "expected "
                + names(rule.required())
                + " on some test"
                + where
                + ", but got "
                + describe(overall, card));
      } else if (!hasMessage(rule, card.tests())) {
        return new Match(
            overall.verdict(),
            "no judge message" + where + " holds " + Printable.quote(rule.message()));
      } else if (rule.tests() == null && !rule.required().contains(AC)) {
        shown = witness.orElseThrow().verdict();
      }
      Optional<String> score = wrongScore(rule, card);
      if (score.isPresent()) {
        return new Match(overall.verdict(), score.get());
      }
    }
    return new Match(shown, null);
  }

  /** A judge that has no limit on output would have let a flood run on, into the time limit. */
  private boolean fitsOverall(Verdict verdict) {
    return isAmong(verdict, expectation.overall())
        || (verdict == Verdict.OLE && expectation.overall().contains(TLE));
  }

  private static String describe(Result overall, Scorecard card) {
    boolean everyTest = card.tests().values().stream().allMatch(Result::isAccepted);
    return overall.isAccepted() && everyTest ? "AC on every test" : overall.describe();
  }

  private Optional<Match> forbidden(Map<String, Result> tests) {
    for (Map.Entry<String, Result> test : tests.entrySet()) {
      Result result = test.getValue();
      for (Rule rule : expectation.rules()) {
        if (rule.covers(test.getKey()) && !isAmong(result.verdict(), rule.permitted())) {
          String got = result.isAccepted() ? "AC on " + result.where() : result.describe();
          return Optional.of(
              new Match(
                  result.verdict(),
                  "may only get " + names(rule.permitted()) + ", but got " + got));
        }
      }
    }
    return Optional.empty();
  }

  private static Optional<Result> witness(Rule rule, Map<String, Result> tests) {
    return covered(rule, tests)
        .filter(result -> isAmong(result.verdict(), rule.required()))
        .findFirst();
  }

  private static boolean hasMessage(Rule rule, Map<String, Result> tests) {
    return rule.message().isEmpty()
        || covered(rule, tests)
            .anyMatch(
                result -> result.judgement().feedback().judgeMessage().contains(rule.message()));
  }

  private static Stream<Result> covered(Rule rule, Map<String, Result> tests) {
    return tests.entrySet().stream()
        .filter(test -> rule.covers(test.getKey()))
        .map(Map.Entry::getValue);
  }

  private static Optional<String> wrongScore(Rule rule, Scorecard card) {
    Glob glob = rule.tests();
    return Stream.concat(
            new TreeMap<>(card.groups()).entrySet().stream(), card.tests().entrySet().stream())
        .filter(part -> glob == null ? part.getKey().isEmpty() : glob.matches(part.getKey()))
        .filter(part -> !rule.score().contains(part.getValue().score()))
        .findFirst()
        .map(
            part ->
                "expected a score of "
                    + rule.score()
                    + (glob == null ? "" : " on " + part.getKey())
                    + ", but got "
                    + ScoreRange.text(part.getValue().score()));
  }

  /**
   * The format has four verdicts. Too much memory is a crash; too much output a crash or a wrong
   * answer.
   */
  private static boolean isAmong(Verdict verdict, Set<Verdict> verdicts) {
    return verdicts.contains(verdict)
        || (verdict == Verdict.MLE && verdicts.contains(RTE))
        || (verdict == Verdict.OLE && (verdicts.contains(RTE) || verdicts.contains(WA)));
  }

  private static String names(Set<Verdict> verdicts) {
    return verdicts.stream().sorted().map(Verdict::name).collect(Collectors.joining("/"));
  }
}
