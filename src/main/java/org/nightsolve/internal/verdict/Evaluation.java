package org.nightsolve.internal.verdict;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.base.Parallel;
import org.nightsolve.internal.exec.Language;
import org.nightsolve.internal.exec.Unbuilt;
import org.nightsolve.internal.problem.Problem;
import org.nightsolve.internal.problem.ScoreRange;
import org.nightsolve.internal.problem.Scoring;
import org.nightsolve.internal.problem.Settings;
import org.nightsolve.internal.problem.Source;
import org.nightsolve.internal.problem.TestCase;
import org.nightsolve.internal.row.ErrorCode;
import org.nightsolve.internal.row.Judgement;
import org.nightsolve.internal.row.TestRun;
import org.nightsolve.internal.row.Verdict;

/** One program on one problem. Each test is judged when it is first asked for. */
public final class Evaluation {
  private final Evaluator evaluator;
  private final Problem problem;
  private final Source source;
  private final @Nullable Unbuilt refusal;
  private final Map<String, Judged> byTest = new ConcurrentHashMap<>();

  /** Fails if the program's files cannot be read. */
  public Evaluation(Evaluator evaluator, Problem problem, Source program) throws IOException {
    this.evaluator = evaluator;
    this.problem = problem;
    this.source =
        Evaluator.configured(
            problem.withIncludes(program, evaluator.languages()), problem.settings());
    this.refusal = refusal(program, problem.settings());
  }

  /** Why the problem does not take the program at all, if it does not. */
  private @Nullable Unbuilt refusal(Source program, Settings settings) throws IOException {
    List<String> allowed = settings.get(Settings.LANGUAGES);
    Language language =
        allowed.isEmpty() ? null : evaluator.languages().of(program.code()).orElse(null);
    if (language != null
        && allowed.stream()
            .noneMatch(
                code -> language.codes().contains(code.replaceFirst("(gmp|numpy|algs4)$", "")))) {
      return new Unbuilt(
          ErrorCode.COMPILE_ERROR,
          "it is in "
              + language.name()
              + ", and the problem's languages are "
              + String.join(", ", allowed));
    }
    long limit = settings.get(Settings.CODE_LIMIT);
    return program.bytes() <= limit
        ? null
        : new Unbuilt(
            ErrorCode.COMPILE_ERROR,
            "it is larger than limits.code, " + ScoreRange.text(limit / 1024.0) + " KiB");
  }

  /** The program as it is built. */
  public Source source() {
    return source;
  }

  /** Why the program cannot be run. If there is a reason, it must not be judged. */
  public Optional<Unbuilt> failure() {
    return refusal != null ? Optional.of(refusal) : evaluator.failure(source);
  }

  public Judged judged(TestCase test) {
    Judged known = byTest.get(test.name());
    return known != null ? known : keep(test, evaluator.judge(source, test));
  }

  /**
   * The verdict and the score, from the tests that they depend on, with so many times the time
   * limit.
   */
  public Scorecard score(double factor) {
    return new Scorer(
            problem,
            (tests, untilFailure) ->
                judge(tests, factor, judgement -> untilFailure && !judgement.accepted()),
            new LegacyGrader(evaluator))
        .score();
  }

  /** As {@link #score}, with every other test's verdict too. */
  public Scorecard scoreAll() {
    List<TestCase> tests = problem.tests();
    judge(tests, 1, judgement -> false);
    Scorecard card = score(1);
    add(card, tests, 1, false);
    return card;
  }

  /** Adds tests that the score did not need to a card. */
  public void add(Scorecard card, List<TestCase> tests, double factor, boolean untilFailure) {
    List<Judgement> judgements =
        judge(tests, factor, judgement -> untilFailure && !judgement.accepted());
    for (int i = 0; i < judgements.size(); i++) {
      card.tests()
          .putIfAbsent(tests.get(i).name(), new Result(judgements.get(i), 0, tests.get(i).path()));
    }
  }

  /**
   * Judgements with so many times the limit, in the tests' order, up to the first that is {@code
   * last}.
   */
  public List<Judgement> judge(List<TestCase> tests, double factor, Predicate<Judgement> last) {
    List<Judgement> judgements = new ArrayList<>();
    for (TestCase test : tests) {
      if (!isKnown(test)) {
        runAhead(
            tests.subList(judgements.size(), tests.size()),
            judged -> last.test(judged.judgement(factor)));
      }
      Judgement judgement = judged(test).judgement(factor);
      judgements.add(judgement);
      if (last.test(judgement)) {
        break;
      }
    }
    return judgements;
  }

  /**
   * The lines of {@code verdicts.csv} for the tests on a card. The prefix goes before their paths.
   */
  public List<TestRun> lines(String name, String prefix, Scorecard card) {
    List<TestRun> lines = new ArrayList<>();
    boolean byRules = problem.scored() && !(problem.top().scoring() instanceof Scoring.Points);
    for (TestCase test : problem.tests()) {
      Result result = card.tests().get(test.name());
      if (result != null) {
        lines.add(
            new TestRun(
                name,
                prefix + test.path(),
                result.judgement(),
                byRules
                    ? ScoreRange.rounded(result.score())
                    : result.judgement().feedback().score(),
                byTest.containsKey(test.name()) && judged(test).reused()));
      }
    }
    return lines;
  }

  /** Lets later runs reuse its timeouts, as the problem expects them. */
  public void expectTimeouts() {
    byTest.values().stream()
        .filter(judged -> judged.judgement().verdict() == Verdict.TLE)
        .forEach(evaluator::expect);
  }

  /** See {@link Evaluator#judgeAgain}. */
  void judgeAgain(TestCase test) {
    keep(test, evaluator.judgeAgain(source, test, judged(test)));
  }

  private boolean isKnown(TestCase test) {
    return byTest.containsKey(test.name())
        || evaluator.recall(source, test).map(judged -> keep(test, judged)).isPresent();
  }

  /** Idle threads take the later tests. What they find beyond the last one is not reported. */
  private void runAhead(List<TestCase> tests, Predicate<Judged> last) {
    AtomicBoolean done = new AtomicBoolean();
    Parallel.map(
        tests,
        test -> {
          if (!done.get() && last.test(judged(test))) {
            done.set(true);
          }
          return test;
        });
  }

  private Judged keep(TestCase test, Judged judged) {
    byTest.put(test.name(), judged);
    return judged;
  }
}
