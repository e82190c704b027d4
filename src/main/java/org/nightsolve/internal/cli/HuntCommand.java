package org.nightsolve.internal.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.Writer;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.error.CommandException;
import org.nightsolve.internal.error.ExitCode;
import org.nightsolve.internal.hunt.Hunt;
import org.nightsolve.internal.hunt.Trial;
import org.nightsolve.internal.io.Folders;
import org.nightsolve.internal.job.judge.ShellProgram;
import org.nightsolve.internal.judge.Tolerance;
import org.nightsolve.internal.model.Answer;
import org.nightsolve.internal.model.Outcome;
import org.nightsolve.internal.model.Status;
import org.nightsolve.internal.problem.Problem;
import org.nightsolve.internal.text.Printable;
import org.nightsolve.internal.text.Words;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code nightsolve hunt}. */
@Command(
    name = "hunt",
    sortOptions = false,
    usageHelpWidth = 100,
    description =
        "Find an input that a program gets wrong, and shrink it. Exits 3 if there is one.")
final class HuntCommand extends Action {
  private static final Duration MIN_SHRINKING = Duration.ofSeconds(60);
  private static final int MAX_LINES_SHOWN = 40;

  @Parameters(
      paramLabel = "PROBLEM",
      converter = Values.ProblemId.class,
      completionCandidates = Values.ProblemIds.class,
      description = "One of ${COMPLETION-CANDIDATES}.")
  @Nullable Problem problem;

  @Option(
      names = "--program",
      required = true,
      paramLabel = "COMMAND",
      description = JudgeCommand.PROGRAM_HELP)
  String program = "";

  @Option(names = "--seed", paramLabel = "S", description = "Chooses the instances (default: 1).")
  long seed = 1;

  @Option(
      names = "--seconds",
      paramLabel = "N",
      converter = Values.Seconds.class,
      description =
          "How long to search (default: 30). Shrinking may take as long again, or a minute.")
  Duration seconds = Duration.ofSeconds(30);

  @Option(
      names = "--timeout",
      paramLabel = "SECONDS",
      converter = Values.Seconds.class,
      description = "Time for each run of the program (default: 10).")
  Duration timeout = JudgeCommand.PROGRAM_TIMEOUT;

  @Option(
      names = {"-o", "--output"},
      paramLabel = "DIR",
      description = "Where counterexample.in and .ans are written (default: output/hunt).")
  Path output = BatchCommand.DEFAULT_OUTPUT.resolve("hunt");

  @Override
  int execute(Terminal terminal) {
    Optional<Trial> simplest;
    Hunt hunt;
    try (HuntProgress progress = new HuntProgress(terminal)) {
      hunt =
          new Hunt(
              Objects.requireNonNull(problem),
              new ShellProgram(program, new Tolerance(new BigDecimal(Tolerance.JUDGE)), timeout),
              progress);
      simplest =
          hunt.search(seed, seconds)
              .map(
                  failure ->
                      hunt.shrink(failure, Collections.max(List.of(seconds, MIN_SHRINKING))));
    }
    if (simplest.isEmpty()) {
      terminal.println(
          "No counterexample: the program was right on all "
              + Words.count(hunt.tried(), "instance")
              + " tried in "
              + Words.seconds(seconds)
              + ".");
      return 0;
    }
    terminal.println(
        terminal.paint(Terminal.Colour.RED, "Found a counterexample")
            + " at instance "
            + hunt.tried()
            + ", and shrank it to this input:\n");
    show(simplest.get(), terminal);
    if (!hunt.everPassed()) {
      terminal.println("\nThe program failed on every input tried, so check the command itself.");
    } else if (!hunt.shrankFully()) {
      terminal.println("\nShrinking ran out of time; a larger --seconds may find a smaller input.");
    }
    terminal.flush();
    save(simplest.get());
    terminal.println(
        "\nSaved as "
            + Printable.escape(output.resolve("counterexample.in").toString())
            + ", with the right answer in counterexample.ans.");
    return Status.MISMATCH.exitCode();
  }

  private static void show(Trial trial, Terminal terminal) {
    List<String> lines = new String(trial.input(), UTF_8).lines().toList();
    lines.stream().limit(MAX_LINES_SHOWN).forEach(terminal::println);
    if (lines.size() > MAX_LINES_SHOWN) {
      terminal.println("... and " + Words.count(lines.size() - MAX_LINES_SHOWN, "more line"));
    }
    Outcome failure = trial.decisive();
    int index = Math.max(0, failure.caseNumber() - 1);
    Problem solved = trial.solved().problem();
    terminal.println(
        "\nRight answer: " + solved.answerLine(index + 1, trial.solved().answers().get(index)));
    terminal.println(
        "The program:  "
            + (failure.answer() instanceof Answer.Numeric printed
                ? solved.answerLine(index + 1, printed.value())
                : "no answer; " + failure.message())
            + "\n");
    trial.cases().get(index).explain().text().forEach(terminal::println);
  }

  private void save(Trial trial) {
    try {
      Folders.create(output);
      Files.write(output.resolve("counterexample.in"), trial.input());
      try (Writer out = Files.newBufferedWriter(output.resolve("counterexample.ans"))) {
        trial.solved().writeAnswers(out);
      }
    } catch (IOException e) {
      throw new CommandException(
          ExitCode.CANNOT_WRITE,
          "cannot write the counterexample to " + output + ": " + Printable.reason(e));
    }
  }
}
