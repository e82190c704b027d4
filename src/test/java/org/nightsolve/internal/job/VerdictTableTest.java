package org.nightsolve.internal.job;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.nightsolve.internal.report.Section;
import org.nightsolve.internal.row.Verdict;

class VerdictTableTest {
  @Test
  void aTableTooLargeForThePageKeepsTheTestsThatMostFail() {
    VerdictTable table =
        new VerdictTable(
            List.of("submission"),
            IntStream.range(0, 1000).mapToObj(i -> "secret/a-long-name-" + i + ".in").toList());
    for (int student = 0; student < 400; student++) {
      table.add(
          table.size(),
          List.of(Section.Cell.of("s" + student)),
          IntStream.range(0, 1000)
              .mapToObj(test -> VerdictTable.cell(test == 999 ? Verdict.WA : Verdict.AC))
              .toList());
    }

    List<Section.Grid> grids = table.grids("", "");

    assertThat(grids.get(0).rows()).hasSize(400);
    assertThat(grids.get(0).header()).hasSize(1 + 100).endsWith("99", "1000");
    assertThat(grids.get(1).rows().get(9).get(1).text()).endsWith("1000:\u00a0a-long-name-999.in");
  }
}
