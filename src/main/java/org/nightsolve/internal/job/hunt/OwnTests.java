package org.nightsolve.internal.job.hunt;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import org.apache.commons.lang3.ObjectUtils;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.base.CommandException;
import org.nightsolve.internal.base.ExitCode;
import org.nightsolve.internal.base.Parallel;
import org.nightsolve.internal.base.Words;
import org.nightsolve.internal.exec.Python;
import org.nightsolve.internal.exec.RunLimits;
import org.nightsolve.internal.problem.Group;
import org.nightsolve.internal.problem.Problem;
import org.nightsolve.internal.problem.Settings;
import org.nightsolve.internal.problem.Source;
import org.nightsolve.internal.problem.TestCase;
import org.nightsolve.internal.problem.Timing;
import org.nightsolve.internal.problem.Validator;
import org.nightsolve.internal.row.ErrorCode;
import org.nightsolve.internal.row.InvalidInputException;
import org.nightsolve.internal.row.Judgement;
import org.nightsolve.internal.row.Verdict;
import org.nightsolve.internal.verdict.Decision;
import org.nightsolve.internal.verdict.Evaluator;
import org.nightsolve.internal.verdict.TimeLimits;

/**
 * A problem made ready for a hunt: the tests to vary, and validators that can vouch for a variant.
 */
final class OwnTests {
  private static final int MAX_VARIED = 24;
  private static final int MAX_VARIED_BYTES = 1 << 16;
  private static final String JUNK = "~q]Z? \1;w{#^ |&x\n`j@ \\*<\n";

  /** A validator may loop for as long as a variant's wrong count tells it to. */
  private static final Duration VALIDATION_TIME = Duration.ofSeconds(4);

  private final Evaluator evaluator;
  private final Problem problem;
  private final List<TestCase> varied;
  private final Map<List<Validator>, List<Validator>> quick = new ConcurrentHashMap<>();
  private final boolean hasGenerator;
  private final boolean acceptsJunk;
  private final boolean allowsMoreAtTheEnd;
  private @Nullable Duration derived;

  /** With a generator, validators are not needed, and one that accepts junk does no harm. */
  OwnTests(Evaluator evaluator, Problem problem, boolean hasGenerator) throws IOException {
    this.evaluator = evaluator;
    this.problem = problem;
    this.hasGenerator = hasGenerator;
    List<TestCase> spread = spread(problem);
    List<Source> validators =
        spread.stream()
            .flatMap(test -> test.settings().get(Settings.VALIDATORS).stream())
            .map(Validator::source)
            .distinct()
            .toList();
    Parallel.map(
        validators, source -> evaluator.require(source, "the validator", ExitCode.HELPER_FAILED));
    List<TestCase> checked =
        spread.stream()
            .filter(test -> hasGenerator || !test.settings().get(Settings.VALIDATORS).isEmpty())
            .toList();
    if (checked.isEmpty()) {
      throw new CommandException(
          ExitCode.USAGE,
          "the problem "
              + problem.name()
              + " has no validator, so a fault could not be told from an illegal test; add one, or"
              + " give --generator");
    }
    Map<TestCase, Decision> decisions = Parallel.toMap(checked, evaluator::validate);
    this.varied =
        decisions.entrySet().stream()
            .filter(test -> test.getValue().verdict() == Verdict.AC)
            .map(Map.Entry::getKey)
            .toList();
    if (varied.isEmpty()) {
      throw new CommandException(
          ExitCode.HELPER_FAILED,
          "the validators reject the problem's own test "
              + checked.get(0).path()
              + ": "
              + decisions.values().iterator().next().message());
    }
    TestCase like = varied.get(0);
    this.acceptsJunk = decide(JUNK.getBytes(ISO_8859_1), like).verdict() == Verdict.AC;
    if (!hasGenerator && acceptsJunk) {
      throw new CommandException(
          ExitCode.USAGE,
          Words.some(validators.stream().map(Source::path).toList())
              + " accepts junk, and so cannot vouch for a test; make it stricter, or give"
              + " --generator");
    }
    this.allowsMoreAtTheEnd =
        !acceptsJunk
            && decide((like.input().start(Integer.MAX_VALUE) + JUNK).getBytes(UTF_8), like)
                    .verdict()
                == Verdict.AC;
  }

