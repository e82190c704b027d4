package org.nightsolve.internal.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.nightsolve.internal.base.Folders;

/** What an operator's mailbox gets, night after night, from the recommended crontab line. */
class FortnightTest extends Workspace {
  private static final Finished SILENCE = new Finished(0, "", "");
  private static final String GRAPHS = "owner = \"graphs course\"\n";

  @Test
  void eachNightSaysWhatIsNeededOrNothing() throws IOException {
    createCourses();
    assertThat(night()).as("1: all is well").isEqualTo(SILENCE);

    write("graphs/mutalisk1.ans", "5");
    assertThat(mail(night(), 3))
        .as("2: a break")
        .containsExactly(
            "New tonight: 1",
            "  graphs course (graphs/): 1",
            "    graphs/mutalisk1.in: nightsolve's answer is 1, but the answer file has 5",
            "What to do",
            "  mismatch: ...",
            "1 of 6 cases failed",
            "Since the previous run: 1 regressed.");
    String broke = latestId();
    assertThat(night()).as("3: it is still broken").isEqualTo(SILENCE);

    Files.move(input().resolve("graphs"), input().resolve("week1-graphs"));
    assertThat(night()).as("4: a rename").isEqualTo(SILENCE);
    assertThat(results("path", "failing_since", "owner"))
        .contains("week1-graphs/mutalisk1.in " + broke + " graphs course");
    assertThat(night("--exclude", "mutalisk3.in")).as("5: a new filter").isEqualTo(SILENCE);

    write("week1-graphs/mutalisk1.in", "1\nx\n");
    assertThat(mail(night(), 4))
        .as("6: it fails in another way")
        .anyMatch(line -> line.contains("mutalisk1.in:2:1: fails in a new way: "));
    assertThat(results("failing_since")).as("its first run is pruned by now").contains(broke);

    createTest("week1-graphs", 1);
    assertThat(night()).as("7: a mend").isEqualTo(SILENCE);
    anAcceptedFailureExpires();
    filesAreLost();
  }

  private void anAcceptedFailureExpires() throws IOException {
    write("week1-graphs/mutalisk2.ans", "7");
    acceptUntil(LocalDate.now(ZoneId.systemDefault()).plusDays(1));
    assertThat(night()).as("8: an accepted failure").isEqualTo(SILENCE);
    assertThat(results("status", "known")).contains("mismatch being corrected");

    acceptUntil(LocalDate.now(ZoneId.systemDefault()).minusDays(1));
    assertThat(mail(night(), 3))
        .as("9: its day has passed")
        .anyMatch(line -> line.contains("mutalisk2.in: no longer accepted: "));
    assertThat(night()).as("10: that is said once").isEqualTo(SILENCE);
  }

  private void filesAreLost() throws IOException {
    Folders.delete(input().resolve("trees"));
    assertThat(mail(night(), 6))
        .as("11: a lost folder")
        .containsExactly(
            "Lost: 3",
            "  trees course (trees/): 3",
            "    trees/: the folder is gone, with 3 files",
            "What to do",
            "  lost: ...",
            "Still failing: 1, the oldest since " + LocalDate.now(ZoneId.systemDefault()),
            "1 of 3 cases failed; 3 files lost",
            "Since the previous run: 3 removed.",
            "The known failure \"mutalisk2.in\" in week1-graphs/testset.toml expired on "
                + LocalDate.now(ZoneId.systemDefault()).minusDays(1)
                + ".");

    // 12: a kill leaves a half-written run, and 13 is compared with 11.
    Files.writeString(
        Files.createDirectories(output().resolve(".staging/20990101T000000Z"))
            .resolve("results.json"),
        "{\"format\":1,");
    assertThat(night()).as("13: after a kill").isEqualTo(SILENCE);

    Files.delete(input().resolve("week1-graphs/mutalisk3.ans"));
    assertThat(mail(night(), 6))
        .as("14: a lost answer file")
        .contains("    week1-graphs/mutalisk3.in: its answer file is gone");
  }

  @Test
  void aCopyOfAFailingFileIsNewAndAMoveThatDropsItsAnswerIsALoss() throws IOException {
    write("m/mutalisk1.in", MUTALISK);
    write("m/mutalisk1.ans", "9");
    night();
    for (String copy : List.of("a", "z")) {
      Folders.copy(input().resolve("m"), input().resolve(copy));
      assertThat(mail(night(), 3)).contains("New tonight: 1");
    }

    Files.move(input().resolve("m/mutalisk1.in"), input().resolve("m/mutalisk2.in"));
    Files.delete(input().resolve("m/mutalisk1.ans"));
    assertThat(mail(night(), 6))
        .contains("  m/mutalisk1.in: it moved, and its answer file is gone");
  }

  @Test
  void ofIdenticalTestsTheLostOneIsToldFromTheOneThatMoved() throws IOException {
    for (String course : List.of("a", "b", "c")) {
      write(course + "/testset.toml", "owner = \"" + course + "\"\n");
      createTest(course, 1);
    }
    night();
    Folders.delete(input().resolve("a"));
    Files.move(input().resolve("b"), input().resolve("renamed"));
    Folders.delete(input().resolve("c"));

    assertThat(mail(night(), 6))
        .filteredOn(line -> line.endsWith("gone"))
        .containsExactly("    a/mutalisk1.in: it is gone", "    c/mutalisk1.in: it is gone");
  }

  @Test
  void anInputThatIsDroppedIsLostOnlyIfItsFilesAreGone() throws IOException {
    createCourses();
    createTest("sorting", 4);
    Path graphs = input().resolve("graphs");
    Path sorting = input().resolve("sorting");
    over(graphs, sorting, input().resolve("trees"));

    assertThat(over(graphs, sorting)).isEqualTo(SILENCE);
    Folders.delete(sorting);
    assertThat(mail(over(graphs), 6)).contains("Lost: 1", "  sorting/mutalisk4.in: it is gone");
  }

