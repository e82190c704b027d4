package org.nightsolve.internal.job.hunt;

import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.base.Deadline;
import org.nightsolve.internal.builtin.BuiltinProblem;
import org.nightsolve.internal.builtin.Instance;
import org.nightsolve.internal.builtin.catalog.ParsedFile;
import org.nightsolve.internal.builtin.catalog.SolvedFile;
import org.nightsolve.internal.builtin.parse.Warning;
import org.nightsolve.internal.exec.RunLimits;
import org.nightsolve.internal.row.InvalidInputException;
import org.nightsolve.internal.row.Judgement;
import org.nightsolve.internal.row.Verdict;
import org.nightsolve.internal.verdict.SolverChecker;
import org.nightsolve.internal.verdict.TestedProgram;

/**
 * Gets a test's answer, and judges the submission on it.
 *
 * @param problem null for any other than the four, which then needs a reference
 * @param reference null to take nightsolve's answers
 */
public record Trials(
    TestedProgram submission,
    @Nullable BuiltinProblem problem,
    @Nullable Helper reference,
    SolverChecker.Rules rules) {

  /**
   * One trial.
   *
   * @param strict whether a test beyond the judge's limits is refused
   * @param origin names the test in a message
   * @throws InvalidInputException if it is no test of the problem
   */
  Trial run(byte[] input, RunLimits limits, boolean strict, String origin)
      throws InvalidInputException {
    List<Instance> cases = List.of();
    boolean withinLimits = true;
    SolverChecker own = null;
    if (problem != null) {
      ParsedFile parsed = ParsedFile.read(input, List.of(problem), Deadline.NONE);
      SolvedFile solved = parsed.solve(Deadline.NONE);
      if (strict) {
        Warning.refuseAny(solved.warnings());
      }
      cases = parsed.cases();
      withinLimits =
          solved.warnings().stream()
              .noneMatch(warning -> warning.kind() == Warning.Kind.BEYOND_JUDGE_LIMITS);
      own = reference == null ? new SolverChecker(problem, solved.answers(), rules) : null;
    }
    byte[] answer =
        own != null ? own.answerFile() : Objects.requireNonNull(reference).solve(input, origin);
    Judgement judgement =
        submission.judge(
            own != null ? own : rules.checker(problem),
            input,
            answer,
            limits.withOutput(
                own != null ? own.outputLimit() : answer.length + limits.outputBytes()),
            problem == null ? Stream::empty : TestedProgram.edgeTests(problem));
    if (judgement.verdict() == Verdict.JE) {
      throw new HelperException("on " + origin + ", " + judgement.message(), "");
    }
    return new Trial(input, answer, cases, withinLimits, judgement, own);
  }
}
