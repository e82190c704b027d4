package org.nightsolve.internal.builtin.catalog;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.nightsolve.internal.base.Deadline;
import org.nightsolve.internal.base.Mutations;
import org.nightsolve.internal.builtin.BuiltinProblem;
import org.nightsolve.internal.builtin.Generator;
import org.nightsolve.internal.builtin.PlainText;
import org.nightsolve.internal.builtin.SeededRandom;
import org.nightsolve.internal.builtin.Shape;
import org.nightsolve.internal.row.InvalidInputException;

/** Any damage to a test of the four problems ends in answers or in a cause. */
class DamagedFilesTest {
  @ParameterizedTest
  @ValueSource(strings = {"towers", "boss", "atoms", "mutalisk"})
  void endsInAnswersOrACause(String id) {
    BuiltinProblem problem = Catalog.byId(id);
    Random random = new Random(1);
    int solved = 0;
    for (int i = 0; i < 500; i++) {
      Generator generator = problem.generator();
      String sound =
          new String(
              PlainText.of(
                  problem,
                  generator.generate(
                      Shape.TIES, generator.minJudgeSize() + i % 3, new SeededRandom(1, i))),
              UTF_8);
      try {
        ParsedFile parsed =
            ParsedFile.read(
                Mutations.of(sound, random).getBytes(UTF_8),
                i % 2 == 0 ? List.of(problem) : List.of(),
                Deadline.NONE);
        assertThat(parsed.solve(Deadline.NONE).answers()).hasSameSizeAs(parsed.cases());
        solved++;
      } catch (InvalidInputException invalid) {
        assertThat(invalid.reason()).isNotBlank();
      }
    }
    assertThat(solved).isPositive();
  }
}
