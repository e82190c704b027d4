package org.nightsolve.internal.job.hunt;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.commons.io.function.Uncheck;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.base.CommandException;
import org.nightsolve.internal.base.Deadline;
import org.nightsolve.internal.base.ExitCode;
import org.nightsolve.internal.base.Parallel;
import org.nightsolve.internal.builtin.BuiltinProblem;
import org.nightsolve.internal.builtin.catalog.ParsedFile;
import org.nightsolve.internal.builtin.catalog.SolvedFile;
import org.nightsolve.internal.builtin.parse.Warning;
import org.nightsolve.internal.exec.RunLimits;
import org.nightsolve.internal.problem.Settings;
import org.nightsolve.internal.problem.Source;
import org.nightsolve.internal.problem.TestCase;
import org.nightsolve.internal.row.ErrorCode;
import org.nightsolve.internal.row.InvalidInputException;
import org.nightsolve.internal.row.Judgement;
import org.nightsolve.internal.row.Verdict;
import org.nightsolve.internal.verdict.Evaluator;

/**
 * Says whether an input is a valid test, what its answer is, and whether a failure on it stands.
 * Thread-safe.
 *
 * @param solutions the first is the reference; none to take nightsolve's answers
 * @param own null unless the hunt is on a problem's own tests
 */
record Jury(Evaluator evaluator, List<Source> solutions, @Nullable OwnTests own) {
  private static final long MAX_OUTPUT_BYTES = 64 * RunLimits.MIB;

  /** What a generator or a reference prints, which is held in memory. */
  static Evaluator.Output print(Evaluator evaluator, Source helper, TestCase test) {
    return evaluator.output(
        helper,
        test.with(Settings.TIME_LIMIT, RunLimits.HELPER.cpu())
            .with(Settings.MEMORY_LIMIT, RunLimits.HELPER.memoryMib())
            .with(Settings.OUTPUT_LIMIT, MAX_OUTPUT_BYTES));
  }

  /**
   * The test of an input.
   *
   * @param strict whether one beyond the contest limits is refused
   * @throws InvalidInputException if it is no test of the problem, or with the code {@code CRASH}
   *     if no solution answers it
   */
  Question ask(Candidate candidate, boolean strict) throws InvalidInputException {
    Settings settings = candidate.like().settings();
    TestCase test = TestCase.of(candidate.origin(), candidate.input(), null, settings);
    BuiltinProblem problem = settings.find(Settings.BUILTIN);
    ParsedFile parsed =
        problem == null
            ? null
            : ParsedFile.read(candidate.input(), List.of(problem), Deadline.NONE);
    SolvedFile solved = parsed == null ? null : parsed.solve(Deadline.NONE);
    List<Warning> warnings = solved == null ? List.of() : solved.warnings();
    if (strict) {
      Warning.refuseAny(warnings);
    }
    boolean withinLimits =
        warnings.stream().noneMatch(warning -> warning.kind() == Warning.Kind.BEYOND_JUDGE_LIMITS);
    if (own != null) {
      own.requireValid(candidate);
    }
    if (solved != null && solutions.isEmpty()) {
      return new Question(
          candidate,
          solved.problem().answerText(solved.answers()).getBytes(UTF_8),
          null,
          parsed,
          solved.answers(),
          withinLimits);
    } else if (own != null) {
      return test.isInteractive() ? acceptedInDialogue(candidate) : answered(candidate, test);
    }
    Evaluator.Output output = print(evaluator, solutions.get(0), test.with(Settings.NONE));
    if (output.failure() != null) {
      throw new CommandException(
          ExitCode.HELPER_FAILED,
          "the reference "
              + solutions.get(0).path()
              + " failed on "
              + candidate.origin()
              + ": "
              + output.failure());
    }
    return new Question(candidate, output.bytes(), solutions.get(0), parsed, null, withinLimits);
  }

  /**
   * If the reference fails, the next solution answers, so that the reference can be shown to
   * differ.
   */
  private Question answered(Candidate candidate, TestCase test) throws InvalidInputException {
    String failure = "";
    for (Source solution : solutions.subList(0, Math.min(2, solutions.size()))) {

      Evaluator.Output output = evaluator.output(solution, test);
      if (output.failure() == null) {
        return new Question(candidate, output.bytes(), solution, null, null, true);
      }
      failure = failure.isEmpty() ? solution.path() + ": " + output.failure() : failure;
    }
    throw new InvalidInputException(ErrorCode.CRASH, failure);
  }

  /**
   * An interactor has the answer file of the test that was varied, and must accept the reference
   * with it.
   */
  private Question acceptedInDialogue(Candidate candidate) throws InvalidInputException {
    Source reference = solutions.get(0);
    byte[] answer = Uncheck.get(candidate.like().expected().unhashed()::readAll);
    Question question = new Question(candidate, answer, reference, null, null, true);
    Judgement judgement = evaluator.judge(reference, question.test()).judgement();
    if (!judgement.accepted()) {
      throw new InvalidInputException(
          ErrorCode.CRASH, reference.path() + ": " + judgement.message());
    }
    return question;
  }

  /** Whether anything could say that a simpler test is valid. */
  boolean canShrink(Question question) {
    return question.parsed() != null || (own != null && own.vouches(question.candidate().like()));
  }

  /**
   * A failure that comes again when the program runs alone, with what the other solutions say;
   * empty if it does not stand.
   */
  Optional<Attempt> confirm(Target target, Attempt failure) {
    if (own == null) {
      return Optional.of(failure);
    }
    Question question = failure.question();
    TestCase test = question.test();

    List<Source> asked =
        solutions.stream().filter(solution -> !solution.equals(target.source)).toList();
    Map<Source, Judgement> others =
        Parallel.toMap(asked, solution -> evaluator.judge(solution, test).judgement());
    // The checker may need more in an answer file than a solution prints.
    Judgement ofAuthor = others.get(question.author());
    if ((ofAuthor != null && !ofAuthor.accepted()) || !own.isWhole(question.candidate())) {
      return Optional.empty();
    }
    Judgement again =
        failure.timedOut()
            ? own.judgeSlow(target, test)
            : target.attempt(question, false).judgement();
    boolean disputed =
        target.isAccepted
            || others.values().stream().anyMatch(judgement -> judgement.verdict() == Verdict.WA);
    return Optional.of(new Attempt(question, again, disputed ? others : Map.of()))
        .filter(failure::failsLike);
  }
}
