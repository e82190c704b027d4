package org.nightsolve.internal.builtin;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiPredicate;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.nightsolve.internal.base.Deadline;
import org.nightsolve.internal.builtin.catalog.Catalog;
import org.nightsolve.internal.builtin.catalog.ParsedFile;

class EdgeTestsTest {
  static List<String> ids() {
    return Catalog.ids();
  }

  @ParameterizedTest
  @MethodSource("ids")
  void areFewDistinctAndWithinTheJudgesLimits(String id) throws Exception {
    List<String> texts = texts(id);
    assertThat(texts).hasSizeLessThan(16).doesNotHaveDuplicates();
    for (String text : texts) {
      assertThat(
              ParsedFile.read(text.getBytes(UTF_8), List.of(Catalog.byId(id)), Deadline.NONE)
                  .solve(Deadline.NONE)
                  .warnings())
          .isEmpty();
    }
  }

  @ParameterizedTest
  @MethodSource("ids")
  void exposeEveryMistake(String id) {
    BuiltinProblem problem = Catalog.byId(id);
    List<List<Instance>> tests = problem.generator().edgeTests();
    assertThat(problem.mistakes())
        .hasSizeGreaterThan(5)
        .filteredOn(
            mistake ->
                tests.stream()
                    .noneMatch(
                        cases ->
                            IntStream.range(0, cases.size())
                                .anyMatch(
                                    i ->
                                        differ(
                                            id,
                                            answer(cases.get(i)),
                                            mistake.solver().answer(cases, i)))))
        .extracting(Mistake::name)
        .isEmpty();
  }

  @Test
  void towersLeanOnTheLastTower() {
    for (String text : texts("towers")) {
      List<String> lines = new ArrayList<>(text.lines().toList());
      lines.remove(lines.size() - 1);
      lines.set(0, lines.get(0).replaceFirst("\\d+", "" + (lines.size() - 1)));
      double whole = answer("towers", text);
      double without = lines.size() == 1 ? 0 : answer("towers", String.join("\n", lines));
      assertThat(whole == 0 || differ("towers", whole, without)).as(text).isTrue();
    }
  }

  @Test
  void mutaliskLeansOnTheLastScv() {
    for (String text : texts("mutalisk")) {
      assertThat(answer("mutalisk", text.replaceFirst("\\d+\n$", "0")))
          .as(text)
          .isLessThan(answer("mutalisk", text));
    }
  }

  @Test
  void atomsLeanOnTheLastAtomOfTheFirstAndOfTheLastCase() {
    BuiltinProblem atoms = Catalog.byId("atoms");
    for (List<Instance> cases : atoms.generator().edgeTests()) {
      for (Instance instance : List.of(cases.get(0), cases.get(cases.size() - 1))) {
        List<String> lines =
            new String(PlainText.of(atoms, List.of(instance)), UTF_8).lines().toList();
        String shorter =
            "1\n"
                + (instance.size() - 1)
                + "\n"
                + String.join("\n", lines.subList(2, lines.size() - 1));
        assertThat(answer("atoms", shorter)).as(shorter).isNotEqualTo(answer(instance));
      }
    }
  }

  @Test
  void bossLeansOnTheLastRowColumnAndPlayer() {
    for (String text : texts("boss")) {
      List<String> lines = text.lines().toList();
      int rows = Integer.parseInt(lines.get(0).split(" ")[0]);
      int columns = lines.get(1).length();
      char last = lines.get(lines.size() - 2).charAt(0);
      double whole = answer("boss", text);
      assertThat(bossWithout(lines, rows, (row, column) -> row == rows))
          .as("row of %s", lines.get(0))
          .isNotEqualTo(whole);
      assertThat(bossWithout(lines, rows, (row, column) -> column == columns - 1))
          .as("column of %s", lines.get(0))
          .isNotEqualTo(whole);
      assertThat(bossWithout(lines, rows, (row, column) -> lines.get(row).charAt(column) == last))
          .as("player of %s", lines.get(0))
          .isNotEqualTo(whole);
    }
  }

  /** The answer with some cells walled up; rows count from 1, as the file's lines do from 0. */
  private static double bossWithout(
      List<String> lines, int rows, BiPredicate<Integer, Integer> lost) {
    StringBuilder map = new StringBuilder();
    for (int row = 1; row <= rows; row++) {
      for (int column = 0; column < lines.get(row).length(); column++) {
        map.append(lost.test(row, column) ? 'X' : lines.get(row).charAt(column));
      }
      map.append('\n');
    }
    List<String> players =
        lines.subList(rows + 1, lines.size() - 1).stream()
            .filter(line -> map.indexOf(line.substring(0, 1)) >= 0)
            .toList();
    if (players.isEmpty() || map.indexOf("B") < 0) {
      return 0;
    }
    String header = rows + " " + lines.get(1).length() + " " + players.size() + "\n";
    return answer(
        "boss", header + map + String.join("\n", players) + "\n" + lines.get(lines.size() - 1));
  }

  private static boolean differ(String id, double right, double other) {
    return Math.abs(right - other) > (id.equals("towers") ? 0.01 * Math.max(1, right) : 0);
  }

  private static List<String> texts(String id) {
    BuiltinProblem problem = Catalog.byId(id);
    return problem.generator().edgeTests().stream()
        .map(cases -> new String(PlainText.of(problem, cases), UTF_8))
        .toList();
  }

  private static double answer(String id, String text) {
    return answer(PlainText.read(Catalog.byId(id), text).get(0));
  }

  private static double answer(Instance instance) {
    return instance.solve(Deadline.NONE).doubleValue();
  }
}
