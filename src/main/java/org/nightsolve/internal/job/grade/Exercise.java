package org.nightsolve.internal.job.grade;

import java.io.IOException;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.base.CommandException;
import org.nightsolve.internal.base.ExitCode;
import org.nightsolve.internal.base.Parallel;
import org.nightsolve.internal.format.ReadProblem;
import org.nightsolve.internal.format.program.ChosenProgram;
import org.nightsolve.internal.job.Bench;
import org.nightsolve.internal.problem.Group;
import org.nightsolve.internal.problem.Problem;
import org.nightsolve.internal.problem.ScoreRange;
import org.nightsolve.internal.problem.Scoring;
import org.nightsolve.internal.problem.Settings;
import org.nightsolve.internal.problem.Source;
import org.nightsolve.internal.problem.TestCase;
import org.nightsolve.internal.problem.Validator;
import org.nightsolve.internal.row.ErrorCode;
import org.nightsolve.internal.row.FileResult;
import org.nightsolve.internal.row.Outcome;
import org.nightsolve.internal.verdict.Evaluation;
import org.nightsolve.internal.verdict.Evaluator;
import org.nightsolve.internal.verdict.Scorecard;
import org.nightsolve.internal.verdict.TimeLimits;
import org.nightsolve.internal.verdict.Unbuilt;

/**
 * A problem made ready for a class: its checkers build, its tests are valid, and it has its time
 * limit. Thread-safe.
 */
final class Exercise {
  private final Bench bench;
  private final Evaluator evaluator;
  private final ReadProblem read;
  private final Problem problem;
  private final List<FileResult> faults;

  /** Ends the command if a checker or a validator cannot be built. */
  Exercise(ReadProblem read, Bench bench, boolean dryRun) {
    this.bench = bench;
    this.evaluator = bench.evaluator();
    this.read = read;
    this.faults = new ArrayList<>(read.faults());
    this.problem = dryRun ? read.problem() : prepare();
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
    List<TestCase> tests = stated.tests();
    List<Optional<Outcome>> rows =
        Parallel.map(tests, test -> evaluator.validate(test).rowOfTest());
    Map<String, Outcome> rejected = new HashMap<>();
    for (int i = 0; i < tests.size(); i++) {
      String path = tests.get(i).path();
      rows.get(i).ifPresent(row -> rejected.put(path, row));
    }
    read.tests().stream()
        .filter(test -> rejected.containsKey(test.path()))
        .forEach(
            test ->
                faults.add(
                    test.withOutcomes(List.of(Objects.requireNonNull(rejected.get(test.path()))))));
    return stated.without(test -> rejected.containsKey(test.path()));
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
    Grade.Program program =
        new Grade.Program(
            bench.language(source),
            bench.interpreter(evaluation.source()),
            source.sha256(),
            chosen.remark());
    try {
      Unbuilt failure = evaluation.failure().orElse(null);
      if (failure != null) {
        // A compile error may be for want of a file that was left out.
        boolean ownFault =
            failure.code() == ErrorCode.COMPILE_ERROR
                && chosen.remark().isEmpty()
                && faults.isEmpty();
        return new Grade(
            name, program, failure, null, List.of(failure.line(name)), ownFault ? shown(0) : null);
      }
      Scorecard card = evaluation.scoreAll();
      return new Grade(
          name,
          program,
          null,
          card,
          evaluation.lines(name, "", card),
          faults.isEmpty() && card.judgeError().isEmpty() ? shown(card.score()) : null);
    } finally {
      evaluator.release(evaluation.source());
    }
  }
}
