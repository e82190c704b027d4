package org.nightsolve.internal.job.hunt;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.base.CommandException;
import org.nightsolve.internal.base.ExitCode;
import org.nightsolve.internal.base.Folders;
import org.nightsolve.internal.base.Printable;
import org.nightsolve.internal.base.Words;
import org.nightsolve.internal.builtin.catalog.ParsedFile;
import org.nightsolve.internal.job.CaseAnswers;
import org.nightsolve.internal.problem.Source;
import org.nightsolve.internal.report.terminal.Terminal;
import org.nightsolve.internal.row.Judgement;
import org.nightsolve.internal.row.Verdict;

/** Shows and saves a counterexample. */
record HuntReport(Terminal terminal, Target target, Attempt attempt) {

  private static final int MAX_LINES_SHOWN = 40;
  private static final int MAX_BYTES_SHOWN = 4000;

  /** The origin is the test that was shrunk, if there was no search. */
  void showAndSave(@Nullable Path origin, Path folder) {
    byte[] input = attempt.question().input();
    String text = input.length > MAX_BYTES_SHOWN ? null : new String(input, UTF_8);
    boolean small = text != null && text.lines().count() <= MAX_LINES_SHOWN;
    terminal.println(
        terminal.paint(
                Terminal.Colour.RED,
                attempt.isDisputed() ? "Accepted solutions disagree" : "Found a counterexample")
            + (origin == null
                ? " at instance " + target.foundAt
                : " in " + Printable.escape(origin.toString()))
            + (!target.wasShrunk
                ? ", the shortest of those that failed:"
                : attempt.isDisputed() ? ", which shrank to:" : ", and shrank it to this input:")
            + (small ? "\n" : " " + Words.count(input.length, "byte") + ", too many to show.\n"));
    if (text != null && small) {
      text.lines().map(Printable::escape).forEach(terminal::println);
      terminal.println("");
    }
    if (attempt.isDisputed()) {
      showDispute();
    } else {
      showAnswers(small);
    }
    showCaveats(origin == null);
    terminal.flush();
    save(folder);
    terminal.println(
        "\nSaved as "
            + Printable.escape(folder.resolve("counterexample.in").toString())
            + (attempt.isDisputed()
                ? ". Which of them is right is for you to say."
                : ", with the right answer in counterexample.ans."));
  }

  private void showCaveats(boolean searched) {
    if (!target.everPassed() && searched && !target.isAccepted && target.source.command() != null) {
      terminal.println("\nThe program failed on every input tried, so check the command itself.");
    } else if (!target.shrankFully) {
      terminal.println("\nShrinking ran out of time; a larger --seconds may find a smaller input.");
    }
    if (!attempt.question().withinLimits()) {
      terminal.println("\nThis input is beyond the contest limits.");
    }
  }

  private void showDispute() {
    Map<Source, Judgement> all = new LinkedHashMap<>(attempt.others());
    all.put(target.source, attempt.judgement());
    Map<String, List<String>> byOutput = new LinkedHashMap<>();
    all.forEach(
        (source, judgement) ->
            byOutput
                .computeIfAbsent(
                    judgement.accepted() || judgement.verdict() == Verdict.WA
                        ? judgement.printed()
                        : "(" + judgement.message() + ")",
                    unused -> new ArrayList<>())
                .add(source.path()));
    byOutput.forEach(
        (output, who) ->
            terminal.print(Printable.escape(String.join(", ", who)) + ":\n" + output.indent(2)));
  }

  private void showAnswers(boolean explain) {
    Judgement judgement = attempt.judgement();
    CaseAnswers answers = attempt.answers();
    ParsedFile parsed = attempt.question().parsed();
    if (answers == null || parsed == null) {
      terminal.println(judgement.verdict() + ": " + judgement.message());
      if (judgement.verdict() == Verdict.WA) {
        terminal.println(
            "\nThe reference:\n"
                + judgement.expected().indent(2)
                + "The program:\n"
                + judgement.printed().indent(2).stripTrailing());
      }
      return;
    }
    int index = Math.max(0, answers.firstWrong());
    String right =
        new String(attempt.question().answer(), UTF_8)
            .lines()
            .skip(index)
            .findFirst()
            .orElseThrow();
    terminal.println("Right answer: " + right);
    if (answers.firstWrong() >= 0) {
      terminal.println(
          "The program:  " + parsed.problem().answerLine(index + 1, answers.printed().get(index)));
    } else {
      boolean answered = judgement.verdict() == Verdict.WA && answers.unreadable() == null;
      terminal.println(
          "The program:  "
              + (answered ? "" : "no answer; ")
              + Objects.requireNonNullElse(answers.unreadable(), judgement.message()));
    }
    if (explain) {
      terminal.println("");
      parsed.cases().get(index).explain().text().forEach(terminal::println);
    }
  }

  /** An earlier counterexample becomes counterexample-1, or the first free name after it. */
  private void moveAside(Path folder) throws IOException {
    List<String> endings = List.of(".in", ".ans");
    Predicate<String> taken =
        stem ->
            endings.stream()
                .anyMatch(
                    ending ->
                        Files.exists(folder.resolve(stem + ending), LinkOption.NOFOLLOW_LINKS));
    if (taken.test("counterexample")) {
      String free =
          IntStream.iterate(1, n -> n + 1)
              .mapToObj(n -> "counterexample-" + n)
              .filter(taken.negate())
              .findFirst()
              .orElseThrow();
      for (String ending : endings) {
        if (Files.exists(folder.resolve("counterexample" + ending), LinkOption.NOFOLLOW_LINKS)) {
          Files.move(folder.resolve("counterexample" + ending), folder.resolve(free + ending));
        }
      }
      terminal.println("\nThe earlier counterexample is now " + free + ".in.");
    }
  }

  private void save(Path folder) {
    try {
      Folders.create(folder);
      moveAside(folder);
      Files.write(folder.resolve("counterexample.in"), attempt.question().input());
      if (!attempt.isDisputed()) {
        Files.write(folder.resolve("counterexample.ans"), attempt.question().answer());
      }
    } catch (IOException e) {
      throw new CommandException(
          ExitCode.CANNOT_WRITE,
          "cannot write the counterexample to " + folder + ": " + Printable.reason(e));
    }
  }
}
