package org.nightsolve.internal.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** What a run from cron meets: overlap, signals, a full disk, and one night after another. */
class NightlyIT extends Installed {
  @Test
  void nightsAreSilentUntilSomethingNewFails() throws Exception {
    Object[] night = arguments("run", "--quiet", "--fail-on", "new", "--keep", "3");
    Map<String, String> noisyJava =
        Map.of("JAVA_TOOL_OPTIONS", "-Duser.language=de", "_JAVA_OPTIONS", "-XX:+UseParallelGC");
    write("뮤탈리스크/예제.in", MUTALISK);
    assertThat(launch(noisyJava, "umask 022; \"$@\"", night).await())
        .isEqualTo(new Finished(0, "", ""));
    assertThat(Files.getPosixFilePermissions(latest("results.xlsx")))
        .isEqualTo(PosixFilePermissions.fromString("rw-r--r--"));
    assertThat(Files.getPosixFilePermissions(latest("")))
        .isEqualTo(PosixFilePermissions.fromString("rwxr-xr-x"));

    write("뮤탈리스크/예제.ans", "3");
    Finished broken = launch(night).await();
    assertThat(broken.exitCode()).isEqualTo(3);
    assertThat(broken.out()).contains("뮤탈리스크/예제.in", "1 regressed");
    assertThat(launch(night).await()).isEqualTo(new Finished(0, "", ""));

    write("뮤탈리스크/예제.ans", "2");
    assertThat(launch(night).await()).isEqualTo(new Finished(0, "", ""));
    assertThat(results("change")).containsExactly("fixed");
    assertThat(names(output().resolve("runs"))).hasSize(3);
    assertThat(log().lines()).hasSize(9);
  }

  @Test
  void aSecondRunIsToldWhoHoldsTheFolderAndASignalEndsTheFirstCleanly() throws Exception {
    write("mutalisk.in", MUTALISK);
    launch(arguments("run")).await();
    Path previous = latest("").toRealPath();
    Path pid = scratch.resolve("pid");
    Launched first =
        launch(
            arguments(
                "judge",
                "--timeout",
                "600",
                "--program",
                "sleep 600 & echo $! > pid.new; mv pid.new pid; wait"));
    Waiting.until("the program starts", () -> Files.exists(pid));

    Finished second = launch(arguments("run")).await();
    first.process().destroy();

    assertThat(second.exitCode()).isEqualTo(75);
    assertThat(second.err()).contains("process " + first.process().pid());
    assertThat(first.await())
        .isEqualTo(new Finished(143, "", "nightsolve: interrupted by a signal\n"));
    Waiting.untilEnded(Long.parseLong(Files.readString(pid).strip()));
    assertThat(latest("").toRealPath()).isEqualTo(previous);
    assertThat(names(output()))
        .containsExactly(".journal", ".lock", "history", "latest", "logs", "runs");
    assertThat(log()).contains("was interrupted");
  }

  /** A log that is a pipe with no reader holds the process up after it has published. */
  @Test
  void aSignalAfterPublishingLeavesTheRunItsOwnExitCode() throws Exception {
    write("mutalisk.in", MUTALISK);
    write("mutalisk.ans", "3");
    Path logs = Files.createDirectories(output().resolve("logs"));
    Launched.start(logs, Map.of(), "mkfifo", "nightsolve.log").await();

    Launched run = launch(arguments("run"));
    Waiting.until("the run is published", () -> Files.exists(latest("")));
    run.process().destroy();

    assertThat(run.await().exitCode()).isEqualTo(3);
  }

  @Test
  void aKillAtAnyMomentLeavesOnlyWholeRuns() throws Exception {
    write("1.in", "20000\n" + "1\n0 0 0 1\n".repeat(20_000));
    launch(arguments("run")).await();
    long millis =
        new ObjectMapper()
            .readTree(latest("summary.json").toFile())
            .at("/run/duration_ms")
            .longValue();
    for (int tenths = 0; tenths <= 14; tenths++) {
      Launched run = launch(arguments("run", "--keep", "2"));
      Waiting.until(
          "the run locks",
          () ->
              Files.readString(output().resolve(".lock"))
                  .contains(" " + run.process().pid() + " "));
      Thread.sleep(millis * tenths / 10);
      run.process().destroyForcibly().waitFor();

      assertThat(results("status")).hasSize(20_000);
      for (String id : names(output().resolve("runs"))) {
        assertThat(names(output().resolve("runs").resolve(id))).hasSize(10);
      }
    }

    assertThat(launch(arguments("run")).await().exitCode()).isZero();
    assertThat(results("change")).containsOnly("same");
    assertThat(names(output()))
        .containsExactly(".journal", ".lock", "history", "latest", "logs", "runs");
  }

