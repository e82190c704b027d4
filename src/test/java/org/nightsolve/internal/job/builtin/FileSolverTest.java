package org.nightsolve.internal.job.builtin;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.nightsolve.internal.io.Content;
import org.nightsolve.internal.job.run.AnswerCheck;
import org.nightsolve.internal.judge.Tolerance;
import org.nightsolve.internal.model.FileResult;
import org.nightsolve.internal.model.Outcome;
import org.nightsolve.internal.model.Status;
import org.nightsolve.internal.model.TestFolder;
import org.nightsolve.internal.testset.TestCase;

class FileSolverTest {
  @TempDir Path folder;

  @Test
  void ourOwnFaultIsAnErrorRowAndItsTraceIsKept() throws IOException {
    Path file = Files.writeString(folder.resolve("1.in"), "1\n5\n");
    Map<String, Throwable> traces = new HashMap<>();
    Check faulty =
        (found, parsed, solved) -> {
          throw new ArithmeticException("planted");
        };

    FileResult result =
        new FileSolver(
                new FileSolver.Rules(Duration.ofMinutes(1), false, false), faulty, traces::put)
            .solve(
                new TestCase(
                    "1.in", new Content.OnDisk(file, 4), null, List.of(), TestFolder.ROOT, null));

    assertThat(result.outcomes())
        .singleElement()
        .extracting(Outcome::status, Outcome::answer)
        .containsExactly(Status.ERROR, null);
    assertThat(traces.get("1.in")).hasMessage("planted");
  }

  @ParameterizedTest
  @ValueSource(longs = {0, 3, 9, 100})
  void aFileIsReadWholeThoughItsSizeChangedSinceTheListing(long listedSize) throws IOException {
    Path file = Files.writeString(folder.resolve("1.in"), "2\n60 40\n");
    Check check = new AnswerCheck(new Tolerance(BigDecimal.ZERO), null);

    FileResult result =
        new FileSolver(
                new FileSolver.Rules(Duration.ofMinutes(1), false, false),
                check,
                (path, fault) -> {})
            .solve(
                new TestCase(
                    "1.in",
                    new Content.OnDisk(file, listedSize),
                    null,
                    List.of(),
                    TestFolder.ROOT,
                    null));

    assertThat(result.outcomes().get(0).answer()).isEqualByComparingTo("9");
    assertThat(result.bytes()).isEqualTo(8);
  }
}
