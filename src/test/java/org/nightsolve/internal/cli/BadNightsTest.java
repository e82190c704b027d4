package org.nightsolve.internal.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.nightsolve.internal.cli.Finished.nightsolve;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.nightsolve.internal.base.Folders;

/** Nights on which something happens to the output folder. None may pass in silence. */
class BadNightsTest extends Workspace {
  @ParameterizedTest
  @CsvSource({
    "runs/ID",
    "runs/ID latest",
    "runs/ID .journal",
    "runs/ID/results.json",
    "runs/ID/results.json runs/ID/summary.json"
  })
  void aDeletedRunHidesNoRegression(String deleted) throws IOException {
    write("mutalisk.in", MUTALISK);
    for (String answer : List.of("3", "2")) {
      write("mutalisk.ans", answer);
      run("--fail-on", "new");
    }
    String middle = latest("").toRealPath().getFileName().toString();
    for (String path : deleted.split(" ")) {
      Folders.delete(output().resolve(path.replace("ID", middle)));
    }
    write("mutalisk.ans", "3");

    Finished third = run("--fail-on", "new", "-q");
    assertThat(third.exitCode()).isEqualTo(3);
    assertThat(third.err()).contains(middle, "deleted");
    assertThat(run("--fail-on", "new", "-q")).isEqualTo(new Finished(0, "", ""));
  }

  @Test
  void aRunDatedInTheFutureIsPrunedInItsTurn() throws IOException {
    write("mutalisk.in", MUTALISK);
    run();
    String id = latest("").toRealPath().getFileName().toString();
    Files.move(output().resolve("runs/" + id), output().resolve("runs/20990101T000000Z"));
    Files.delete(latest(""));
    Files.createSymbolicLink(latest(""), Path.of("runs/20990101T000000Z"));
    Path journal = output().resolve(".journal");
    Files.writeString(journal, Files.readString(journal).replace(id, "20990101T000000Z"));

    run("--keep", "2");
    run("--keep", "2");
    assertThat(names(output().resolve("runs"))).hasSize(2).doesNotContain("20990101T000000Z");
    assertThat(results("change")).containsExactly("same");
  }

  @Test
  void aLowerKeepMakesRoomBeforeAnythingIsWritten() throws IOException {
    write("mutalisk.in", MUTALISK);
    IntStream.range(0, 3).forEach(night -> run("--reports", "none"));
    String last = latest("").toRealPath().getFileName().toString();

    assertThat(run("--keep", "1", "--exclude", "*.in").exitCode()).isEqualTo(66);
    assertThat(names(output().resolve("runs"))).containsExactly(last);
  }

  @Test
  void aLogThatCannotBeOpenedIsToldOfEvenWhenQuiet() throws IOException {
    write("mutalisk.in", MUTALISK);
    Files.createDirectories(output().resolve("logs/nightsolve.log"));

    Finished quiet = run("-q");
    assertThat(quiet.exitCode()).isZero();
    assertThat(quiet.err()).contains("the log in", "cannot be written");
  }

  @Test
  void theLogRollsInItsOwnFolderWhateverThatIsCalled() throws IOException {
    write("mutalisk.in", MUTALISK);
    Path odd = scratch.resolve("a${date:yyyy}%d");
    Files.writeString(
        Files.createDirectories(odd.resolve("logs")).resolve("nightsolve.log"),
        "x".repeat(2 << 20));

    assertThat(nightsolve("run", input(), "-o", odd, "-q")).isEqualTo(new Finished(0, "", ""));
    assertThat(names(odd.resolve("logs"))).containsExactly("nightsolve.1.log", "nightsolve.log");
    assertThat(names(scratch)).containsExactly("a${date:yyyy}%d", "set");
  }

  @Test
  void aFolderWhoseNameJavaCouldNotReadIsRefused() throws IOException {
    write("mutalisk.in", MUTALISK);

    assertThat(run("-o", scratch.resolve("\uFFFD/out")).err()).contains("not UTF-8");
    assertThat(names(scratch)).containsExactly("set");
  }

  @Test
  void aCommentInAnAnswerFileIsNotTheToolsDoing() throws IOException {
    write("mutalisk.in", MUTALISK);
    write("mutalisk.ans", "2");
    run("--strict");
    write("mutalisk.ans", "2 // checked");
    run("--strict");
    assertThat(cells(latest("changes.csv"), "change", "cause"))
        .containsExactly("regressed expected");

    run();
    assertThat(cells(latest("changes.csv"), "change", "cause")).containsExactly("fixed tool");
  }

  @Test
  void aNameThatASpreadsheetCouldSplitIsQuoted() throws IOException {
    ofMutalisk();
    write("a;=1+1;b.in", MUTALISK);
    run();
    assertThat(Files.readString(latest("results.csv"))).contains("\n\"a;=1+1;b.in\",");
  }

  @Test
  void aFolderOfRelease1IsComparedWithShownAndPruned() throws IOException {
    Path fixture = Path.of("src/test/resources/format-1");
    Folders.copy(fixture.resolve("input"), input());
    addEvidence();
    Path old = Files.createDirectories(output().resolve("runs")).resolve("20261225T074709Z");
    Folders.copy(fixture.resolve("run"), old);
    Files.createSymbolicLink(latest(""), output().relativize(old));
    for (Path json : List.of(old.resolve("results.json"), old.resolve("summary.json"))) {
      Files.writeString(
          json,
          Files.readString(json).replace("/srv/nightsolve/input", input().toRealPath().toString()));
    }

    assertThat(run("-q", "--fail-on", "changed", "--job", "named-tonight"))
        .isEqualTo(new Finished(0, "", ""));
    assertThat(results("change", "failing_since"))
        .containsOnly("new -", "same -", "same 20261225T074709Z");
    assertThat(cells(output().resolve("history/nights.csv"), "run", "cases", "pass"))
        .anyMatch(night -> night.startsWith(old.getFileName() + " 8 "));
    run("--keep", "1");
    assertThat(old).doesNotExist();
  }
}
