package org.nightsolve.internal.verdict;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.nightsolve.internal.exec.Tools.text;

import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.nightsolve.internal.base.Hashed;
import org.nightsolve.internal.format.icpc.WrittenPackage;
import org.nightsolve.internal.problem.Check;
import org.nightsolve.internal.problem.Settings;
import org.nightsolve.internal.problem.TestCase;
import org.nightsolve.internal.problem.Tolerance;
import org.nightsolve.internal.row.Verdict;

/** The checkers that need no program. */
class CheckersTest {

  @TempDir Path folder;

  private static Decision check(Settings settings, String output, String answer) {
    return new Evaluator(new FakeMachine(null), new Ledger(null, null, false, warning -> {}))
        .check(
            TestCase.of("1.in", new byte[0], null, settings),
            null,
            new Hashed(text(output.translateEscapes())),
            new Hashed(text(answer.translateEscapes())));
  }

  private WrittenPackage withFlags(String flags) throws IOException {
    return new WrittenPackage(folder).settings("validator_flags: " + flags).tests("secret/1");
  }

  @ParameterizedTest(name = "[{0}] {1} for {2} is {3}")
  @CsvSource({
    "'', ' 1\\t2\\r\\n\\f\\013', 1 2, AC",
    "'', YES, yes, AC",
    "'', É, é, WA",
    "'', 1.0, 1, WA",
    "'', 1 2, 1, WA",
    "'', 1, 1 2, WA",
    "'', '', '\\n', AC",
    "'', 12, 1 2, WA",
    "'', '1\\0', 1, WA",
    "case_sensitive, YES, yes, WA",
    "space_change_sensitive, '1  2', 1 2, WA",
    "space_change_sensitive, 1, 1\\n, WA",
    "space_change_sensitive, A\\n, a\\n, AC",
    "float_absolute_tolerance 0.1, 1.1, 1, AC",
    "float_absolute_tolerance 0.1, 1.1001, 1, WA",
    "float_absolute_tolerance 0.1, 101, 100, WA",
    "float_relative_tolerance 0.1, 110, 100, AC",
    "float_relative_tolerance 0.1, 0.01, 0, WA",
    "float_relative_tolerance 0.1, -110, -100, AC",
    "float_tolerance 1e-2, 0.01 +1.01E2 .5 word, 0 100 0.5 WORD, AC",
    "float_tolerance 1, nan, 1, WA",
    "float_tolerance 1, 1x, 1, WA",
    "float_tolerance 1, 0x1, 1, WA",
    "float_tolerance 1, １, 1, WA",
    "float_tolerance 1, 1e999999999, 1, WA",
    "float_tolerance 0, 9007199254740993, 9007199254740992, WA"
  })
  void tokens(String flags, String output, String answer, Verdict verdict) throws Exception {
    Settings checker = withFlags(flags).read().problem().settings();

    assertThat(check(checker, output, answer).verdict()).isEqualTo(verdict);
  }

  @ParameterizedTest
  @ValueSource(strings = {"fast", "float_tolerance", "float_tolerance x", "float_tolerance -1"})
  void aWrongFlagIsRefused(String flags) throws Exception {
    assertThatThrownBy(withFlags(flags).read()::requireJudgeable)
        .hasMessageContaining("flags for data/secret/1.in");
  }

  @ParameterizedTest(name = "{0}: {1} for {2} is {3}")
  @CsvSource({
    "VALUES, '#1 3.0', '#1 3', AC",
    "VALUES, 3 4, '#1 3 #2 4', AC",
    "VALUES, '#2 3', '#1 3', WA",
    "VALUES, 3.01, 3, WA",
    "VALUES, '#1', 3, WA",
    "EXACT, a\\r\\nb, a\\nb\\n, AC",
    "EXACT, 'a \\n', a\\n, WA",
    "EXACT, a\\n\\n, a\\n, WA",
    "EXACT, A, a, WA",
    "EXACT, '', '', AC"
  })
  void valuesAndBytes(Check.Compare mode, String output, String answer, Verdict verdict)
      throws IOException {
    assertThat(check(Settings.NONE.with(Settings.CHECK, mode), output, answer).verdict())
        .isEqualTo(verdict);
  }

  @Test
  void namesTheFirstPlaceThatDiffers() throws IOException {
    assertThat(check(Settings.NONE, "1\n\n2 4\n9", "1 2 3 5").message())
        .isEqualTo("line 3: expected \"3\", found \"4\"");
    assertThat(check(Settings.NONE, "1\n", "1 2").message())
        .isEqualTo("line 1: expected \"2\", found the end of the output");
    assertThat(
            check(Settings.NONE.with(Settings.CHECK, Check.Compare.EXACT), "1\nabd\n", "1\nabc\n")
                .message())
        .isEqualTo("line 2: at byte 3, expected \"c\", found \"d\"");
  }

  @ParameterizedTest
  @ValueSource(ints = {4095, 4096, 4097, 8192, 1_000_000})
  void aLongTokenIsOneToken(int length) throws IOException {
    String token = "7".repeat(length);
    Settings checker = Settings.NONE.with(Settings.TOLERANCE, Tolerance.of(BigDecimal.ZERO));

    assertThat(check(checker, token + " 1.0", token + "\n1").verdict()).isEqualTo(Verdict.AC);
    assertThat(check(checker, token + " 7", token + "7").verdict()).isEqualTo(Verdict.WA);
    assertThat(check(checker, token + "8", token + "7").verdict()).isEqualTo(Verdict.WA);
  }

  @Test
  void anExcerptShowsTheLinesAroundADifference() throws IOException {
    String lines =
        IntStream.rangeClosed(1, 20).mapToObj(i -> i + "\r\n").collect(Collectors.joining());

    assertThat(Excerpt.around(text(lines), 10)).isEqualTo("...\n8\n9\n10\n11\n12\n13\n...");
  }
}
