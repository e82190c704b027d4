package org.nightsolve.internal.verdict;

import java.io.IOException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.nightsolve.internal.base.Content;
import org.nightsolve.internal.base.Printable;
import org.nightsolve.internal.exec.Execution;
import org.nightsolve.internal.exec.Fingerprint;
import org.nightsolve.internal.exec.Invocation;
import org.nightsolve.internal.exec.Program;
import org.nightsolve.internal.exec.RunLimits;
import org.nightsolve.internal.row.Verdict;

/** An output validator that is a program, by ICPC's convention or testlib's. */
public final class ProgramChecker implements Checker {

  static final int ICPC_ACCEPTED = 42;
  private static final int ICPC_REJECTED = 43;

  /** Wrong answer, wrong form, extra output, and an early end. */
  private static final List<Integer> TESTLIB_REJECTED = List.of(1, 2, 4, 8);

  private static final String MESSAGE = "feedback/judgemessage.txt";
  private static final String TEAM_MESSAGE = "feedback/teammessage.txt";
  private static final String SCORE = "feedback/score.txt";
  private static final String MULTIPLIER = "feedback/score_multiplier.txt";
  private static final int MAX_MESSAGE_CHARACTERS = 1000;

  private final Program program;
  private final boolean testlib;
  private final List<String> flags;
  private final RunLimits limits;

  private ProgramChecker(Program program, boolean testlib, List<String> flags, RunLimits limits) {
    this.program = program;
    this.testlib = testlib;
    this.flags = flags;
    this.limits = limits;
  }

  /** It gets the input, the answer, a feedback folder and the flags, and reads the output. */
  public static ProgramChecker icpc(Program program, List<String> flags, RunLimits limits) {
    return new ProgramChecker(program, false, flags, limits);
  }

  /** It gets the input, the output and the answer. */
  public static ProgramChecker testlib(Program program, RunLimits limits) {
    return new ProgramChecker(program, true, List.of(), limits);
  }

  @Override
  public Decision check(Content input, Content output, Content answer) throws IOException {
    try (Execution run = program.run(invocation(input, output, answer))) {
      return testlib ? byTestlib(run) : byIcpc(run);
    }
  }

  Program program() {
    return program;
  }

  Invocation invocation(Content input, Content output, Content answer) {
    if (testlib) {
      return Invocation.of(Invocation.EMPTY, limits)
          .withArguments(paths("input", "output", "answer"))
          .withFiles(Map.of("input", input, "output", output, "answer", answer));
    }
    List<String> arguments = new ArrayList<>(paths("input", "answer", "feedback/"));
    arguments.addAll(flags);
    return Invocation.of(output, limits)
        .withArguments(arguments)
        .withFiles(Map.of("input", input, "answer", answer, "feedback/", Invocation.EMPTY))
        .withWanted(List.of(MESSAGE, TEAM_MESSAGE, SCORE, MULTIPLIER));
  }

  private static List<String> paths(String... names) {
    return Stream.of(names).map(Invocation::path).toList();
  }

  private static Decision byTestlib(Execution run) {
    if (run.exitedWith(0)) {
      return Decision.ACCEPTED;
    }
    // An interpreter's uncaught exception also exits with 1.
    boolean crashed =
        run.errors().contains("Traceback (most recent call last):")
            || run.errors().contains("Exception in thread \"");
    return !crashed && TESTLIB_REJECTED.stream().anyMatch(run::exitedWith)
        ? Decision.of(Verdict.WA, orRejected(run.lastWords()))
        : Decision.of(Verdict.JE, "the checker " + run.explain());
  }

  static Decision byIcpc(Execution run) {
    String message = oneLine(run.file(MESSAGE).or(() -> run.file(TEAM_MESSAGE)).orElse(""));
    if (run.exitedWith(ICPC_REJECTED)) {
      return Decision.of(Verdict.WA, orRejected(message.isEmpty() ? run.lastWords() : message));
    } else if (!run.exitedWith(ICPC_ACCEPTED)) {
      return Decision.of(
          Verdict.JE,
          "the checker, which must exit with 42 or 43, "
              + run.explain()
              + (message.isEmpty() ? "" : "; its message is: " + message));
    }
    Map<String, BigDecimal> numbers = new HashMap<>();
    for (String name : List.of(SCORE, MULTIPLIER)) {
      String text = run.file(name).map(String::strip).orElse(null);
      if (text != null) {
        BigDecimal number = TokenChecker.number(text);
        if (number == null) {
          return Decision.of(
              Verdict.JE,
              "the checker wrote " + Printable.quote(text) + " for a number in " + name);
        }
        numbers.put(name, number);
      }
    }
    return new Decision(Verdict.AC, message, numbers.get(SCORE), numbers.get(MULTIPLIER), 0, 0);
  }

  private static String orRejected(String message) {
    return message.isEmpty() ? "the checker rejected the output" : message;
  }

  private static String oneLine(String text) {
    String line = text.strip().lines().collect(Collectors.joining(" | "));
    return Printable.escape(
        line.length() > MAX_MESSAGE_CHARACTERS
            ? line.substring(0, MAX_MESSAGE_CHARACTERS) + "..."
            : line);
  }

  @Override
  public String fingerprint() {
    return Fingerprint.of(program.fingerprint(), testlib, flags, limits);
  }
}
