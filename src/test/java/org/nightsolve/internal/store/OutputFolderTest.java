package org.nightsolve.internal.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.nightsolve.internal.base.CommandException;

/** Makes each step of publishing fail in turn, with and without links on the file system. */
class OutputFolderTest {
  @TempDir Path root;

  /** Fails one rename, counted from 1. */
  private static final class FaultyDisk implements Disk {
    final boolean links;
    int renamesLeft;

    FaultyDisk(boolean links, int failingRename) {
      this.links = links;
      this.renamesLeft = failingRename;
    }

    @Override
    public void rename(Path from, Path to) throws IOException {
      if (--renamesLeft == 0) {
        throw new IOException("planted");
      }
      Disk.super.rename(from, to);
    }

    @Override
    public void link(Path link, Path target) throws IOException {
      if (!links) {
        throw new UnsupportedOperationException();
      }
      Disk.super.link(link, target);
    }
  }

  @ParameterizedTest
  @CsvSource({"true, 1", "true, 2", "false, 1", "false, 2", "false, 3"})
  void aFailureBeforeTheSwapLeavesThePreviousRun(boolean links, int failingRename)
      throws IOException {
    String first = night("first", new FaultyDisk(links, 0));

    assertThatThrownBy(() -> night("second", new FaultyDisk(links, failingRename)))
        .hasMessage("planted");
    assertThat(root.resolve("latest/results.json")).hasContent("first");
    assertThat(keptIds()).containsExactly(first);
  }

  @ParameterizedTest
  @CsvSource({"true, 3", "true, 4", "false, 4", "false, 5"})
  void aFailureAfterTheSwapLeavesTheNewRunInTheLead(boolean links, int failingRename)
      throws IOException {
    String first = night("first", new FaultyDisk(links, 0));

    assertThatThrownBy(() -> night("second", new FaultyDisk(links, failingRename)))
        .hasMessage("planted");
    assertThat(root.resolve("latest/feedback/a.txt")).hasContent("second");
    assertThat(keptIds().get(0)).isNotEqualTo(first);
    assertThat(root.resolve("runs").resolve(keptIds().get(0)).resolve("results.json"))
        .hasContent("second");
  }

  @Test
  void aRunThatCannotBePrunedHoldsUpNoOther() throws IOException {
    List<String> ids = new ArrayList<>();
    for (int night = 0; night < 3; night++) {
      try (OutputFolder folder = OutputFolder.open(root, Instant.EPOCH)) {
        Files.writeString(folder.stage().resolve("results.json"), "");
        folder.publish(info(folder));
        folder.writeJournal();
        ids.add(folder.runId());
      }
    }
    List<String> stuck = new ArrayList<>();

    try (OutputFolder folder = OutputFolder.open(root, Instant.EPOCH, new FaultyDisk(true, 1))) {
      assertThat(folder.prune(info(folder), 1, null, (id, failure) -> stuck.add(id)))
          .containsExactly(ids.get(1));
    }
    assertThat(stuck).containsExactly(ids.get(0));
  }

  @Test
  void aClosedFolderPublishesNothing() throws IOException {
    OutputFolder folder = OutputFolder.open(root, Instant.EPOCH);
    folder.stage();
    folder.close();

    assertThatThrownBy(() -> folder.publish(info(folder))).isInstanceOf(CommandException.class);
    assertThat(root.toFile().list()).containsExactlyInAnyOrder(".lock", "runs");
  }

  private String night(String text, Disk disk) throws IOException {
    try (OutputFolder folder = OutputFolder.open(root, Instant.EPOCH, disk)) {
      Path staged = folder.stage();
      Files.writeString(staged.resolve("results.json"), text);
      Files.writeString(
          staged.resolve("summary.json"),
          "{\"format\":1,\"run\":{\"id\":\"" + folder.runId() + "\"},\"summary\":[]}");
      Files.writeString(Files.createDirectory(staged.resolve("feedback")).resolve("a.txt"), text);
      folder.publish(info(folder));
      List<IOException> failures = new ArrayList<>();
      folder.prune(info(folder), 1, null, (id, failure) -> failures.add(failure));
      folder.writeJournal();
      if (!failures.isEmpty()) {
        throw failures.get(0);
      }
      return folder.runId();
    }
  }

  private List<String> keptIds() throws IOException {
    try (OutputFolder folder = OutputFolder.open(root, Instant.EPOCH)) {
      return folder.keptRuns().stream().map(KeptRun::id).toList();
    }
  }

  static RunInfo info(OutputFolder folder) {
    JobInfo job =
        new JobInfo(
            "run", List.of(), Path.of("/"), List.of(), new Vocabulary("", "", "", "", Map.of()));
    return new RunInfo(folder.runId(), Instant.EPOCH, "1", "17", null, job, Map.of());
  }
}
