package org.nightsolve.internal.verdict;

import java.io.IOException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.base.Content;
import org.nightsolve.internal.base.Printable;
import org.nightsolve.internal.exec.Execution;
import org.nightsolve.internal.exec.Fingerprint;
import org.nightsolve.internal.exec.Invocation;
import org.nightsolve.internal.exec.RunLimits;
import org.nightsolve.internal.problem.Check;
import org.nightsolve.internal.row.Judgement;
import org.nightsolve.internal.row.Verdict;

/**
 * Checks an output by programs, by ICPC's convention or testlib's. All must accept it.
 *
 * @param submitted further files for the checker's working folder
 */
record ProgramChecker(
    List<LazyProgram> programs,
    Check.Programs check,
    RunLimits limits,
    Map<String, Content> submitted)
    implements Checker {

  static final int ICPC_ACCEPTED = 42;
  private static final int ICPC_REJECTED = 43;

  /** Wrong answer, wrong form, extra output, and an early end. */
  private static final List<Integer> TESTLIB_REJECTED = List.of(1, 2, 4, 8);

  /**
   * How an interpreter reports an uncaught exception, before it exits with 1 as a rejection does.
   */
  private static final List<String> CRASHES =
      List.of("Traceback (most recent call last):", "Exception in thread \"");

  private static final String MESSAGE = "feedback/judgemessage.txt";
  private static final String TEAM_MESSAGE = "feedback/teammessage.txt";
  private static final String SCORE = "feedback/score.txt";
  private static final String MULTIPLIER = "feedback/score_multiplier.txt";
  private static final int MAX_MESSAGE_CHARACTERS = 1000;

  @Override
  public Decision check(Content input, Content output, Content answer) throws IOException {
    Decision decision = Decision.ACCEPTED;
    for (int i = 0; i < programs.size() && decision.verdict() == Verdict.AC; i++) {
      try (Execution run = programs.get(i).built().run(invocation(input, output, answer))) {
        decision =
            check.convention() == Check.Convention.TESTLIB ? byTestlib(run, output) : byIcpc(run);
      }
    }
    return decision;
  }

  @Override
  public String fingerprint() throws IOException {
    List<String> fingerprints = new ArrayList<>();
    for (LazyProgram program : programs) {
      fingerprints.add(program.fingerprint());
    }
    return Fingerprint.of(fingerprints, check.convention(), check.flags(), limits);
  }

  Invocation invocation(Content input, Content output, Content answer) {
    if (check.convention() == Check.Convention.TESTLIB) {
      return Invocation.of(Invocation.EMPTY, limits)
          .withArguments(paths("input", "output", "answer"))
          .withFiles(Map.of("input", input, "output", output, "answer", answer));
    }
    List<String> arguments = new ArrayList<>(paths("input", "answer", "feedback/"));
    arguments.addAll(check.flags());
    Map<String, Content> files = new TreeMap<>(submitted);
    files.keySet().removeIf(name -> name.matches("(?s)(input|answer|feedback)(/.*)?"));
    files.putAll(Map.of("input", input, "answer", answer, "feedback/", Invocation.EMPTY));
    return Invocation.of(output, limits)
        .withArguments(arguments)
        .withFiles(files)
        .withWanted(List.of(MESSAGE, TEAM_MESSAGE, SCORE, MULTIPLIER));
  }

  private static List<String> paths(String... names) {
    return Stream.of(names).map(Invocation::path).toList();
  }

  private static Decision byTestlib(Execution run, Content output) throws IOException {
    if (run.errors().startsWith("partially correct") || run.errors().startsWith("points ")) {
      return Decision.of(
          Verdict.JE,
          "testlib's partial results are not supported; a --checker may write score_multiplier.txt."
              + " The checker said: "
              + run.lastWords());
    } else if (run.exitedWith(0)) {
      return Decision.ACCEPTED;
    }
    boolean crashed = false;
    for (String words : CRASHES) {
      // A checker may echo what the program printed, and such words say nothing of the checker.
      crashed |= run.errors().contains(words) && !output.start(Integer.MAX_VALUE).contains(words);
    }
    return !crashed && TESTLIB_REJECTED.stream().anyMatch(run::exitedWith)
        ? Decision.of(Verdict.WA, orRejected(run.lastWords()))
        : Decision.of(Verdict.JE, "the checker " + run.explain());
  }

  Decision byIcpc(Execution run) {
    String message = oneLine(run.file(MESSAGE).or(() -> run.file(TEAM_MESSAGE)).orElse(""));
    if (!run.exitedWith(ICPC_ACCEPTED) && !run.exitedWith(ICPC_REJECTED)) {
      return Decision.of(
          Verdict.JE,
          "the checker, which must exit with 42 or 43, "
              + run.explain()
              + (message.isEmpty() ? "" : "; its message is: " + message));
    }
    String judgeMessage = run.file(MESSAGE).orElse("");
    if (run.exitedWith(ICPC_REJECTED)) {
      return Decision.of(
          Verdict.WA,
          orRejected(message.isEmpty() ? run.lastWords() : message),
          new Judgement.Feedback(scoreOfRejected(run), null, judgeMessage));
    }
    for (String name : List.of(SCORE, MULTIPLIER)) {
      if (run.file(name).isPresent() && number(run, name) == null) {
        return Decision.of(
            Verdict.JE,
            "the checker wrote "
                + Printable.quote(run.file(name).get().strip())
                + " for a number in "
                + name);
      }
    }
    return accepted(
        message, new Judgement.Feedback(number(run, SCORE), number(run, MULTIPLIER), judgeMessage));
  }

  /**
   * Zero if a package's checker scored an output that it rejected, so that this can be reported;
   * else null.
   */
  private @Nullable BigDecimal scoreOfRejected(Execution run) {
    boolean written = run.file(SCORE).or(() -> run.file(MULTIPLIER)).isPresent();
    return written && check.convention() == Check.Convention.PACKAGE ? BigDecimal.ZERO : null;
  }

  private Decision accepted(String message, Judgement.Feedback feedback) {
    BigDecimal share = Objects.requireNonNullElse(feedback.share(), BigDecimal.ONE);
    if (share.signum() < 0 || share.compareTo(BigDecimal.ONE) > 0) {
      return Decision.of(
          Verdict.JE,
          "the checker wrote " + share + " in " + MULTIPLIER + ", which must be from 0 to 1");
    }
    return check.convention() == Check.Convention.ICPC && share.compareTo(BigDecimal.ONE) < 0
        ? Decision.of(
            Verdict.WA,
            "the checker gave it "
                + share
                + " of its points"
                + (message.isEmpty() ? "" : ": " + message),
            feedback)
        : Decision.of(Verdict.AC, message, feedback);
  }

  private static @Nullable BigDecimal number(Execution run, String file) {
    return run.file(file).map(text -> TokenChecker.number(text.strip())).orElse(null);
  }

  private static String orRejected(String message) {
    return message.isEmpty() ? "the checker rejected the output" : message;
  }

  private static String oneLine(String text) {
    return Printable.escape(
        StringUtils.abbreviate(
            text.strip().lines().collect(Collectors.joining(" | ")), MAX_MESSAGE_CHARACTERS));
  }
}
