package org.nightsolve.internal.job.verify;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.math.BigDecimal;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.nightsolve.internal.base.Content;
import org.nightsolve.internal.base.Printable;
import org.nightsolve.internal.exec.Execution;
import org.nightsolve.internal.exec.Fingerprint;
import org.nightsolve.internal.exec.Invocation;
import org.nightsolve.internal.exec.Program;
import org.nightsolve.internal.exec.RunLimits;
import org.nightsolve.internal.format.icpc.TestGroup;
import org.nightsolve.internal.row.Judgement;
import org.nightsolve.internal.row.Verdict;

/**
 * A legacy package's own grader, which reads a verdict and a score a line, and prints one such
 * line.
 */
record ProgramGrader(PackageContext context) implements Grading.CustomGrader {
  private static final Pattern RESULT =
      Pattern.compile("(AC|WA|TLE|MLE|RTE|OLE|JE)\\s+(-?\\d{1,30}(\\.\\d*)?([eE][-+]?\\d\\d?)?)");
  private static final int MAX_OUTPUT_BYTES = 1000;

  @Override
  public GroupResult grade(TestGroup group, List<String> flags, List<GroupResult> results) {
    Program grader =
        (Program) context.programs().of(Objects.requireNonNull(context.problem().grader()));
    String input =
        results.stream()
            .map(
                result ->
                    known(result.verdict())
                        + " "
                        + BigDecimal.valueOf(result.score()).toPlainString()
                        + "\n")
            .collect(Collectors.joining());
    Judgement graded =
        context
            .cache()
            .get(
                Fingerprint.of(grader.fingerprint(), flags, input),
                () -> run(grader, flags, input));
    if (graded.score() == null) {
      return GroupResult.judgeError(group, graded.message());
    }
    GroupResult byGrader = GroupResult.judgeError(group, "the grader says so");
    return results.stream()
        .filter(result -> known(result.verdict()) == graded.verdict())
        .findFirst()
        .orElse(
            new GroupResult(
                graded.verdict(),
                0,
                byGrader.where(),
                graded.verdict() == Verdict.AC ? "" : byGrader.message()))
        .withScore(graded.score().doubleValue());
  }

  /** Graders know only AC, WA, RTE and TLE. */
  private static Verdict known(Verdict verdict) {
    return verdict == Verdict.MLE ? Verdict.RTE : verdict == Verdict.OLE ? Verdict.WA : verdict;
  }

  private static Judgement run(Program grader, List<String> flags, String input) {
    try (Execution run =
            grader.run(
                Invocation.of(Content.of(input.getBytes(UTF_8)), RunLimits.HELPER)
                    .withArguments(flags));
        InputStream output = run.output().open()) {
      if (!run.exitedWith(0)) {
        return Judgement.of(Verdict.JE, "the grader " + run.explain());
      }
      String printed = new String(output.readNBytes(MAX_OUTPUT_BYTES), UTF_8).strip();
      Matcher result = RESULT.matcher(printed);
      return result.matches()
          ? new Judgement(
              Verdict.valueOf(result.group(1)),
              null,
              null,
              null,
              new BigDecimal(result.group(2)),
              "",
              "",
              "",
              "",
              null)
          : Judgement.of(
              Verdict.JE,
              "the grader printed " + Printable.quote(printed) + ", and not a verdict and a score");
    } catch (IOException e) {
      return Judgement.of(Verdict.JE, "the grader could not be run: " + Printable.reason(e));
    }
  }
}
