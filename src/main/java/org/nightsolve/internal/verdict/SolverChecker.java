package org.nightsolve.internal.verdict;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.math.BigDecimal;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.nightsolve.internal.base.Content;
import org.nightsolve.internal.builtin.BuiltinProblem;
import org.nightsolve.internal.builtin.parse.AnswerText;
import org.nightsolve.internal.builtin.parse.Warning;
import org.nightsolve.internal.exec.Fingerprint;
import org.nightsolve.internal.row.ErrorCode;
import org.nightsolve.internal.row.InvalidInputException;
import org.nightsolve.internal.row.Status;
import org.nightsolve.internal.row.Verdict;

/**
 * Checks one output against nightsolve's answers to one of the four problems, and keeps the numbers
 * that it held, so that each case can have its row.
 */
public final class SolverChecker implements Checker {

  /**
   * How outputs are compared.
   *
   * @param towers the error allowed in a problem whose judge allows one
   * @param others the error allowed between tokens of the other problems
   * @param program a checker that takes the place of all these
   */
  public record Rules(
      CompareMode mode, Tolerance towers, @Nullable BigDecimal others, @Nullable Checker program) {

    /** For answers that come from a reference program, or as text. */
    public Checker checker(@Nullable BuiltinProblem problem) {
      return program != null
          ? program
          : mode.checker(problem != null && problem.allowsTolerance() ? towers.relative() : others);
    }
  }

  private static final int OUTPUT_BYTES = 1 << 20;
  private static final int OUTPUT_BYTES_PER_CASE = 64;

  private final BuiltinProblem problem;
  private final List<BigDecimal> answers;
  private final Rules rules;
  private final BitSet wrong = new BitSet();
  private List<BigDecimal> printed = List.of();
  private boolean unreadable;

  public SolverChecker(BuiltinProblem problem, List<BigDecimal> answers, Rules rules) {
    this.problem = problem;
    this.answers = answers;
    this.rules = rules;
  }

  public long outputLimit() {
    return OUTPUT_BYTES + (long) OUTPUT_BYTES_PER_CASE * answers.size();
  }

  /** The answers as the judge has them, a line a case. */
  public byte[] answerFile() {
    return problem.answerText(answers).getBytes(UTF_8);
  }

  @Override
  public Decision check(Content input, Content output, Content answer) throws IOException {
    boolean byValues = rules.mode() == CompareMode.VALUES && rules.program() == null;
    try (InputStream in = output.open()) {
      printed = read(in.readAllBytes());
    } catch (InvalidInputException invalid) {
      if (byValues) {
        unreadable = true;
        return Decision.of(
            Verdict.WA,
            "the program ended with exit status 0, but its output is unreadable: "
                + invalid.reason());
      }
    }
    for (int i = 0; i < printed.size(); i++) {
      wrong.set(i, !agrees(printed.get(i), answers.get(i)));
    }
    if (byValues) {
      int first = wrong.nextSetBit(0);
      return first < 0
          ? Decision.ACCEPTED
          : new Decision(
              Verdict.WA,
              "case " + (first + 1) + ": " + difference(first),
              null,
              null,
              first + 1L,
              first + 1L);
    }
    return rules.checker(problem).check(input, output, answer);
  }

  private boolean agrees(BigDecimal given, BigDecimal right) {
    return (rules.mode() == CompareMode.TOKENS && rules.others() != null)
        ? new Tolerance(rules.others()).allows(given, right)
        : rules.towers().compare(problem, given, right) == Status.PASS;
  }

  /** A judge would not pass over a prompt or a line of debugging, as the reader does in a file. */
  private List<BigDecimal> read(byte[] output) throws InvalidInputException {
    AnswerText text = AnswerText.read(output, answers.size());
    for (Warning warning : text.warnings()) {
      if (warning.kind() == Warning.Kind.TEXT_SKIPPED) {
        throw new InvalidInputException(
            ErrorCode.BAD_ANSWER, "expected nothing but answers, and " + warning.message());
      }
    }
    return text.numbers();
  }

  /** The output's number for each case; empty if it was not checked, or held something else. */
  public List<BigDecimal> printed() {
    return printed;
  }

  /** Whether values were to be compared, and the output was not one number a case. */
  public boolean wasUnreadable() {
    return unreadable;
  }

  /** The first case whose value is wrong, from 0; or -1. */
  public int firstWrong() {
    return wrong.nextSetBit(0);
  }

  public boolean isWrong(int index) {
    return wrong.get(index);
  }

  public String difference(int index) {
    return "the program's answer is "
        + printed.get(index).toPlainString()
        + ", but nightsolve's is "
        + answers.get(index).toPlainString();
  }

  @Override
  public String fingerprint() {
    return Fingerprint.of(problem.id(), rules.mode(), rules.checker(problem).fingerprint());
  }
}
