package org.nightsolve.internal.job.hunt;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.time.Duration;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.base.CommandException;
import org.nightsolve.internal.base.Deadline;
import org.nightsolve.internal.base.ExitCode;
import org.nightsolve.internal.builtin.BuiltinProblem;
import org.nightsolve.internal.builtin.catalog.ParsedFile;
import org.nightsolve.internal.builtin.catalog.SolvedFile;
import org.nightsolve.internal.builtin.parse.Warning;
import org.nightsolve.internal.exec.RunLimits;
import org.nightsolve.internal.job.CaseAnswers;
import org.nightsolve.internal.job.TestedProgram;
import org.nightsolve.internal.problem.Settings;
import org.nightsolve.internal.problem.Source;
import org.nightsolve.internal.problem.TestCase;
import org.nightsolve.internal.row.InvalidInputException;
import org.nightsolve.internal.row.Judgement;
import org.nightsolve.internal.row.Verdict;
import org.nightsolve.internal.verdict.Evaluator;

/**
 * Gets a test's answer, and judges the program on it.
 *
 * @param reference null to take nightsolve's answers
 */
record Attempts(
    Evaluator evaluator, TestedProgram program, @Nullable Source reference, Settings settings) {

  /** Null for any other than the four. */
  @Nullable BuiltinProblem problem() {
    return settings.find(Settings.BUILTIN);
  }

  /**
   * One attempt.
   *
   * @param timeout in place of the usual wall time
   * @param strict whether a test beyond the original problem's limits is refused
   * @param origin names the test in a message
   * @throws InvalidInputException if it is no test of the problem
   */
  Attempt run(byte[] input, @Nullable Duration timeout, boolean strict, String origin)
      throws InvalidInputException {
    BuiltinProblem problem = problem();
    ParsedFile parsed =
        problem == null ? null : ParsedFile.read(input, List.of(problem), Deadline.NONE);
    SolvedFile solved = parsed == null ? null : parsed.solve(Deadline.NONE);
    List<Warning> warnings = solved == null ? List.of() : solved.warnings();
    if (strict) {
      Warning.refuseAny(warnings);
    }
    byte[] answer =
        reference != null
            ? solve(reference, input, origin)
            : Objects.requireNonNull(solved).problem().answerText(solved.answers()).getBytes(UTF_8);
    Judgement judgement =
        program
            .judge(TestCase.of(origin, input, answer, settings.with(Settings.TIMEOUT, timeout)))
            .judgement();
    if (judgement.verdict() == Verdict.JE) {
      throw new CommandException(
          ExitCode.HELPER_FAILED, "on " + origin + ", " + judgement.message());
    }
    return new Attempt(
        input,
        answer,
        parsed == null ? List.of() : parsed.cases(),
        warnings.stream().noneMatch(warning -> warning.kind() == Warning.Kind.BEYOND_JUDGE_LIMITS),
        judgement,
        solved == null || reference != null
            ? null
            : CaseAnswers.of(judgement, solved.answers(), settings));
  }

  private byte[] solve(Source solution, byte[] input, String origin) {
    return print(
        evaluator,
        "the reference",
        solution,
        TestCase.of("on " + origin, input, null, Settings.NONE));
  }

  /**
   * What a generator or a reference prints, which is held in memory. The test's name says when,
   * should it fail.
   */
  static byte[] print(Evaluator evaluator, String role, Source helper, TestCase test) {
    Evaluator.Output output =
        evaluator.output(
            helper,
            test.with(
                test.settings()
                    .with(Settings.TIME_LIMIT, RunLimits.HELPER.cpu())
                    .with(Settings.MEMORY_LIMIT, RunLimits.HELPER.memoryMib())
                    .with(Settings.OUTPUT_LIMIT, 64 * RunLimits.MIB)));
    if (output.failure() != null) {
      throw new CommandException(
          ExitCode.HELPER_FAILED,
          role + " " + helper.path() + " failed " + test.name() + ": " + output.failure());
    }
    return output.bytes();
  }
}
