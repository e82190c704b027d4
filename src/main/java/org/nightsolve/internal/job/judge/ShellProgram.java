package org.nightsolve.internal.job.judge;

import java.io.IOException;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.catalog.SolvedFile;
import org.nightsolve.internal.error.CommandException;
import org.nightsolve.internal.error.ExitCode;
import org.nightsolve.internal.judge.Tolerance;
import org.nightsolve.internal.model.Answer;
import org.nightsolve.internal.model.Diagnostic;
import org.nightsolve.internal.model.ErrorCode;
import org.nightsolve.internal.model.Outcome;
import org.nightsolve.internal.model.Status;
import org.nightsolve.internal.parse.AnswerText;
import org.nightsolve.internal.parse.InvalidInputException;
import org.nightsolve.internal.parse.Warning;
import org.nightsolve.internal.text.Printable;
import org.nightsolve.internal.text.Words;

/** A user's command, judged on one file at a time against nightsolve's answers. Thread-safe. */
public final class ShellProgram {
  private static final int OUTPUT_CAP = 1 << 20;
  private static final int OUTPUT_CAP_PER_CASE = 64;
  private static final int KILLED_BY_SIGNAL = 128;

  private final String command;
  private final Tolerance tolerance;
  private final Duration timeout;
  private volatile boolean hasStarted;

  public ShellProgram(String command, Tolerance tolerance, Duration timeout) {
    if (command.isBlank()) {
      throw new CommandException(ExitCode.USAGE, "--program needs a command");
    }
    this.command = command;
    this.tolerance = tolerance;
    this.timeout = timeout;
  }

  public Duration timeout() {
    return timeout;
  }

  /** One outcome a case, or one for the file if the program gave no answers. */
  public List<Outcome> judge(byte[] input, SolvedFile solved, Duration limit) {
    int cases = solved.answers().size();
    int cap = OUTPUT_CAP + OUTPUT_CAP_PER_CASE * cases;
    ShellRun run = execute(input, cap, limit);
    if (run.ending() == ShellRun.Ending.TIMED_OUT) {
      return failed(
          run, Status.TIMEOUT, null, "the program did not finish within " + Words.seconds(limit));
    } else if (run.ending() == ShellRun.Ending.OUTPUT_CAPPED) {
      return failed(
          run,
          Status.ERROR,
          ErrorCode.OUTPUT_LIMIT,
          "the program was stopped after " + cap + " bytes of output");
    } else if (run.exitStatus() != 0) {
      int signal = run.exitStatus() - KILLED_BY_SIGNAL;
      return failed(
          run,
          Status.ERROR,
          ErrorCode.CRASH,
          "the program ended with exit status "
              + run.exitStatus()
              + (signal > 0 && signal < 32 ? " (signal " + signal + ")" : ""));
    }
    try {
      return compared(readAnswers(run.output(), cases), solved, run);
    } catch (InvalidInputException invalid) {
      return failed(
          run,
          Status.ERROR,
          ErrorCode.BAD_OUTPUT,
          "the program ended with exit status 0, but its output is unreadable: "
              + invalid.reason());
    }
  }

  private ShellRun execute(byte[] input, int cap, Duration limit) {
    ShellRun run;
    try {
      run = ShellRun.of(command, input, cap, limit);
    } catch (IOException e) {
      throw cannotStart(Printable.reason(e));
    }
    Optional<String> complaint = hasStarted ? Optional.empty() : StartFailure.of(run);
    if (complaint.isPresent()) {
      throw cannotStart(complaint.get());
    }
    hasStarted = true;
    return run;
  }

  private CommandException cannotStart(String reason) {
    return new CommandException(
        ExitCode.USAGE,
        "the program " + Printable.quote(command) + " cannot be started: " + reason);
  }

  /** A judge would not pass over a prompt or a line of debugging, as the reader does in a file. */
  private static List<BigDecimal> readAnswers(byte[] output, int cases)
      throws InvalidInputException {
    AnswerText text = AnswerText.read(output, cases);
    for (Warning warning : text.warnings()) {
      if (warning.kind() == Warning.Kind.TEXT_SKIPPED) {
        throw new InvalidInputException(
            ErrorCode.BAD_ANSWER, "expected nothing but answers, and " + warning.message());
      }
    }
    return text.numbers();
  }

  /** The program's time is for the whole file, so it stands on the first row only. */
  private List<Outcome> compared(List<BigDecimal> answers, SolvedFile solved, ShellRun run) {
    List<Outcome> outcomes = new ArrayList<>(answers.size());
    for (int i = 0; i < answers.size(); i++) {
      BigDecimal expected = solved.answers().get(i);
      Status status = tolerance.compare(solved.problem(), answers.get(i), expected);
      outcomes.add(
          new Outcome(
              i + 1,
              status,
              Answer.of(answers.get(i)),
              Answer.of(expected),
              status == Status.PASS
                  ? null
                  : Diagnostic.of(
                      null,
                      "the program's answer is "
                          + answers.get(i).toPlainString()
                          + ", but nightsolve's is "
                          + expected.toPlainString()),
              solved.sizes()[i],
              i == 0 ? run.nanos() : Outcome.ABSENT));
    }
    return outcomes;
  }

  private static List<Outcome> failed(
      ShellRun run, Status status, @Nullable ErrorCode code, String what) {
    String message =
        run.errorTail().isEmpty()
            ? what
            : what + "; its standard error ends: " + Printable.escape(run.errorTail());
    return List.of(
        new Outcome(
            Outcome.ABSENT,
            status,
            null,
            null,
            Diagnostic.of(code, message),
            Outcome.ABSENT,
            run.nanos()));
  }
}
