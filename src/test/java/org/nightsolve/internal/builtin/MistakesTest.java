package org.nightsolve.internal.builtin;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.nightsolve.internal.base.Deadline;
import org.nightsolve.internal.builtin.catalog.Catalog;
import org.nightsolve.internal.builtin.parse.Field;

class MistakesTest {
  static List<String> ids() {
    return Catalog.ids();
  }

  /**
   * Each answer was worked out by hand, or is that of a published program. A slash is a newline.
   */
  @ParameterizedTest
  @CsvSource({
    "towers, strict-reach-to-enemy, 1 5 8 0 0/3 4, 0",
    "towers, strict-reach-between-towers, 2 5 8 0 0/3 4/6 8, 8",
    "towers, truncated-distance, 1 5 8 0 0/5 1, 8",
    "towers, manhattan-distance, 1 5 8 0 0/3 3, 0",
    "towers, integer-halving, 2 1 3 0 0/0 1/0 2, 4",
    "towers, one-decimal, 3 1 1 0 0/0 1/0 2/0 3, 1.8",
    "towers, maximum-for-sum, 2 1 3 0 0/0 1/0 2, 3",
    "towers, counts-cut-off, 2 1 3 0 0/0 1/0 9, 6",
    "towers, first-path, 3 2 8 0 0/0 2/0 3/0 4, 14",
    "towers, counts-each-route, 3 1 8 0 0/0 1/1 0/1 1, 24",
    "boss, counts-walled-off, 6 6 2/aB..../....../....../....../.....X/....Xb/a 1/b 1/10, 2",
    "boss, loots-at-death, 1 4 2/aB.b/a 10/b 1/10, 2",
    "boss, dies-too-soon, 1 4 2/aB.b/a 10/b 1/11, 1",
    "boss, one-at-a-time, 1 3 2/aBb/a 10/b 1/10, 1",
    "boss, b-is-the-boss, 1 3 2/aBb/a 1/b 1/10, 1",
    "boss, x-is-a-wall, 1 3 2/Bxa/a 1/x 1/10, 0",
    "boss, first-letters, 1 2 1/Bb/b 1/10, -1",
    "boss, listed-in-order, 1 3 2/Bab/b 10/a 1/10, 1",
    "boss, ignores-walls, 1 4 2/aBXb/a 1/b 1/10, 2",
    "boss, diagonal-steps, 2 2 1/BX/Xa/a 1/10, 1",
    "boss, players-block, 1 3 2/Bab/a 1/b 1/10, 1",
    "boss, square-map, 2 3 2/Ba./..b/a 1/b 1/10, 1",
    "atoms, whole-seconds, 1/2/0 0 3 1/1 0 2 2, 0",
    "atoms, stops-too-early, 1/2/-1000 1000 3 1/1000 -1000 0 2, 0",
    "atoms, head-on-only, 1/4/0 1 3 1/1 0 0 2/0 9 3 4/2 9 2 8, 12",
    "atoms, border-is-outside, 1/2/0 1000 3 1/2 1000 2 2, 0",
    "atoms, stays-in-edge-cell, 1/3/0 -999 1 1/3 -1000 2 1/-5 -1000 3 1, 0",
    "atoms, drops-the-third, 1/3/-1 0 3 1/1 0 2 2/0 1 1 4, 3",
    "atoms, counts-each-pair, 1/3/-1 0 3 1/1 0 2 2/0 1 1 4, 14",
    "atoms, counts-dead-again, 1/4/-5 0 3 1/5 0 2 2/0 -5 0 4/0 -3 1 8, 19",
    "atoms, dead-still-collide, 1/3/0 0 3 1/2 0 2 2/8 0 2 4, 7",
    "atoms, up-is-down, 1/2/0 0 1 1/0 2 0 2, 3",
    "atoms, total-not-reset, 2/2/0 0 3 1/2 0 2 2/1/0 0 0 4, 3",
    "atoms, atoms-not-cleared, 2/2/0 0 3 1/2 0 2 2/1/0 0 3 4, 6",
    "mutalisk, strongest-first, 3/12 10 4, 3",
    "mutalisk, pooled-damage, 3/60 1 1, 5",
    "mutalisk, no-waste, 3/5 4 4, 1",
    "mutalisk, assumes-three, 2/1 1, -1",
    "mutalisk, alive-at-zero, 1/9, 2",
    "mutalisk, memo-with-turns, 3/13 1 49, 7",
    "mutalisk, at-most-13, 3/60 60 60, 13",
    "mutalisk, omits-3-9-1, 3/3 9 1, 2"
  })
  void makesItsMistake(String id, String name, String text, double wrong) {
    BuiltinProblem problem = Catalog.byId(id);
    List<Instance> cases = PlainText.read(problem, text.replace('/', '\n'));
    Mistake mistake =
        problem.mistakes().stream()
            .filter(each -> each.name().equals(name))
            .findAny()
            .orElseThrow();
    int last = cases.size() - 1;
    assertThat(mistake.solver().answer(cases, last)).isEqualTo(wrong);
    assertThat(cases.get(last).solve(Deadline.NONE).doubleValue()).isNotEqualTo(wrong);
  }

  /** A solver with a second fault would have any test seem to expose its first. */
  @ParameterizedTest
  @CsvSource({
    "towers, shift-overflow",
    "towers, room-for-49",
    "boss, damage-in-32-bits",
    "boss, short-walks",
    "boss, room-for-999-rows",
    "boss, room-for-999-columns",
    "boss, room-for-25-players",
    "atoms, room-for-999",
    "atoms, stays-in-edge-cell",
    "atoms, border-is-outside",
    "mutalisk, room-for-59"
  })
  void isRightWhereItsMistakeCannotShow(String id, String name) {
    BuiltinProblem problem = Catalog.byId(id);
    Generator generator = problem.generator();
    Mistake mistake =
        problem.mistakes().stream()
            .filter(each -> each.name().equals(name))
            .findAny()
            .orElseThrow();
    for (int seed = 0; seed < 100; seed++) {
      int size = Math.min(generator.maxJudgeSize(), generator.minJudgeSize() + seed % 20);
      List<Instance> cases = generator.generate(Shape.TIES, size, new SeededRandom(seed, 0));
      String text = new String(PlainText.of(problem, cases.subList(0, 1)), UTF_8);
      if (!text.matches("(?s)\\d+ \\d+ 26\n.*|\\d\n(\\d+ )*60\\s.*")) {
        assertThat(mistake.solver().answer(cases, 0))
            .as(text)
            .isCloseTo(cases.get(0).solve(Deadline.NONE).doubleValue(), within(1e-6));
      }
    }
  }

  @ParameterizedTest
  @MethodSource("ids")
  void theFieldsAreThoseThatTheParserReads(String id) {
    BuiltinProblem problem = Catalog.byId(id);
    Set<Field> read = new LinkedHashSet<>();
    PlainText.read(
        problem,
        PlainText.of(problem, problem.generator().edgeTests().get(0)),
        (field, value) -> read.add(field));
    assertThat(problem.fields()).containsExactlyElementsOf(read);
  }
}
