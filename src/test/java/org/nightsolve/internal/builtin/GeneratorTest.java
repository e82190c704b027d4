package org.nightsolve.internal.builtin;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.security.MessageDigest;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.nightsolve.internal.base.Deadline;
import org.nightsolve.internal.builtin.catalog.Catalog;
import org.nightsolve.internal.builtin.catalog.ParsedFile;
import org.nightsolve.internal.builtin.catalog.SolvedFile;
import org.nightsolve.internal.row.InvalidInputException;

class GeneratorTest {
  static Stream<Arguments> everyShape() {
    return Catalog.ids().stream()
        .flatMap(id -> Arrays.stream(Shape.values()).map(shape -> Arguments.of(id, shape)));
  }

  @ParameterizedTest
  @MethodSource("everyShape")
  void keepsToTheJudgesLimits(String id, Shape shape) throws Exception {
    BuiltinProblem problem = Catalog.byId(id);
    Generator generator = problem.generator();
    int least = generator.minJudgeSize();
    for (int seed = 0; seed < 300; seed++) {
      SeededRandom random = new SeededRandom(seed, 0);
      int size =
          seed < 3
              ? generator.maxJudgeSize()
              : Math.min(generator.maxJudgeSize(), least + seed % 60);
      SolvedFile file = reread(problem, generator.generate(shape, size, random));
      assertThat(file.warnings()).as("seed %d", seed).isEmpty();
      assertThat(file.sizes()).containsOnly(id.equals("boss") ? judgeCells(size) : size);
    }
  }

  @ParameterizedTest
  @MethodSource("everyShape")
  void usualSizesAreTheJudges(String id, Shape shape) {
    Generator generator = Catalog.byId(id).generator();
    int least = shape == Shape.WORST ? generator.maxJudgeSize() : generator.minJudgeSize();
    for (int stream = 0; stream < 1000; stream++) {
      assertThat(generator.usualSize(shape, new SeededRandom(1, stream)))
          .isBetween(least, generator.maxJudgeSize());
    }
  }

  @ParameterizedTest
  @MethodSource("everyShape")
  void goesPastTheJudgesLimits(String id, Shape shape) throws Exception {
    BuiltinProblem problem = Catalog.byId(id);
    for (int seed = 0; seed < (id.equals("boss") ? 3 : 20); seed++) {
      int size = problem.generator().maxJudgeSize() + 1 + 1000 * seed;
      SolvedFile file =
          reread(problem, problem.generator().generate(shape, size, new SeededRandom(seed, 0)));
      assertThat(file.warnings()).isNotEmpty();
      assertThat(file.sizes()).hasSize(1);
      assertThat(file.sizes()[0]).isBetween(id.equals("boss") ? size - 5 : size, size);
    }
  }

  @ParameterizedTest
  @EnumSource(Shape.class)
  void makesMapsBelowAndBetweenTheJudgesSizes(Shape shape) throws Exception {
    BuiltinProblem boss = Catalog.byId("boss");
    for (int size = Limits.ACCEPTED.min(boss.generator().sizes()); size < 36; size++) {
      SolvedFile file =
          reread(boss, boss.generator().generate(shape, size, new SeededRandom(size, 0)));
      assertThat(file.sizes()).containsExactly(size);
      assertThat(file.answers().get(0)).isPositive();
    }
    assertThat(boss.generator().generate(shape, 999_999, new SeededRandom(1, 0)).get(0).size())
        .isEqualTo(999 * 1000);
  }

