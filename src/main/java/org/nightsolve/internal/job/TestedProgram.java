package org.nightsolve.internal.job;

import java.io.IOException;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.base.CommandException;
import org.nightsolve.internal.base.Content;
import org.nightsolve.internal.base.ExitCode;
import org.nightsolve.internal.base.Printable;
import org.nightsolve.internal.builtin.BuiltinProblem;
import org.nightsolve.internal.builtin.PlainText;
import org.nightsolve.internal.exec.Execution;
import org.nightsolve.internal.exec.Invocation;
import org.nightsolve.internal.exec.RunLimits;
import org.nightsolve.internal.problem.Settings;
import org.nightsolve.internal.problem.Source;
import org.nightsolve.internal.problem.TestCase;
import org.nightsolve.internal.row.Verdict;
import org.nightsolve.internal.verdict.Evaluator;
import org.nightsolve.internal.verdict.Judged;

/** The one program that judge or hunt tests, given as a source or as a command. Thread-safe. */
public final class TestedProgram {
  /** What a shell or an interpreter says when it never got as far as the user's code. */
  private static final Pattern NOT_STARTED =
      Pattern.compile(
          "sh:.*([Ss]yntax error|unexpected EOF|[Cc]an(not|'t) open)|awk:.*can(not|'t) open"
              + "|[Cc]an't open (file '|perl script)|python[\\d.]*: No module named"
              + "|^File \".*\\| (Syntax|Indentation|Tab)Error: |error: compilation failed$"
              + "|Could not find or load main class|Unable to access jarfile"
              + "|ruby: No such file|requireStack: \\[]");

  private final Evaluator evaluator;
  private final Source source;
  private volatile boolean hasStarted;

  public TestedProgram(Evaluator evaluator, Source source) {
    this.evaluator = evaluator;
    this.source = source;
  }

  /** As it is built for a test with these settings. */
  public Source source(Settings settings) {
    return Evaluator.configured(source, settings);
  }

  /**
   * Ends the command if the program is a command that cannot start, on this test or on any edge
   * test of its problem.
   */
  public Judged judge(TestCase test) {
    Judged judged = evaluator.judge(source(test.settings()), test);
    if (source.command() != null && !hasStarted && judged.judgement().verdict() == Verdict.RTE) {
      Optional<String> cause = whyNotStarted(test.input());
      if (cause.isPresent()
          && edgeTests(test.settings().find(Settings.BUILTIN))
              .allMatch(input -> whyNotStarted(input).isPresent())) {
        throw new CommandException(
            ExitCode.USAGE,
            "the program " + Printable.quote(source.path()) + " cannot be started: " + cause.get());
      }
    }
    hasStarted = true;
    return judged;
  }

  private Optional<String> whyNotStarted(Content input) {
    try (Execution run = evaluator.execute(source, Invocation.of(input, RunLimits.HELPER))) {
      String said = run.lastWords();
      boolean byShell = run.exitedWith(126) || run.exitedWith(127);
      boolean failed =
          run.output().size() == 0
              ? !said.isEmpty()
                  && (byShell || (!run.exitedWith(0) && NOT_STARTED.matcher(said).find()))
              : byShell && said.startsWith("/bin/sh");
      return Optional.of(said).filter(unused -> failed);
    } catch (IOException e) {
      return Optional.empty();
    }
  }

  private static Stream<Content> edgeTests(@Nullable BuiltinProblem problem) {
    return Stream.ofNullable(problem)
        .flatMap(
            own ->
                own.generator().edgeTests().stream()
                    .map(cases -> Content.of(PlainText.of(own, cases))));
  }
}
