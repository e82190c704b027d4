package org.nightsolve.internal.job.hunt;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.nightsolve.internal.base.Deadline;
import org.nightsolve.internal.base.Sha256;
import org.nightsolve.internal.builtin.BuiltinProblem;
import org.nightsolve.internal.builtin.PlainText;
import org.nightsolve.internal.builtin.catalog.Catalog;
import org.nightsolve.internal.builtin.catalog.ParsedFile;
import org.nightsolve.internal.problem.Settings;
import org.nightsolve.internal.problem.TestCase;
import org.nightsolve.internal.row.InvalidInputException;

/** What the search covers. */
class InstancesTest {

  /** As many as a program that takes half a second gets through in the default time. */
  private static final int BUDGET = 60;

  private static final TestCase LIKE = TestCase.of("", new byte[0], null, Settings.NONE);

  @ParameterizedTest
  @ValueSource(strings = {"towers", "boss", "atoms", "mutalisk"})
  void everyEdgeTestComesEarlyAndAllAreValidForTheJudge(String id) throws InvalidInputException {
    BuiltinProblem problem = Catalog.byId(id);
    Instances instances = new JudgeInstances(problem, 7, LIKE);
    Set<String> tried = new HashSet<>();
    for (int i = 0; i < BUDGET; i++) {
      byte[] test = instances.at(i).input();
      tried.add(Sha256.of(test));
      assertThat(
              ParsedFile.read(test, List.of(problem), Deadline.NONE)
                  .solve(Deadline.NONE)
                  .warnings())
          .isEmpty();
    }

    assertThat(tried)
        .containsAll(
            problem.generator().edgeTests().stream()
                .map(cases -> Sha256.of(PlainText.of(problem, cases)))
                .toList());
  }

  @Test
  void triplesSpreadOverTheWholeRange() {
    Instances instances = new JudgeInstances(Catalog.byId("mutalisk"), 1, LIKE);
    Set<String> boxes = new HashSet<>();
    for (int i = 0; i < 10_000; i++) {
      String[] words = new String(instances.at(i).input(), UTF_8).split("\\s+", -1);
      if (words[0].equals("3")) {
        boxes.add(
            Stream.of(words)
                .skip(1)
                .limit(3)
                .map(hp -> (Integer.parseInt(hp) - 1) / 12)
                .toList()
                .toString());
      }
    }

    assertThat(boxes).hasSize(5 * 5 * 5);
  }
}
