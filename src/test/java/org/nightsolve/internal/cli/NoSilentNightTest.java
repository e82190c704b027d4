package org.nightsolve.internal.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each piece of news is printed once, even under --quiet, and nothing that was kept is lost. */
class NoSilentNightTest extends Workspace {
  private static final Finished SILENCE = new Finished(0, "", "");

  @BeforeEach
  void twoFolders() throws IOException {
    for (int n = 1; n <= 3; n++) {
      write("a/mutalisk" + n + ".in", "1\n" + n + "\n");
      write("b/mutalisk" + n + ".in", "1\n1" + n + "\n");
    }
    assertThat(night()).isEqualTo(SILENCE);
  }

  private Finished night(Object... more) {
    return run(
        Stream.concat(Stream.of("-q", "--job", "nightly", "--reports", "junit"), Stream.of(more))
            .toArray());
  }

  private void assertToldOnce(String news, Object... options) {
    assertThat(night(options).out()).contains(news);
    assertThat(night(options)).isEqualTo(SILENCE);
  }

  @Test
  void aLossIsToldWhateverSetsTheExitCode() throws IOException {
    Files.delete(input().resolve("a/mutalisk1.in"));
    assertToldOnce("a/mutalisk1.in: it is gone");
  }

  @Test
  void aLossIsToldOnTheNightOfANewFilter() throws IOException {
    Files.delete(input().resolve("a/mutalisk1.in"));
    assertToldOnce("a/mutalisk1.in: it is gone", "--exclude", "b");
  }

  @Test
  void aRunByHandOnAPartHidesNoLaterLoss() throws IOException {
    night("--include", "a");
    Files.delete(input().resolve("b/mutalisk1.in"));
    assertToldOnce("b/mutalisk1.in: it is gone");
  }

  @Test
  void aLossIsAFailingCaseInJunit() throws IOException {
    Files.delete(input().resolve("a/mutalisk1.in"));

    assertThat(night("--fail-on", "changed").exitCode()).isEqualTo(6);
    assertThat(latest("junit.xml"))
        .content()
        .contains("failures=\"1\"", "a/mutalisk1.in: it is gone");
  }

  @Test
  void aFolderThatIsEmptyForANightKeepsItsFailuresDates() throws IOException {
    write("a/mutalisk1.ans", "9");
    night();
    String since = results("failing_since").get(0);
    Files.move(input().resolve("a"), scratch.resolve("away"));
    night();
    Files.move(scratch.resolve("away"), input().resolve("a"));

    assertThat(night("--fail-on", "changed")).isEqualTo(SILENCE);
    assertThat(results("failing_since").get(0)).isEqualTo(since);
  }

  @ParameterizedTest
  @CsvSource({
    "new/1.input new/1.result, new",
    "more.zip, more.zip",
    "more.tar.xz, more.tar.xz",
    "more.7z, more.7z"
  })
  void whatLooksLikeTestsAndIsNotCheckedIsNamed(String files, String row) throws IOException {
    for (String file : files.split(" ")) {
      write(file, "1\n");
    }

    assertToldOnce(row);
    assertThat(cells(latest("unchecked.csv"), "path")).containsExactly(row);
  }

  @Test
  void aSettingsFileThatIsGoneIsNamed() throws IOException {
    Path file = write("a/testset.toml", "owner = 'ann'");
    night();
    Files.delete(file);
    assertToldOnce("a/testset.toml: it is gone");
  }

  @Test
  void testsThatBecameCopiesAreNamed() throws IOException {
    write("a/mutalisk2.in", "1\n1\n");
    assertToldOnce("most of its tests have become copies of one");
  }

  @Test
  void aPreviewTellsTheNewsAndLeavesItForTheNight() throws IOException {
    Files.delete(input().resolve("a/mutalisk1.in"));
    List<String> runs = names(output().resolve("runs"));
    String log = log();

    assertThat(night("--preview", "--write-answers").out())
        .contains("it is gone", "nothing was written");

    assertThat(names(output().resolve("runs"))).isEqualTo(runs);
    assertThat(log()).isEqualTo(log);
    assertThat(names(input().resolve("a"))).hasSize(2);
    assertToldOnce("it is gone");
  }

  @Test
  void oneJobPrunesNeitherAnothersRunsNorASavedFile() throws IOException {
    Path nightly = latest("").toRealPath();
    run("--keep", 1);
    Path saved = Files.writeString(latest("").toRealPath().resolve("marks by hand.csv"), "mine");
    run("--keep", 1);
    run("--keep", 1);

    assertThat(nightly.resolve("results.json")).exists();
    assertThat(names(saved.getParent())).containsExactly("marks by hand.csv");
    assertThat(night()).isEqualTo(SILENCE);
  }

  @Test
  void manyUnnamedJobsAreWarnedOf() throws IOException {
    Finished.nightsolve("run", input().resolve("a"), "-o", output(), "--keep", 1);

    assertThat(run("--keep", 1, "-q").err()).contains("--job");
  }

  @Test
  void whatAKilledWriterLeftIsCleared() throws IOException {
    Path left = write("a/.nightsolve-999999999-1", "half");

    run("--write-answers");

    assertThat(left).doesNotExist();
  }

  @Test
  void aCopyOfAnExcludedFailureIsNewAndNoMove() throws IOException {
    write("a/mutalisk7.in", "1\nx\n");
    night();
    write("b/mutalisk8.in", "1\nx\n");

    Finished night = night("--exclude", "mutalisk7.in", "--fail-on", "changed");

    assertThat(night.exitCode()).isEqualTo(4);
    assertThat(cells(latest("changes.csv"), "moved_from", "moved_to")).containsOnly("- -");
  }

  @Test
  void aKnownTableIsStillNeededForAnExcludedFailure() throws IOException {
    write("a/mutalisk7.in", "1\nx\n");
    write("testset.toml", "[[known]]\npath = 'a/*'\nnote = 'later'");
    run();

    assertThat(run("--exclude", "mutalisk7.in").out()).doesNotContain("no longer fails");
    write("a/mutalisk7.in", "1\n7\n");
    assertThat(run().out()).contains("no longer fails");
  }

  @Test
  void anInputThatIsOverwrittenWhileExcludedIsToldAsChanged() throws IOException {
    write("a/mutalisk1.ans", "1");
    night();
    night("--exclude", "a");
    write("a/mutalisk1.in", "1\n60\n");

    assertThat(night().out()).contains("the input changed, and its answer file did not");
  }

  @Test
  void theDigestForgetsAFailureThatWasFixedAfterItsJobGotAName() throws IOException {
    write("a/mutalisk1.ans", "9");
    run();
    run("--job", "renamed");
    assertThat(Finished.nightsolve("history", "-o", output(), "--since", "7d").out())
        .contains("still failing");
    write("a/mutalisk1.ans", "1");
    run("--job", "renamed");

    assertThat(Finished.nightsolve("history", "-o", output(), "--since", "7d").out())
        .contains("fixed")
        .doesNotContain("still failing");
  }

  @Test
  void aDryRunThatFindsNoTestStillGivesItsReasons() throws IOException {
    Path folder = write("notes/plan.pdf", "%PDF").getParent();

    Finished dry = Finished.nightsolve("run", folder, "--dry-run");

    assertThat(dry.exitCode()).isEqualTo(66);
    assertThat(dry.out()).startsWith("plan.pdf\tskipped");
  }
}
