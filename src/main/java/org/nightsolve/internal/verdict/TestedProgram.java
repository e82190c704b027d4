package org.nightsolve.internal.verdict;

import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.base.CommandException;
import org.nightsolve.internal.base.Content;
import org.nightsolve.internal.base.ExitCode;
import org.nightsolve.internal.base.Printable;
import org.nightsolve.internal.builtin.BuiltinProblem;
import org.nightsolve.internal.builtin.PlainText;
import org.nightsolve.internal.exec.Engine;
import org.nightsolve.internal.exec.Invocation;
import org.nightsolve.internal.exec.Program;
import org.nightsolve.internal.exec.RunLimits;
import org.nightsolve.internal.row.Judgement;
import org.nightsolve.internal.row.Verdict;

/** The one program that judge or hunt tests, given as a source or as a command. Thread-safe. */
public final class TestedProgram {

  /** What a shell or an interpreter says when it never got as far as the user's code. */
  private static final Pattern NOT_STARTED =
      Pattern.compile(
          "^the program ended with exit status (12[67]; its (standard error|output ends: /bin/sh)"
              + "|\\d+; its standard error.*("
              + "sh: .*([Ss]yntax error|unexpected EOF|[Cc]an(not|'t) open)|awk: .*can(not|'t) open"
              + "|[Cc]an't open (file '|perl script)|python[\\d.]*: No module named"
              + "|: File \".*\\| (Syntax|Indentation|Tab)Error: |error: compilation failed$"
              + "|Could not find or load main class|Unable to access jarfile"
              + "|ruby: No such file|requireStack: \\[]))");

  private final Program program;
  private final @Nullable String command;
  private final boolean hasCompany;
  private volatile boolean hasStarted;

  private TestedProgram(Program program, @Nullable String command, boolean hasCompany) {
    this.hasCompany = hasCompany;
    this.program = program;
    this.command = command;
  }

  public static TestedProgram of(Program built) {
    return new TestedProgram(built, null, false);
  }

  public static TestedProgram of(Engine engine, String command, int threads) {
    return new TestedProgram(engine.shell(command), command, threads > 1);
  }

  /**
   * Judges it on one test.
   *
   * @param otherTests to tell a command that cannot start from one that fails on this test
   * @throws CommandException if the command cannot start
   */
  public Judgement judge(
      Checker checker,
      byte[] input,
      byte[] answer,
      RunLimits limits,
      Supplier<Stream<byte[]>> otherTests) {
    Judgement judgement = run(checker, input, answer, limits, false);
    if (command != null && hasCompany && judgement.verdict() != Verdict.AC) {
      // Commands share the caller's folder, so another may have spoilt this one's scratch file.
      judgement = run(checker, input, answer, limits, true);
    }
    if (command != null && !hasStarted && isNotStarted(judgement)) {
      Checker any = CompareMode.EXACT.checker(null);
      if (otherTests.get().allMatch(test -> isNotStarted(run(any, test, answer, limits, false)))) {
        throw new CommandException(
            ExitCode.USAGE,
            "the program "
                + Printable.quote(command)
                + " cannot be started: "
                + judgement.message().replaceFirst("^.*? ends: ", ""));
      }
    }
    hasStarted = true;
    return judgement;
  }

  private Judgement run(
      Checker checker, byte[] input, byte[] answer, RunLimits limits, boolean alone) {
    Invocation invocation = Invocation.of(Content.of(input), limits);
    return new Judge(checker)
        .judge(
            program,
            command == null ? invocation.withInputNames(Invocation.USUAL_INPUT_NAMES) : invocation,
            Content.of(answer),
            alone);
  }

  private static boolean isNotStarted(Judgement judgement) {
    boolean answered =
        !judgement.printed().isEmpty() && judgement.message().contains("; its standard error");
    return !answered && NOT_STARTED.matcher(judgement.message()).find();
  }

  /** A few tests of a problem that differ as much as they can. */
  public static Supplier<Stream<byte[]>> edgeTests(BuiltinProblem problem) {
    return () ->
        problem.generator().edgeTests().stream().map(cases -> PlainText.of(problem, cases));
  }
}
