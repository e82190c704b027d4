package org.nightsolve.internal.verdict;

import java.io.IOException;
import java.time.Duration;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.base.Content;
import org.nightsolve.internal.base.Printable;
import org.nightsolve.internal.base.Words;
import org.nightsolve.internal.exec.Execution;
import org.nightsolve.internal.exec.Fingerprint;
import org.nightsolve.internal.exec.Invocation;
import org.nightsolve.internal.exec.Program;
import org.nightsolve.internal.exec.RunLimits;
import org.nightsolve.internal.row.Judgement;
import org.nightsolve.internal.row.Verdict;

/** Runs a submission on a test case, and gives the verdict. Thread-safe. */
public final class Judge {

  /** A run within this many times the limit may owe its excess to a busy machine. */
  public static final double NEAR_MISS = 1.2;

  private final Checker checker;
  private final @Nullable ProgramChecker interactor;

  public Judge(Checker checker) {
    this(checker, null);
  }

  private Judge(Checker checker, @Nullable ProgramChecker interactor) {
    this.checker = checker;
    this.interactor = interactor;
  }

  /** For an ICPC validator that talks with the submission, which never sees the input. */
  public static Judge interactive(ProgramChecker validator) {
    return new Judge(validator, validator);
  }

  /** A fault of the checker, the test or the machine is a {@code JE}, and no exception. */
  public Judgement judge(Program program, Invocation invocation, Content answer) {
    return judge(program, invocation, answer, false);
  }

  Judgement judge(Program program, Invocation invocation, Content answer, boolean alone) {
    RunLimits limits = invocation.limits();
    Invocation longer =
        limits.cpu() == null
            ? invocation
            : invocation.withLimits(limits.withCpu(extended(limits.cpu())));
    Judgement first = attempt(program, longer, limits, answer, alone);
    return isNearMiss(first, limits) ? attempt(program, longer, limits, answer, true) : first;
  }

  /** One run that is stopped at its limit, for a caller that deals with near misses itself. */
  public Judgement judgeOnce(
      Program program, Invocation invocation, Content answer, boolean alone) {
    return attempt(program, invocation, invocation.limits(), answer, alone);
  }

  /**
   * Equal only for runs that must get the same verdict.
   *
   * @param program its fingerprint
   * @param inputHash a hash of the invocation's input, which is not read again
   */
  public String key(String program, Invocation invocation, String inputHash, String answerHash)
      throws IOException {
    RunLimits limits = invocation.limits();
    return Fingerprint.of(
        program,
        checker.fingerprint(),
        interactor != null,
        inputHash,
        answerHash,
        limits.cpu(),
        limits.wall(),
        limits.memoryMib(),
        limits.outputBytes(),
        invocation.arguments(),
        invocation.inputNames(),
        Fingerprint.ofFiles(invocation.files()));
  }

  private static boolean isNearMiss(Judgement judgement, RunLimits limits) {
    return judgement.verdict() == Verdict.TLE
        && limits.cpu() != null
        && judgement.cpuNanos() != null
        && judgement.cpuNanos() > limits.cpu().toNanos()
        && judgement.cpuNanos() <= extended(limits.cpu()).toNanos();
  }

  private static Duration extended(Duration limit) {
    return Duration.ofNanos(Math.round(limit.toNanos() * NEAR_MISS));
  }

  /** The run has the invocation's limits, and is judged by the others. */
  private Judgement attempt(
      Program program, Invocation invocation, RunLimits limits, Content answer, boolean alone) {
    try {
      return interactor != null
          ? converse(interactor, program, invocation, limits, answer, alone)
          : runAndCheck(program, invocation, limits, answer, alone);
    } catch (IOException e) {
      return Judgement.of(Verdict.JE, "the test could not be run: " + Printable.reason(e));
    }
  }

