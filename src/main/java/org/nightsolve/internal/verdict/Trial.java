package org.nightsolve.internal.verdict;

import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.base.Content;
import org.nightsolve.internal.base.Parallel;
import org.nightsolve.internal.base.Sha256;
import org.nightsolve.internal.base.Words;
import org.nightsolve.internal.exec.Execution;
import org.nightsolve.internal.exec.Fingerprint;
import org.nightsolve.internal.exec.Invocation;
import org.nightsolve.internal.exec.Program;
import org.nightsolve.internal.exec.RunLimits;
import org.nightsolve.internal.problem.Settings;
import org.nightsolve.internal.problem.TestCase;
import org.nightsolve.internal.problem.Timing;
import org.nightsolve.internal.row.Judgement;
import org.nightsolve.internal.row.Verdict;

/**
 * One program on one test, under the test's settings: the one way from an execution to a verdict.
 */
final class Trial {
  /** Late enough to tell a near miss from a program that is simply slow. */
  private static final double MIN_CUT_OFF = Measurement.NEAR_MISS + 0.05;

  /**
   * An output of up to so many times its answer's size is kept whole, if its cases are to have
   * rows.
   */
  private static final int KEPT_OUTPUT_FACTOR = 32;

  private final LazyProgram program;
  private final TestCase test;
  private final Checker checker;
  private final Invocation invocation;

  /** In nanoseconds of CPU time; 0 for none. */
  private final long limit;

  private final long cutOff;

  Trial(LazyProgram program, TestCase test, Checker checker) throws IOException {
    this.program = program;
    this.test = test;
    this.checker = checker;
    Settings settings = test.settings();
    Duration time =
        settings.find(Settings.TIME_LIMIT) == null
            ? null
            : Timing.limit(settings, program.language());
    this.limit = time == null ? 0 : time.toNanos();
    this.cutOff = Math.round(limit * Math.max(MIN_CUT_OFF, settings.get(Settings.SLOW_MARGIN)));
    Duration wall = settings.find(Settings.TIMEOUT);
    RunLimits limits =
        new RunLimits(
                time,
                wall == null && time == null ? Settings.USUAL_TIMEOUT : wall,
                settings.find(Settings.MEMORY_LIMIT),
                Objects.requireNonNullElse(
                    settings.find(Settings.OUTPUT_LIMIT),
                    test.expected().size() + RunLimits.DEFAULT_OUTPUT_BYTES))
            .with(settings.get(Settings.WRITING));
    // A command runs in its caller's folder, and an interactive program must not see the test.
    List<String> names =
        program.source().command() != null || test.isInteractive()
            ? List.of()
            : Stream.concat(
                    settings.get(Settings.INPUT_NAMES).stream(),
                    Stream.ofNullable(settings.find(Settings.INPUT_FILE)))
                .distinct()
                .toList();
    this.invocation =
        new Invocation(
            test.isInteractive() ? Invocation.EMPTY : test.input(),
            time == null ? limits : limits.stoppedAt(Duration.ofNanos(cutOff)),
            settings.get(Settings.ARGUMENTS),
            files(settings),
            names,
            List.of(),
            settings.find(Settings.OUTPUT_FILE));
  }

  private Map<String, Content> files(Settings settings) {
    Map<String, Content> ofTest = settings.get(Settings.FILES);
    // A program that may write no file runs among its sources, unless the test brings files.
    if (!settings.get(Settings.SOURCES_AT_HAND)
        || (ofTest.isEmpty() && settings.get(Settings.WRITING) == RunLimits.Writing.NO_FILES)) {
      return ofTest;
    }
    Map<String, Content> files = new TreeMap<>(program.source().code().files());
    files.putAll(ofTest);
    return files;
  }

  private boolean keepsOutput() {
    return test.settings().find(Settings.BUILTIN) != null;
  }

  private boolean isQuotable() {
    return test.isQuotable() && program.source().isQuotable();
  }

  long limit() {
    return limit;
  }

  /** Holds all that decides a measurement but the limit on CPU time, which the measurement has. */
  String key() throws IOException {
    RunLimits limits = invocation.limits();
    return Fingerprint.of(
        program.fingerprint(),
        checker.fingerprint(),
        test.isInteractive(),
        keepsOutput(),
        isQuotable(),
        test.inputKey(),
        test.answer() == null ? null : test.expected().sha256(),
        limits.wall(),
        limits.memoryMib(),
        limits.outputBytes(),
        limits.writing(),
        test.settings().get(Settings.SOURCES_AT_HAND),
        invocation.inputNames(),
        invocation.outputFile());
  }

  boolean canUse(Measurement earlier) {
    return earlier.holdsUnder(limit, cutOff, invocation.limits().wallOrDefault());
  }

  /**
   * A near miss is run again while no other program runs, and the second verdict stands. So is any
   * failure of a command, as another may have spoilt a file in their common folder.
   */
  Measurement measure() throws IOException {
    Measurement first = measure(false);
    boolean mayBeSpoilt =
        program.source().command() != null
            && !first.judgement().accepted()
            && Parallel.hasCompany();
    return mayBeSpoilt || first.isNearMiss(limit) ? measure(true) : first;
  }