  @Test
  void aDamagedArchiveIsOneFailureAndItsMendingIsSilent() throws IOException {
    byte[] whole = Classroom.zip(UTF_8, Map.of("mutalisk1.in", MUTALISK, "mutalisk2.in", "1\n5\n"));
    Path archive = write("set.zip", "");
    Files.write(archive, whole);
    night("--archives");

    Files.write(archive, Arrays.copyOf(whole, whole.length / 2));
    assertThat(mail(night("--archives"), 4)).contains("New tonight: 1");
    Files.write(archive, whole);
    assertThat(night("--archives")).isEqualTo(SILENCE);
  }

  @Test
  void anAddedInputHidesNoLossAndADroppedArchiveIsNone() throws IOException {
    createCourses();
    Path archive =
        Files.write(
            input().resolve("set.zip"), Classroom.zip(UTF_8, Map.of("mutalisk.in", MUTALISK)));
    over(input().resolve("graphs"));
    Files.delete(input().resolve("graphs/mutalisk1.ans"));

    assertThat(mail(over(input().resolve("graphs"), archive), 6)).contains("Lost: 1");
    assertThat(over(input().resolve("graphs"))).isEqualTo(SILENCE);
  }

  @Test
  void underFailOnNewAMovedFailureIsNewAndIsNamed() throws IOException {
    write("a/mutalisk.in", "");
    night();
    Files.move(input().resolve("a"), input().resolve("b"));

    assertThat(mail(night("--fail-on", "new"), 4)).anyMatch(line -> line.contains("b/mutalisk.in"));
  }

  @Test
  void aKnownFailureFailsNothingAndIsPointedOutOnceMended() throws IOException {
    createTest("week1-graphs", 2);
    acceptUntil(LocalDate.of(2999, 1, 1));
    write("week1-graphs/mutalisk2.ans", "7");
    Finished accepted = run();
    assertThat(accepted.exitCode()).isZero();
    assertThat(accepted.out()).contains("Known failures: 1", "being corrected (until 2999-01-01)");

    createTest("week1-graphs", 2);
    assertThat(run().out())
        .contains("\"mutalisk2.in\" no longer fails; remove it from week1-graphs/testset.toml");
  }

  @Test
  void manyOwnersMakeAShortMailAndAFolderTable() throws IOException {
    for (int folder = 0; folder < 200; folder++) {
      write("f" + folder + "/testset.toml", "owner = \"owner " + folder % 30 + "\"\n");
      write("f" + folder + "/deep/mutalisk.in", "");
    }
    write("loose/a/mutalisk.in", MUTALISK);
    write("mutalisk.in", MUTALISK);

    assertThat(mail(night(), 4))
        .hasSizeLessThan(70)
        .contains("Failing: 200", "  owner 29 (f29/deep/, f59/deep/, f89/deep/, ...): 6, such as");
    assertThat(cells(latest("folders.csv"), "folder", "owner", "files", "solved", "invalid"))
        .hasSize(202)
        .startsWith(". - 1 1 0", "f0 owner 0 1 0 1")
        .endsWith("f199 owner 19 1 0 1", "loose - 1 1 0");
  }

  private void createCourses() throws IOException {
    write("graphs/testset.toml", GRAPHS);
    write("trees/testset.toml", "owner = \"trees course\"\n");
    for (int number = 1; number <= 3; number++) {
      createTest("graphs", number);
      write("trees/mutalisk" + number + ".in", "1\n" + (9 * number - 1) + "\n");
      write("trees/mutalisk" + number + ".ans", number + "\n");
    }
  }

  private void createTest(String folder, int number) throws IOException {
    write(folder + "/mutalisk" + number + ".in", "1\n" + 9 * number + "\n");
    write(folder + "/mutalisk" + number + ".ans", number + "\n");
  }

  private void acceptUntil(LocalDate day) throws IOException {
    write(
        "week1-graphs/testset.toml",
        GRAPHS
            + "[[known]]\npath = \"mutalisk2.in\"\nnote = \"being corrected\"\nuntil = "
            + day
            + "\n");
  }

  private Finished night(String... more) {
    return run(
        Stream.concat(
                Stream.of(
                    "--quiet",
                    "--fail-on",
                    "changed",
                    "--job",
                    "nightly",
                    "--keep",
                    "2",
                    "--reports",
                    "html"),
                Stream.of(more))
            .toArray());
  }

  private Finished over(Path... inputs) {
    return Finished.nightsolve(
        Stream.concat(
                Stream.of("run", "-o", output(), "-q", "--fail-on", "changed", "--job", "nightly"),
                Stream.of(inputs))
            .toArray());
  }

  private String latestId() throws IOException {
    return latest("").toRealPath().getFileName().toString();
  }

  /** The lines of a mail, without the time, the advice's words and the reports' path. */
  private static List<String> mail(Finished night, int exitCode) {
    assertThat(night.exitCode()).as(night.out()).isEqualTo(exitCode);
    assertThat(night.err()).isEmpty();
    assertThat(night.out().lines()).last().asString().startsWith("Reports: ");
    return night
        .out()
        .lines()
        .filter(line -> !line.isEmpty() && !line.startsWith("Reports: "))
        .map(
            line ->
                line.replaceFirst(" \\(\\d[^)]* m?s\\)$", "")
                    .replaceFirst("^(  (mismatch|lost): ).*", "$1..."))
        .toList();
  }
}