  /** Tests of many sizes, most of them small. */
  private static List<TestCase> spread(Problem problem) {
    List<TestCase> bySize =
        problem.tests().stream()
            .filter(TestCase::isQuotable)
            .sorted(Comparator.comparingLong(test -> test.input().size()))
            .toList();
    if (bySize.isEmpty()) {
      throw new CommandException(
          ExitCode.NO_INPUT, "the problem " + problem.name() + " has no test with an answer file");
    }
    List<TestCase> small =
        bySize.stream()
            .filter(
                test ->
                    test.input().size() <= Math.max(MAX_VARIED_BYTES, bySize.get(0).input().size()))
            .toList();
    // A derived limit is found only once a program seems slow. Until then the least one will do.
    return IntStream.range(0, Math.min(MAX_VARIED, small.size()))
        .mapToObj(
            i ->
                small.get(
                    small.size() <= MAX_VARIED
                        ? i
                        : i * i * small.size() / (MAX_VARIED * MAX_VARIED)))
        .distinct()
        .map(
            test ->
                TimeLimits.isDerived(problem)
                    ? test.with(Settings.TIME_LIMIT, problem.timing().limitFor(Duration.ZERO))
                    : test)
        .toList();
  }

  Problem problem() {
    return problem;
  }

  /** The smallest valid tests, and a few larger ones. */
  List<TestCase> varied() {
    return varied;
  }

  /** Its tests have the limits under which a program counts as caught by them. */
  synchronized Problem timed() {
    if (!TimeLimits.isDerived(problem)) {
      return problem;
    }
    derived =
        derived != null
            ? derived
            : TimeLimits.derive(evaluator, problem).orElse(Settings.USUAL_TIMEOUT);
    return problem.with(Settings.TIME_LIMIT, derived);
  }

  boolean vouches(TestCase like) {
    return !acceptsJunk && !like.settings().get(Settings.VALIDATORS).isEmpty();
  }

  void requireValid(Candidate candidate) throws InvalidInputException {
    Decision decision = decide(candidate.input(), candidate.like());
    if (decision.verdict() != Verdict.AC) {
      throw new InvalidInputException(ErrorCode.REJECTED_INPUT, decision.message());
    }
  }

  /** If the validators accept trailing junk, the test must become invalid without its last word. */
  boolean isWhole(Candidate candidate) {
    if (!allowsMoreAtTheEnd) {
      return true;
    }
    String text = new String(candidate.input(), ISO_8859_1).stripTrailing();
    String shorter =
        text.substring(0, Math.max(0, Math.max(text.lastIndexOf(' '), text.lastIndexOf('\n'))))
            + "\n";
    return decide(shorter.getBytes(ISO_8859_1), candidate.like()).verdict() != Verdict.AC;
  }

  Decision decide(byte[] input, TestCase like) {
    List<Validator> validators =
        quick.computeIfAbsent(
            like.settings().get(Settings.VALIDATORS),
            given -> given.stream().map(this::quickToStart).toList());
    RunLimits limits = like.settings().get(Settings.HELPER_LIMITS);
    return evaluator.validate(
        TestCase.of(
            like.name(),
            input,
            null,
            like.settings()
                .with(Settings.VALIDATORS, validators)
                .with(
                    Settings.HELPER_LIMITS,
                    hasGenerator
                        ? limits
                        : limits.withCpu(ObjectUtils.min(limits.cpu(), VALIDATION_TIME)))));
  }

  /** On small tests, PyPy takes several times as long to start as CPython takes in all. */
  private Validator quickToStart(Validator validator) {
    Source source = validator.source();
    Source other = new Source(source.path(), source.code().withPython(Python.CPYTHON));
    boolean usable =
        source.code().files().keySet().stream().anyMatch(name -> name.endsWith(".py"))
            && evaluator.failure(other).isEmpty();
    return usable
        ? new Validator(other, validator.arguments(), validator.acceptsZero())
        : validator;
  }

  /**
   * A program's verdict under a limit that it must be well past to be called slow. A derived limit
   * is the one that the package would have with this test too, and so no accepted solution can be
   * past it.
   */
  Judgement judgeSlow(Target target, TestCase test) {
    Duration limit = test.settings().find(Settings.TIME_LIMIT);
    if (TimeLimits.isDerived(problem)) {
      if (target.isAccepted) {
        return Judgement.of(Verdict.AC, "");
      }
      Problem alone =
          new Problem(
              problem.name(),
              new Group("", "data", problem.top().scoring(), List.of(test)),
              false,
              problem.timing(),
              problem.accepted(),
              problem.includes());
      limit =
          ObjectUtils.max(
              timed().settings().get(Settings.TIME_LIMIT),
              TimeLimits.derive(evaluator, alone).orElse(null));
    }
    Settings settings =
        test.settings()
            .with(
                Settings.TIME_LIMIT,
                limit == null ? null : Timing.times(limit, problem.timing().slowMargin()));
    return evaluator.judge(target.source, test.with(settings)).judgement();
  }
}