  @Test
  void aFailedWriteLeavesThePreviousRun() throws Exception {
    Path file = write("1.in", "5000\n" + "1\n0 0 0 1\n".repeat(5000));
    launch(arguments("run")).await();
    List<String> runs = names(output().resolve("runs"));

    Finished diskFull =
        launch(Map.of(), "ulimit -f 100; \"$@\"", arguments("run", "--keep", "1")).await();

    assertThat(diskFull.exitCode()).isEqualTo(74);
    assertThat(diskFull.err().lines())
        .singleElement()
        .asString()
        .contains("cannot write the reports");
    assertThat(launch(Map.of(), "\"$@\" > /dev/full", arguments("run")).await().exitCode())
        .isEqualTo(74);
    assertThat(launch(Map.of(), "\"$@\" > /dev/full", "solve", file).await().exitCode())
        .isEqualTo(74);
    assertThat(names(output().resolve("runs"))).isEqualTo(runs);
    assertThat(results("status")).hasSize(5000);
  }

  @Test
  void javaOptionsAreReadAsJavaReadsThem() throws Exception {
    Path file = write("mutalisk.in", MUTALISK);
    Path options = Files.writeString(scratch.resolve("options"), "-XX:+UseParallelGC\n");
    Map<String, String> environment =
        Map.of("JAVA_TOOL_OPTIONS", "-Dx=\"a b\" -Dy='c d'", "JDK_JAVA_OPTIONS", "@" + options);

    assertThat(launch(environment, "\"$@\"", "solve", file).await())
        .isEqualTo(new Finished(0, "2\n", ""));
  }

  @Test
  void archivesAreUnpackedWhereTmpdirSays() throws Exception {
    write("mutalisk.in", MUTALISK);
    Path archive = scratch.resolve("set.tar.gz");
    Launched.start(input(), Map.of(), "tar", "-czf", archive, "mutalisk.in").await();
    Path temporary = Files.createDirectory(scratch.resolve("my tmp"));
    Files.setLastModifiedTime(temporary, FileTime.fromMillis(0));

    Finished run =
        launch(Map.of("TMPDIR", temporary.toString()), "\"$@\"", "run", archive, "-o", output())
            .await();

    assertThat(run.exitCode()).isZero();
    assertThat(Files.getLastModifiedTime(temporary).toMillis()).isPositive();
    assertThat(temporary).isEmptyDirectory();
  }

  @Test
  void theStatisticsOfMillionsOfCasesFitASmallHeap() throws Exception {
    for (int file = 0; file < 10; file++) {
      write("atoms" + file + ".in", "300000\n" + "1\n0 0 0 1\n".repeat(300_000));
    }

    assertThat(
            launch(
                    Map.of("NIGHTSOLVE_JAVA_OPTS", "-Xmx128m"),
                    "\"$@\"",
                    arguments("run", "-q", "--reports", "html"))
                .await())
        .isEqualTo(new Finished(0, "", ""));
    assertThat(cells(latest("summary.csv"), "problem", "solved")).contains("all 3000000");
  }

  @Test
  void largeFilesTakeTurnsInASmallHeapAndOneThatCannotFitIsARow() throws Exception {
    Finished.nightsolve("generate", "atoms", "-o", input(), "--size", "200000", "--count", "8");
    write("cases-atoms.in", "300000\n" + "1\n0 0 0 1\n".repeat(300_000));
    write("huge-towers.in", "9000000 1 1 0 0\n" + "1 1\n".repeat(9_000_000));

    launch(Map.of("NIGHTSOLVE_JAVA_OPTS", "-Xmx128m"), "\"$@\"", arguments("run", "--threads", "8"))
        .await();

    assertThat(cells(latest("summary.csv"), "problem", "pass", "solved", "invalid"))
        .containsExactly("towers 0 0 1", "atoms 8 300000 0", "all 8 300000 1");
    assertThat(results("code", "message"))
        .last()
        .asString()
        .startsWith("too-large")
        .contains("NIGHTSOLVE_JAVA_OPTS=-Xmx");
  }

  @Test
  void aLimitOnAddressSpaceDoesNotStopIt() throws Exception {
    Path file = write("mutalisk.in", MUTALISK);

    assertThat(
            launch(Map.of(), "ulimit -v 2000000; \"$@\"", "run", file, "-q", "-o", output())
                .await())
        .isEqualTo(new Finished(0, "", ""));
  }
}
