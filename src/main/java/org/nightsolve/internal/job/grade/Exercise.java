package org.nightsolve.internal.job.grade;

import java.io.IOException;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentSkipListSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.function.Uncheck;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.base.CommandException;
import org.nightsolve.internal.base.Content;
import org.nightsolve.internal.base.ExitCode;
import org.nightsolve.internal.base.Parallel;
import org.nightsolve.internal.exec.Unbuilt;
import org.nightsolve.internal.format.ReadProblem;
import org.nightsolve.internal.format.program.ChosenProgram;
import org.nightsolve.internal.job.Bench;
import org.nightsolve.internal.problem.Group;
import org.nightsolve.internal.problem.Problem;
import org.nightsolve.internal.problem.ScoreRange;
import org.nightsolve.internal.problem.Scoring;
import org.nightsolve.internal.problem.Settings;
import org.nightsolve.internal.problem.Source;
import org.nightsolve.internal.problem.Validator;
import org.nightsolve.internal.row.FileResult;
import org.nightsolve.internal.row.Judgement;
import org.nightsolve.internal.row.Outcome;
import org.nightsolve.internal.row.Verdict;
import org.nightsolve.internal.verdict.Evaluation;
import org.nightsolve.internal.verdict.Evaluator;
import org.nightsolve.internal.verdict.Result;
import org.nightsolve.internal.verdict.Scorecard;
import org.nightsolve.internal.verdict.TimeLimits;

/**
 * A problem made ready for a class: its checkers build, its tests are valid, and it has its time
 * limit. Thread-safe.
 */
final class Exercise {
  private static final Pattern OUTPUT_FILE =
      Pattern.compile(
          "(?i)[\"'](?:\\./)?(\\w{0,40}(?:out|ans|result)\\w{0,40}\\.(?:txt|dat)|\\w{1,40}\\.(?:out|ans))[\"']");

  private final Set<String> hints = new ConcurrentSkipListSet<>();
  private final Bench bench;
  private final Evaluator evaluator;
  private final ReadProblem read;
  private final Problem problem;
  private final String testsHash;
  private final List<FileResult> faults;

  /** Ends the command if a checker or a validator cannot be built. */
  Exercise(ReadProblem read, Bench bench, boolean dryRun) {
    this.bench = bench;
    this.evaluator = bench.evaluator();
    this.read = read;
    this.faults = new ArrayList<>(read.faults());
    this.problem = dryRun ? read.problem() : prepare();
    this.testsHash = Uncheck.get(problem::testsHash);
  }

  private Problem prepare() {
    // A package's inputs are for verify to validate.
    Problem stated =
        read.isPackage() ? read.problem().with(Settings.VALIDATORS, List.of()) : read.problem();
    stated.checkers().forEach(source -> evaluator.require(source, "the checker", ExitCode.USAGE));
    stated.tests().stream()
        .flatMap(test -> test.settings().get(Settings.VALIDATORS).stream())
        .map(Validator::source)
        .distinct()
        .forEach(source -> evaluator.require(source, "the validator", ExitCode.USAGE));
    Problem valid = withoutRejected(stated);
    return !TimeLimits.isDerived(valid)
        ? valid
        : valid.with(
            Settings.TIME_LIMIT,
            TimeLimits.derive(evaluator, valid)
                .orElseThrow(
                    () ->
                        new CommandException(
                            ExitCode.USAGE,
                            "the package "
                                + valid.name()
                                + " has no time limit, and no submission to derive one from can be"
                                + " run; give --time-limit")));
  }

  private Problem withoutRejected(Problem stated) {
    Map<String, Outcome> rejected = new HashMap<>();
    Parallel.toMap(stated.tests(), evaluator::validate)
        .forEach(
            (test, decision) ->
                decision
                    .rowOfTest()
                    .ifPresent(row -> rejected.put(read.prefix() + test.path(), row)));
    read.tests().stream()
        .filter(test -> rejected.containsKey(test.path()))
        .forEach(
            test ->
                faults.add(
                    test.withOutcomes(List.of(Objects.requireNonNull(rejected.get(test.path()))))));
    return stated.without(test -> rejected.containsKey(read.prefix() + test.path()));
  }

  String testsHash() {
    return testsHash;
  }

  ReadProblem read() {
    return read;
  }

  Problem problem() {
    return problem;
  }

