package org.nightsolve.internal.job.folders;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Semaphore;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.nightsolve.internal.base.Content;
import org.nightsolve.internal.batch.Task;
import org.nightsolve.internal.builtin.catalog.Catalog;
import org.nightsolve.internal.builtin.catalog.ProblemHints;
import org.nightsolve.internal.files.DiskEntry;
import org.nightsolve.internal.format.folder.Evidence;
import org.nightsolve.internal.format.folder.FoundTest;
import org.nightsolve.internal.format.folder.Testset;
import org.nightsolve.internal.problem.Tolerance;
import org.nightsolve.internal.row.Answer;
import org.nightsolve.internal.row.FileResult;
import org.nightsolve.internal.row.InvalidInputException;
import org.nightsolve.internal.row.Outcome;
import org.nightsolve.internal.row.ProblemBy;
import org.nightsolve.internal.row.Status;

class TestTaskTest {
  @TempDir Path folder;
  private final Map<String, Throwable> traces = new HashMap<>();

  private interface Solving {
    List<Outcome> outcomes(TestReader reader) throws InvalidInputException;
  }

  @Test
  void ourOwnFaultIsAnErrorRowAndItsTraceIsKept() {
    FileResult result =
        task(
                Content.of(new byte[0]),
                reader -> {
                  throw new ArithmeticException("planted");
                })
            .run();

    assertThat(result.outcomes())
        .singleElement()
        .extracting(Outcome::status, Outcome::code)
        .containsExactly(Status.ERROR, "solver-fault");
    assertThat(traces.get("1.in")).hasMessage("planted");
  }

  @ParameterizedTest
  @ValueSource(longs = {0, 3, 9, 100})
  void aFileIsReadWholeThoughItsSizeChangedSinceTheListing(long listedSize) throws IOException {
    Path file = Files.writeString(folder.resolve("1.in"), "2\n60 40\n");
    FileResult result = task(new Content.OnDisk(file, listedSize), TestTaskTest::solve).run();

    assertThat(result.outcomes().get(0).answer()).isEqualTo(Answer.of(BigDecimal.valueOf(9)));
    assertThat(result.subject().bytes()).isEqualTo(8);
  }

  @Test
  @org.junit.jupiter.api.Timeout(120)
  void aReadThatHangsIsATimeoutRow() throws InterruptedException {
    Semaphore drive = new Semaphore(0);
    Content stuck =
        new Content() {
          @Override
          public long size() {
            return 0;
          }

          @Override
          public InputStream open() {
            drive.acquireUninterruptibly();
            return InputStream.nullInputStream();
          }
        };
    Task<FileResult> task = task(stuck, TestTaskTest::solve, Duration.ofMillis(1));
    new Thread(task::run).start();
    while (task.resultIfHung().isEmpty()) {
      Thread.sleep(50);
    }

    assertThat(task.resultIfHung().orElseThrow().outcomes().get(0))
        .extracting(Outcome::status, Outcome::message)
        .containsExactly(Status.TIMEOUT, "not read within 0.001 s; its drive may not be answering");
    drive.release();
  }

  private static List<Outcome> solve(TestReader reader) throws InvalidInputException {
    return AnswerFileCheck.outcomes(
        reader, reader.solve(reader.parse(reader.read())), Tolerance.NONE);
  }

  private Task<FileResult> task(Content input, Solving solving) {
    return task(input, solving, Duration.ofMinutes(1));
  }

  private Task<FileResult> task(Content input, Solving solving, Duration timeout) {
    return new TestTask<>(
        new FoundTest(
            "1.in",
            input,
            null,
            ProblemHints.of(Catalog.byId("mutalisk"), ProblemBy.PATH),
            Evidence.NONE,
            new Testset(null),
            null,
            DiskEntry.root(folder),
            null),
        TestTask.Work.ofRows(reader -> reader.result(solving.outcomes(reader))),
        new FileRules(null, false, timeout, false),
        () -> false,
        traces::put);
  }
}
