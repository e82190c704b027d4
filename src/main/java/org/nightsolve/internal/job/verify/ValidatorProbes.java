package org.nightsolve.internal.job.verify;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.apache.commons.lang3.Strings;
import org.nightsolve.internal.base.Content;
import org.nightsolve.internal.base.Hashed;
import org.nightsolve.internal.base.Parallel;
import org.nightsolve.internal.base.Printable;
import org.nightsolve.internal.format.icpc.Finding;
import org.nightsolve.internal.problem.Settings;
import org.nightsolve.internal.problem.TestCase;
import org.nightsolve.internal.row.Outcome;
import org.nightsolve.internal.row.Verdict;
import org.nightsolve.internal.verdict.Decision;

/**
 * Gives a package's validators what they should reject, and warns of those that take it or die of
 * it.
 *
 * @param rows of the tests, by their paths
 * @param thorough whether the output validator gets every kind of junk, and some of it on every
 *     test
 */
record ValidatorProbes(TestChecks checks, Map<String, Outcome> rows, boolean thorough) {
  private static final int JUNK_TESTS = 3;
  private static final int MAX_CHANGED_BYTES = 1 << 20;
  private static final String CHARACTERS = "~q]Z? ;w{#^ |&x\n`j@ \\*<\n";

  /** No problem has these for an answer on every test. */
  private static final List<Map.Entry<String, String>> JUNK =
      List.of(
          Map.entry("an empty output", ""),
          Map.entry("random characters", CHARACTERS),
          Map.entry("control characters", "\0\1\177\u00ff\33\n"),
          Map.entry("a huge negative number", "-92233720368547758080\n"));

  /** These may be right, but no validator may die of them. Each character is a byte. */
  private static final List<String> AWKWARD =
      List.of(
          "-1",
          "0",
          "1",
          "1.0",
          "2147483647",
          "2147483648",
          "9223372036854775808",
          "NaN",
          "inf",
          "a",
          "1-",
          "1/0",
          "(()",
          "1\na",
          "1\n-1 1",
          "2\n1",
          "2\n-1 1",
          "2\n<",
          "\0",
          "\u0080");

  List<Finding> findings() throws IOException {
    List<Supplier<Optional<Finding>>> probes = new ArrayList<>();
    List<TestCase> tests = checks.read().problem().tests();
    TestCase valid =
        tests.stream()
            .filter(
                test ->
                    rows.containsKey(test.path())
                        && !rows.get(test.path()).status().failing()
                        && test.input().size() > 0
                        && test.input().size() < MAX_CHANGED_BYTES
                        && !test.settings().get(Settings.VALIDATORS).isEmpty())
            .findFirst()
            .orElse(null);
    if (valid != null) {
      changes(valid.input().start(MAX_CHANGED_BYTES))
          .forEach((what, input) -> probes.add(() -> tryInput(valid, what, input)));
    }
    List<TestCase> checked =
        tests.stream()
            .filter(
                test ->
                    checks.canJudge()
                        && !checks.read().settings().interactive()
                        && !test.settings().checkers().isEmpty())
            .toList();
    List<TestCase> few = checked.stream().limit(JUNK_TESTS).toList();
    JUNK.forEach(
        junk ->
            probes.add(
                () -> tryOutput(thorough ? checked : few, junk.getKey(), junk.getValue(), true)));
    AWKWARD.stream()
        .filter(unused -> thorough)
        .forEach(
            output -> probes.add(() -> tryOutput(few, Printable.quote(output), output, false)));
    return Parallel.map(probes, Supplier::get).stream().flatMap(Optional::stream).toList();
  }

  /** Inputs that are not valid if the text is, by what they are. */
  private static Map<String, String> changes(String text) {
    Map<String, String> changes = new LinkedHashMap<>();
    changes.put("random characters", CHARACTERS);
    changes.put("a test with junk after its end", text + CHARACTERS);
    changes.put("a test with a space at the end of each line", text.replace("\n", " \n"));
    changes.put("a test with leading zeros", text.replaceAll("(?<!\\S)(?=\\d+(?!\\S))", "0"));
    changes.put("a test without its last newline", Strings.CS.removeEnd(text, "\n"));
    changes.values().removeIf(text::equals);
    return changes;
  }

  private Optional<Finding> tryInput(TestCase like, String what, String input) {
    Decision decision =
        checks
            .evaluator()
            .validate(TestCase.of(like.name(), input.getBytes(UTF_8), null, like.settings()));
    return decision.verdict() == Verdict.AC
        ? Optional.of(Finding.Kind.LAX_VALIDATOR.of("the input validators accept " + what))
        : Optional.empty();
  }

  private Optional<Finding> tryOutput(
      List<TestCase> tests, String what, String output, boolean isWrong) {
    Hashed junk = new Hashed(Content.of(output.getBytes(StandardCharsets.ISO_8859_1)));
    boolean alwaysAccepted = isWrong && !tests.isEmpty();
    for (TestCase test : tests) {
      Decision decision = checks.evaluator().check(test, checks.author(), junk, test.expected());
      if (decision.verdict() == Verdict.JE) {
        return Optional.of(
            Finding.Kind.FRAGILE_VALIDATOR.of(
                "the output validator dies of "
                    + what
                    + " on "
                    + test.path()
                    + ": "
                    + decision.message()));
      }
      alwaysAccepted &= decision.verdict() == Verdict.AC;
    }
    return alwaysAccepted
        ? Optional.of(Finding.Kind.FRAGILE_VALIDATOR.of("the output validator accepts " + what))
        : Optional.empty();
  }
}
