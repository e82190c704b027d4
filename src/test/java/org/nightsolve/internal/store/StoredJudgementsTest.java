package org.nightsolve.internal.store;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.nightsolve.internal.changes.Agenda;
import org.nightsolve.internal.changes.TodoList;
import org.nightsolve.internal.report.RunSummary;
import org.nightsolve.internal.report.RunWriter;
import org.nightsolve.internal.row.Judgement;
import org.nightsolve.internal.row.Verdict;

class StoredJudgementsTest {
  @TempDir Path root;

  @Test
  void judgementsComeBackAsTheyWereAndPathsMayBePassedOver() throws IOException {
    Map<String, Judgement> some =
        Map.of("a", Judgement.of(Verdict.WA, "\"line\" 1\n타워"), "b", Judgement.of(Verdict.AC, ""));
    try (OutputFolder output = OutputFolder.open(root, Instant.EPOCH)) {
      Path folder = output.stage();
      RunInfo run = OutputFolderTest.info(output);
      try (RunWriter writer = new RunWriter(folder, run)) {
        for (String path : List.of("p1", "p2", "p3", "p10")) {
          writer.judgements(path, path.equals("p3") ? Map.of() : some);
        }
        Agenda nothing =
            new Agenda(
                new TodoList(),
                new TodoList(),
                new TodoList(),
                new TodoList(),
                0,
                List.of(),
                Map.of(),
                List.of());
        writer.finish(
            new RunSummary(
                run,
                Duration.ZERO,
                0,
                0,
                List.of(),
                new RunSummary.Folders(List.of(), 0, 0),
                null,
                Map.of(),
                nothing,
                null));
      }

      try (StoredJudgements stored = StoredRun.open(folder).judgements().orElseThrow()) {
        assertThat(stored.of("p0")).isEmpty();
        assertThat(stored.of("p2")).isEqualTo(some);
        assertThat(stored.of("p3")).isEmpty();
        assertThat(stored.of("p10")).isEqualTo(some);
        assertThat(stored.of("p11")).isEmpty();
      }
    }
  }
}