  /**
   * The rows of the tests and settings that cannot be used. While there is one, nobody gets a
   * score.
   */
  List<FileResult> faults() {
    return faults;
  }

  /** The folders that have points of their own. */
  List<Group> folders() {
    return problem
        .top()
        .tree()
        .skip(1)
        .filter(group -> group.scoring() instanceof Scoring.Points)
        .toList();
  }

  /** Null for a package that names no best score. */
  @Nullable BigDecimal fullScore() {
    double full =
        !problem.scored()
            ? 100
            : read.isPackage()
                ? problem.top().scoring().range().max()
                : folders().stream().mapToDouble(Exercise::pointsOf).sum();
    return Double.isFinite(full) ? shown(full) : null;
  }

  static double pointsOf(Group folder) {
    return ((Scoring.Points) folder.scoring()).points();
  }

  /** With two decimals, or with more where the problem's own points have them. */
  BigDecimal shown(double score) {
    boolean shared =
        !problem.scored()
            || folders().stream().anyMatch(folder -> ((Scoring.Points) folder.scoring()).byTest());
    BigDecimal exact = ScoreRange.rounded(score);
    return exact.setScale(shared ? 2 : Math.max(2, exact.scale()), RoundingMode.HALF_UP);
  }

  /** Builds a program and runs it on every test. */
  Grade grade(String name, ChosenProgram chosen) throws IOException {
    Source source = new Source(name, chosen.sources());
    Evaluation evaluation = new Evaluation(evaluator, problem, source);
    try {
      Unbuilt failure = evaluation.failure().orElse(null);
      Scorecard card = failure == null ? evaluation.scoreAll() : null;
      String remark =
          Stream.of(chosen.remark(), card == null ? "" : hint(card, source))
              .filter(part -> !part.isEmpty())
              .collect(Collectors.joining("; "));
      Grade.Program program =
          new Grade.Program(
              bench.language(source),
              bench.interpreter(evaluation.source()),
              source.sha256(),
              remark);
      Map<String, Content> files = source.code().files();
      if (card == null) {
        Unbuilt why = Objects.requireNonNull(failure);
        return new Grade(
            this,
            name,
            program,
            why,
            null,
            List.of(why.line(name)),
            Doubt.ofUnbuilt(why, files, bench.languages()).orElse(null));
      }
      // Python refuses some encodings only when the program starts.
      boolean neverStarts =
          !program.interpreter().isEmpty()
              && card.tests().values().stream().allMatch(result -> result.verdict() == Verdict.RTE);
      Doubt doubt =
          card.judgeError().isPresent()
              ? Doubt.JUDGE_ERROR
              : neverStarts ? Doubt.ofEncoding(files, bench.languages()).orElse(null) : null;
      return new Grade(
          this, name, program, null, card, evaluation.lines(name, read.prefix(), card), doubt);
    } finally {
      evaluator.release(evaluation.source());
    }
  }

  /** A remark if a missing tolerance or output file may explain the wrong answers; else empty. */
  private String hint(Scorecard card, Source source) throws IOException {
    List<Judgement> wrong =
        card.tests().values().stream()
            .map(Result::judgement)
            .filter(judgement -> judgement.verdict() == Verdict.WA)
            .toList();
    if (wrong.isEmpty()) {
      return "";
    } else if (wrong.stream().anyMatch(Judgement::nearlyRight)) {
      hints.add(
          "Some outputs differ from the answers only in their decimals; --tolerance 1e-6, or the"
              + " key tolerance, allows that.");
      return "only decimals differ on some tests";
    }
    boolean silent =
        wrong.stream().allMatch(judgement -> judgement.printed().isEmpty())
            && problem.settings().find(Settings.OUTPUT_FILE) == null;
    for (Content file : silent ? source.code().files().values() : List.<Content>of()) {
      Matcher named = OUTPUT_FILE.matcher(file.start(Integer.MAX_VALUE));
      if (named.find()) {
        hints.add(
            "Some programs print nothing and write a file; if they are meant to, name it with the"
                + " key output-file of a testset.toml.");
        return "it seems to write its answer to "
            + named.group(1)
            + ", which is read only if the key output-file names it";
      }
    }
    return "";
  }

  /** What the summary is to say of settings that programs may have failed for. */
  Set<String> hints() {
    return hints;
  }
}
