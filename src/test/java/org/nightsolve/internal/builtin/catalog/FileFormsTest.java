package org.nightsolve.internal.builtin.catalog;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayOutputStream;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Random;
import java.util.StringJoiner;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.nightsolve.internal.base.Deadline;
import org.nightsolve.internal.builtin.BuiltinProblem;
import org.nightsolve.internal.builtin.Generator;
import org.nightsolve.internal.builtin.Instance;
import org.nightsolve.internal.builtin.PlainText;
import org.nightsolve.internal.builtin.SeededRandom;
import org.nightsolve.internal.builtin.Shape;
import org.nightsolve.internal.builtin.parse.Warning;
import org.nightsolve.internal.row.InvalidInputException;

/** Seeded properties of the reader, over generated files of every problem. */
class FileFormsTest {
  private static final int FILES = 400;
  private static final List<String> SPACES =
      List.of(" ", "\t", "  ", "\u00A0", "\u3000", "\u2009", " \u200B");
  private static final List<String> SEPARATORS = List.of(",", "; ", " , ");

  static List<String> problems() {
    return Catalog.ids();
  }

  @ParameterizedTest
  @MethodSource("problems")
  void anyMixOfAcceptedFormsReadsAsTheCleanFile(String id) throws InvalidInputException {
    BuiltinProblem problem = Catalog.byId(id);
    for (int seed = 0; seed < FILES; seed++) {
      String clean = clean(problem, seed);
      byte[] dressed = dressed(clean, new Random(seed));

      ParsedFile parsed = ParsedFile.read(dressed, List.of(), Deadline.NONE);

      assertThat(plain(parsed.problem(), parsed.cases())).as("seed %d", seed).isEqualTo(clean);
    }
  }

  @ParameterizedTest
  @MethodSource("problems")
  @Timeout(60)
  void randomDamageGivesAnAnswerOrARefusalAndNothingElse(String id) {
    BuiltinProblem problem = Catalog.byId(id);
    int refused = 0;
    for (int seed = 0; seed < 10 * FILES; seed++) {
      Random random = new Random(seed);
      String clean = clean(problem, seed);
      byte[] damaged =
          damaged(random.nextBoolean() ? clean.getBytes(UTF_8) : dressed(clean, random), random);
      try {
        SolvedFile solved =
            ParsedFile.read(
                    damaged, random.nextBoolean() ? List.of(problem) : List.of(), Deadline.NONE)
                .solve(Deadline.NONE);
        assertThat(solved.answers()).isNotEmpty();
      } catch (InvalidInputException invalid) {
        assertThat(invalid.reason())
            .as("seed %d", seed)
            .isNotBlank()
            .doesNotContainPattern("\\p{Cntrl}");
        refused++;
      }
    }
    assertThat(refused).isGreaterThan(5 * FILES);
  }

  @ParameterizedTest
  @MethodSource("problems")
  void aFileCutBeforeItsLastNumberIsNeverAnswered(String id) {
    BuiltinProblem problem = Catalog.byId(id);
    for (int seed = 0; seed < 10; seed++) {
      String clean = clean(problem, seed);
      int lastNumber = clean.replaceFirst("\\d+\n$", "").length();
      for (int length = 0; length <= lastNumber; length++) {
        byte[] cut = clean.substring(0, length).getBytes(UTF_8);
        assertThatThrownBy(() -> ParsedFile.read(cut, List.of(problem), Deadline.NONE))
            .isInstanceOf(InvalidInputException.class);
      }
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "'\t+1\r\r007 \n\u001A' | ''",
        "'\uFEFF1\n7' | encoding",
        "'1,\n7' | punctuation",
        "'1\n\u00A07' | punctuation",
        "'1\n7#hp' | text-skipped",
        "'Input\n1\n70' | text-skipped beyond-judge-limits"
      })
  void eachUnusualFormHasItsWarning(String text, String warnings) throws InvalidInputException {
    assertThat(
            String.join(
                " ",
                Warning.labels(
                    ParsedFile.read(text.getBytes(UTF_8), List.of(), Deadline.NONE).warnings())))
        .isEqualTo(warnings);
  }

  private static String clean(BuiltinProblem problem, int seed) {
    Generator generator = problem.generator();
    SeededRandom random = new SeededRandom(seed, 0);
    return plain(
        problem,
        generator.generate(Shape.TIES, generator.minJudgeSize() * random.between(1, 6), random));
  }

  private static String plain(BuiltinProblem problem, List<Instance> cases) {
    return new String(PlainText.of(problem, cases), UTF_8);
  }

  private static byte[] dressed(String clean, Random random) {
    String end = pick(List.of("\n", "\r\n", "\r"), random);
    StringBuilder text = new StringBuilder(("예제 입력 1" + end).repeat(random.nextInt(4)));
    for (String line : clean.split("\n")) {
      text.append(random.nextInt(4) == 0 ? pick(SPACES, random) + end : "")
          .append(random.nextInt(4) == 0 ? pick(SPACES, random) : "");
      text.append(
              line.matches(".*\\d.*")
                  ? dressedRecord(line, random)
                  : String.join(random.nextBoolean() ? "" : pick(SPACES, random), line.split("")))
          .append(end);
    }
    text.setLength(text.length() - random.nextInt(2) * end.length());
    text.append(pick(List.of("", "", "\u001A"), random));
    Charset encoding =
        pick(List.of(UTF_8, StandardCharsets.UTF_16LE, StandardCharsets.UTF_16BE), random);
    return ((encoding.equals(UTF_8) && random.nextBoolean() ? "" : "\uFEFF") + text)
        .getBytes(encoding);
  }

  private static String dressedRecord(String line, Random random) {
    StringJoiner words = new StringJoiner(pick(random.nextBoolean() ? SPACES : SEPARATORS, random));
    for (String word : line.split(" ")) {
      words.add(
          word.matches("\\d+")
              ? pick(List.of("", "", "+", "00"), random) + word
              : word.replace("-", pick(List.of("-", "\u2212"), random)));
    }
    return words + pick(List.of("", "", " ", ";", " # 주석 5", "// 1 2"), random);
  }

  private static byte[] damaged(byte[] file, Random random) {
    int from = random.nextInt(file.length);
    int to = Math.min(file.length, from + random.nextInt(12));
    byte[] noise = new byte[1 + random.nextInt(3)];
    random.nextBytes(noise);
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    out.write(file, 0, from);
    switch (random.nextInt(5)) {
      case 0 -> to = file.length;
      case 1 -> out.writeBytes(noise);
      case 2 ->
          out.writeBytes(
              pick(List.of("9999999", "-", "#", "/", "\n", "B", ".", "\u2212", "\u00A0"), random)
                  .getBytes(UTF_8));
      case 3 -> out.writeBytes(file);
      default -> to = Math.min(file.length, to + 1);
    }
    out.write(file, to, file.length - to);
    return out.toByteArray();
  }

  private static <T> T pick(List<T> choices, Random random) {
    return choices.get(random.nextInt(choices.size()));
  }
}
