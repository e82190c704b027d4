package org.nightsolve.internal.job.grade;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.nightsolve.internal.exec.Tools;
import org.nightsolve.internal.report.Section;
import org.nightsolve.internal.row.ErrorCode;
import org.nightsolve.internal.row.Judgement;
import org.nightsolve.internal.row.TestFolder;
import org.nightsolve.internal.row.TestRun;
import org.nightsolve.internal.row.Verdict;

class GradebookTest {
  private static TestSet tests(int count) {
    List<ScoredTest> scored =
        IntStream.range(0, count)
            .mapToObj(
                i ->
                    new ScoredTest(
                        "secret/a-long-name-" + i + ".in",
                        "",
                        TestFolder.ROOT,
                        Tools.text(""),
                        Tools.text(""),
                        "",
                        "",
                        0,
                        null,
                        List.of()))
            .toList();
    return new TestSet(scored, List.of(), List.of());
  }

  @ParameterizedTest
  @CsvSource({
    "COMPILE_ERROR, CE, 0.00",
    "NO_COMPILER, JE, -",
    "JUDGE_ERROR, JE, -",
    "UNREADABLE, JE, -"
  })
  void onlyAStudentsOwnFaultIsAZero(ErrorCode code, Verdict verdict, String score) {
    Grade grade = Grade.of(Attempt.notRun("ada", "C", null, code, "why"), tests(2));

    assertThat(grade.verdict()).isEqualTo(verdict);
    assertThat(grade.scoreText()).isEqualTo(score);
  }

  @Test
  void aGridTooLargeForThePageKeepsTheTestsThatMostFail() throws IOException {
    TestSet tests = tests(1000);
    Gradebook book = new Gradebook(tests);
    for (int student = 0; student < 400; student++) {
      List<TestRun> runs = new ArrayList<>();
      for (ScoredTest test : tests.scored()) {
        Verdict verdict = runs.size() == 999 ? Verdict.WA : Verdict.AC;
        runs.add(new TestRun("s" + student, test.path(), Judgement.of(verdict, ""), false));
      }
      book.grades()
          .add(Grade.of(new Attempt("s" + student, "C", null, "", runs, null, Map.of()), tests));
    }

    List<Section.Grid> grids = new PageSections(book).all().get(0).grids();

    assertThat(grids.get(0).rows()).hasSize(400);
    assertThat(grids.get(0).header()).hasSize(3 + 100).endsWith("99", "1000");
    assertThat(grids.get(1).rows().get(9).get(1).text()).endsWith("1000:\u00a0a-long-name-999.in");
  }
}