  Measurement measure(boolean alone) throws IOException {
    Judgement judgement;
    Measurement.Printed output = null;
    if (test.isInteractive()) {
      judgement = converse((ProgramChecker) checker, alone);
    } else {
      try (Execution run = execute(alone)) {
        judgement = failure(run);
        if (judgement == null) {
          judgement = checked(run);
          output =
              new Measurement.Printed(
                  isQuotable() ? Excerpt.start(run.output()) : "",
                  run.output().size(),
                  test.answer() == null ? Sha256.of(run.output()) : null);
        }
      }
    }
    if ((judgement.verdict() == Verdict.WA || judgement.verdict() == Verdict.RTE)
        && !judgement.nearlyRight()
        && test.hasCrlf()) {
      judgement =
          judgement.adding("the test has CRLF line ends, which the program reads as they are");
    }
    if (!isQuotable()) {
      String said = judgement.accepted() ? "" : judgement.summary() + "; " + Evaluator.UNQUOTED;
      judgement =
          new Judgement(
              judgement.verdict(),
              judgement.usage(),
              said,
              judgement.summary(),
              "",
              "",
              new Judgement.Feedback(
                  judgement.feedback().score(), judgement.feedback().share(), ""),
              false);
    }
    return new Measurement(judgement, limit, cutOff, output);
  }

  Execution execute(boolean alone) throws IOException {
    return program.built().run(invocation, alone);
  }

  /** Without an answer file there is nothing to check the output against. */
  private Judgement checked(Execution run) throws IOException {
    Content output = run.output();
    if (checker instanceof ProgramChecker) {
      // Reading an answer may run a solution, which must not wait for the checker's turn to end.
      test.expected().open().close();
    }
    Decision decision =
        test.answer() == null
            ? Decision.ACCEPTED
            : checker.check(test.input(), output, test.expected());
    boolean whole =
        keepsOutput() && output.size() <= KEPT_OUTPUT_FACTOR * (test.expected().size() + 100);
    return decided(
        run,
        decision,
        whole ? output.start(Integer.MAX_VALUE) : Excerpt.around(output, decision.outputLine()),
        decision.verdict() == Verdict.WA
            ? Excerpt.around(test.expected(), whole ? 0 : decision.answerLine())
            : "",
        decision.verdict() == Verdict.WA
            && checker instanceof TokenChecker tokens
            && tokens.isNearlyRight(output, test.expected()));
  }

  /**
   * The interactor's JE wins, and so does its WA if it ended first. Otherwise the program's own
   * failure wins.
   */
  private Judgement converse(ProgramChecker interactor, boolean alone) throws IOException {
    Invocation asking = interactor.invocation(test.input(), Invocation.EMPTY, test.expected());
    // The interactor must outlast a program that keeps it waiting.
    Duration wait =
        invocation
            .limits()
            .withCpu(Duration.ofNanos(cutOff))
            .wallOrDefault()
            .multipliedBy(RunLimits.PATIENCE);
    Program.Dialogue dialogue =
        program
            .built()
            .converse(
                invocation,
                interactor.programs().get(0).built(),
                asking.withLimits(
                    asking.limits().withWall(asking.limits().wallOrDefault().plus(wait))),
                ProgramChecker.ICPC_ACCEPTED,
                alone);
    Decision decision = interactor.byIcpc(dialogue.validator());
    Judgement failure =
        decision.verdict() == Verdict.JE
                || (decision.verdict() == Verdict.WA && dialogue.validatorEndedFirst())
            ? null
            : failure(dialogue.submission());
    return failure != null ? failure : decided(dialogue.submission(), decision, "", "", false);
  }

  private static Judgement decided(
      Execution run, Decision decision, String printed, String expected, boolean nearlyRight) {
    String summary =
        switch (decision.verdict()) {
          case AC -> "";
          case WA -> "the output is wrong";
          default -> "the checker failed";
        };
    return new Judgement(
        decision.verdict(),
        usage(run),
        decision.message(),
        summary,
        printed,
        expected,
        decision.feedback(),
        nearlyRight);
  }

  /** The verdict on an execution whose output is not worth checking; null for any other. */
  @Nullable Judgement failure(Execution run) throws IOException {
    if (run.exitedWith(0)) {
      return null;
    }
    RunLimits limits = invocation.limits();
    Verdict verdict =
        switch (run.ending()) {
          case MEMORY_LIMIT -> Verdict.MLE;
          case OUTPUT_LIMIT, FILE_LIMIT -> Verdict.OLE;
          case CPU_LIMIT, WALL_LIMIT -> Verdict.TLE;
          default -> Verdict.RTE;
        };
    String summary =
        switch (run.ending()) {
          case MEMORY_LIMIT ->
              "the program needed more than " + limits.memoryMib() + " MiB of memory";
          case OUTPUT_LIMIT ->
              "the program was stopped after " + limits.outputBytes() + " bytes of output";
          case CPU_LIMIT -> Measurement.tooSlow(Duration.ofNanos(limit));
          default ->
              "the program "
                  + (verdict == Verdict.TLE && limits.wall() != null
                      ? "did not finish within " + Words.seconds(limits.wall())
                      : run.describe());
        };
    boolean quotes = verdict == Verdict.RTE || !run.errors().isBlank();
    return new Judgement(
        verdict,
        usage(run),
        quotes ? summary + run.lastWordsClause() : summary,
        summary,
        Excerpt.around(run.output(), 0),
        "",
        Judgement.Feedback.NONE,
        false);
  }

  private static Judgement.Usage usage(Execution run) {
    return new Judgement.Usage(run.cpuNanos(), run.wallNanos(), run.memoryKb());
  }
}