  /** Users keep seeds instead of files, so these digests must never change. */
  @ParameterizedTest
  @CsvSource({
    "towers, RANDOM, 7748893fbb96231c8345c43ced3a59209d20d506418b02fc251a7114b68c7377",
    "towers, TIES, 071cd64fbf79fc61fd1e4d509ed83743a453a5137466e01caa77f8a2c3460da7",
    "towers, WORST, c08340f131eb2da3b33cfd172f6cfc95e117843112bd96cc653166fe00a7a1a8",
    "boss, RANDOM, 07c7773aced00447eb8bfc4325476044856aca8a0e2dc2f055b588dc9c09b563",
    "boss, TIES, 7b7c48a85ce1da6483ba2ff7341cedee68264ab4f51c2f15f047e6d593634453",
    "boss, WORST, a9551acb04d99274cd9301341c7971d67ea6072e268c5b1290e9235e5d37a6c5",
    "atoms, RANDOM, c12cc3811c8e00556c8ae259d2c4e8f6290376d1bdb53f87812f5c832a4042cc",
    "atoms, TIES, 1393b21c3204fb48e760a1074bd071d0782c0e25f710faf5ac9f484f016f75fc",
    "atoms, WORST, 819dc2df2f586bf0bb75bc253c071775011e34ce34e3bd98043c22bf11432b6b",
    "mutalisk, RANDOM, 03a7cc10da535ab96d404ed43e7fb26c2df06a434b6948a75606f8cb5e6dfac6",
    "mutalisk, TIES, 4a91c11a3b4186a7840f5a32582e05941be4a1714b46044fbb3b66523cd728d6",
    "mutalisk, WORST, 2daa8127823cf1269de1df87c2c1d511af638851116d6b7d2f4ac0a626e616e5"
  })
  void aSeedAlwaysGivesTheSameBytes(String id, Shape shape, String sha256) throws Exception {
    BuiltinProblem problem = Catalog.byId(id);
    Generator generator = problem.generator();
    MessageDigest digest = MessageDigest.getInstance("SHA-256");
    for (int stream = 0; stream < 12; stream++) {
      SeededRandom random = new SeededRandom(2024, stream);
      int size = stream == 0 ? generator.maxJudgeSize() + 1000 : generator.usualSize(shape, random);
      digest.update(PlainText.of(problem, generator.generate(shape, size, random)));
    }
    assertThat(HexFormat.of().formatHex(digest.digest())).as(id + ", " + shape).isEqualTo(sha256);
  }

  @ParameterizedTest
  @CsvSource({"towers, 1", "boss, 36", "atoms, 2", "mutalisk, 1"})
  void shrinksToTheLeastThatHasAnAnswer(String id, int minSize) throws Exception {
    BuiltinProblem problem = Catalog.byId(id);
    for (int seed = 0; seed < 20; seed++) {
      int size = Math.min(problem.generator().maxJudgeSize(), 48);
      List<Instance> cases =
          problem.generator().generate(Shape.TIES, size, new SeededRandom(seed, 0));
      Predicate<List<Instance>> fails = file -> hasJudgeValidAnswer(problem, file);
      if (fails.test(cases)) {
        List<Instance> shrunk = shrink(problem, cases, fails);
        assertThat(shrunk).hasSize(1);
        assertThat(shrunk.get(0).size()).as("seed %d", seed).isEqualTo(minSize);
      }
    }
  }

  @ParameterizedTest
  @MethodSource("everyShape")
  void shrinkingEndsWhicheverStepsAreTaken(String id, Shape shape) throws Exception {
    BuiltinProblem problem = Catalog.byId(id);
    for (int seed = 0; seed < 10; seed++) {
      SeededRandom random = new SeededRandom(seed, 0);
      int size = Math.min(problem.generator().maxJudgeSize(), 40);
      List<Instance> cases = problem.generator().generate(shape, size, random);
      assertThat(shrink(problem, cases, file -> random.oneIn(10))).isNotEmpty();
    }
  }

  @Test
  void shrinksAFileOfVeryManyCases() {
    BuiltinProblem atoms = Catalog.byId("atoms");
    Instance one = atoms.generator().generate(Shape.TIES, 2, new SeededRandom(1, 0)).get(0);

    assertThat(atoms.generator().simpler(Collections.nCopies(100_000, one)).iterator().next())
        .hasSize(50_000);
  }

  /** Takes the first step that fails until none does, and checks that no file comes twice. */
  private static List<Instance> shrink(
      BuiltinProblem problem, List<Instance> start, Predicate<List<Instance>> fails) {
    Set<String> seen = new HashSet<>();
    List<Instance> last = start;
    for (Optional<List<Instance>> next = Optional.of(start);
        next.isPresent();
        next = problem.generator().simpler(last).filter(fails).findFirst()) {
      last = next.get();
      assertThat(seen.add(new String(PlainText.of(problem, last), UTF_8))).isTrue();
      assertThat(seen).hasSizeLessThan(1000);
    }
    return last;
  }

  private static boolean hasJudgeValidAnswer(BuiltinProblem problem, List<Instance> cases) {
    try {
      SolvedFile file = reread(problem, cases);
      return file.warnings().isEmpty() && file.answers().get(0).signum() > 0;
    } catch (InvalidInputException invalid) {
      return false;
    }
  }

  private static int judgeCells(int size) {
    return IntStream.rangeClosed(6, 1000)
        .filter(rows -> size / rows >= 6)
        .map(rows -> rows * Math.min(1000, size / rows))
        .max()
        .orElseThrow();
  }

  private static SolvedFile reread(BuiltinProblem problem, List<Instance> cases)
      throws InvalidInputException {
    return ParsedFile.read(PlainText.of(problem, cases), List.of(problem), Deadline.NONE)
        .solve(Deadline.NONE);
  }
}