  private Judgement runAndCheck(
      Program program, Invocation invocation, RunLimits limits, Content answer, boolean alone)
      throws IOException {
    try (Execution run = program.run(invocation, alone)) {
      Optional<Judgement> failure = failure(run, limits);
      if (failure.isPresent()) {
        return failure.get();
      }
      Decision decision = checker.check(invocation.input(), run.output(), answer);
      return decision.verdict() == Verdict.WA
          ? decided(
              run,
              decision,
              Excerpt.around(run.output(), decision.outputLine()),
              Excerpt.around(answer, decision.answerLine()))
          : decided(run, decision, "", "");
    }
  }

  /**
   * The validator's failure counts first, or its rejection of a submission that was still running.
   */
  private static Judgement converse(
      ProgramChecker validator,
      Program program,
      Invocation invocation,
      RunLimits limits,
      Content answer,
      boolean alone)
      throws IOException {
    Invocation validation = validator.invocation(invocation.input(), Invocation.EMPTY, answer);
    // The validator must outlast a submission that keeps it waiting.
    Duration wait = invocation.limits().wallOrDefault().multipliedBy(RunLimits.PATIENCE);
    RunLimits own = validation.limits();
    Program.Dialogue dialogue =
        program.converse(
            Invocation.of(Invocation.EMPTY, invocation.limits())
                .withArguments(invocation.arguments())
                .withFiles(invocation.files()),
            validator.program(),
            validation.withLimits(own.withWall(own.wallOrDefault().plus(wait))),
            ProgramChecker.ICPC_ACCEPTED,
            alone);
    Decision decision = ProgramChecker.byIcpc(dialogue.validator());
    Judgement byValidator = decided(dialogue.submission(), decision, "", "");
    return decision.verdict() == Verdict.JE
            || (decision.verdict() == Verdict.WA && dialogue.validatorEndedFirst())
        ? byValidator
        : failure(dialogue.submission(), limits).orElse(byValidator);
  }

  private static Judgement decided(
      Execution run, Decision decision, String printed, String expected) {
    String summary =
        switch (decision.verdict()) {
          case AC -> "";
          case WA -> "the output is wrong";
          default -> "the checker failed";
        };
    return new Judgement(
        decision.verdict(),
        run.cpuNanos(),
        run.wallNanos(),
        run.memoryKb(),
        decision.score(),
        decision.message(),
        printed,
        summary,
        expected,
        decision.scoreMultiplier());
  }

  /** The verdict on a run whose output is not worth checking. */
  private static Optional<Judgement> failure(Execution run, RunLimits limits) throws IOException {
    Execution.Ending ending = run.ending();
    Duration cpu = limits.cpu();
    boolean slow = cpu != null && run.cpuNanos() != null && run.cpuNanos() > cpu.toNanos();
    Verdict verdict;
    String what;
    if (ending == Execution.Ending.MEMORY_LIMIT) {
      verdict = Verdict.MLE;
      what = "needed more than " + limits.memoryMib() + " MiB of memory";
    } else if (ending == Execution.Ending.OUTPUT_LIMIT) {
      verdict = Verdict.OLE;
      what = "was stopped after " + limits.outputBytes() + " bytes of output";
    } else if (cpu != null && (slow || ending == Execution.Ending.CPU_LIMIT)) {
      verdict = Verdict.TLE;
      what = "used more than " + Words.seconds(cpu) + " of CPU time";
    } else if (ending == Execution.Ending.WALL_LIMIT) {
      verdict = Verdict.TLE;
      what =
          limits.wall() == null
              ? run.describe()
              : "did not finish within " + Words.seconds(limits.wall());
    } else if (run.exitedWith(0)) {
      return Optional.empty();
    } else {
      verdict = ending == Execution.Ending.FILE_LIMIT ? Verdict.OLE : Verdict.RTE;
      what = run.describe();
    }
    String summary = "the program " + what;
    boolean quotes = verdict == Verdict.RTE || !run.errors().isBlank();
    return Optional.of(
        new Judgement(
            verdict,
            run.cpuNanos(),
            run.wallNanos(),
            run.memoryKb(),
            null,
            quotes ? summary + run.lastWordsClause() : summary,
            Excerpt.around(run.output(), 0),
            summary,
            "",
            null));
  }
}
