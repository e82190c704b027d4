package org.nightsolve.internal.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;

/** Folders as people have them: other problems' files, archives, and inputs given amiss. */
class FoldersTest extends Workspace {
  private static final String OTHER_PROBLEM = "3\n5\n8\n10\n";

  @Test
  void eachRowSaysHowItsProblemWasToldAndAFailingGuessSaysSo() throws IOException {
    writeMixedSet();

    Finished finished = run();

    assertThat(results("path", "problem", "problem_by", "status"))
        .containsExactly(
            "1430/1.in towers path solved",
            "a/1.in mutalisk testset solved",
            "b/input_5255.txt mutalisk content mismatch",
            "b/stray.ans unknown - invalid",
            "b/thousands.in mutalisk content invalid",
            "b/words.in unknown content invalid",
            "b/x1.in towers content solved",
            "b/x2.in atoms content solved",
            "b/x2.in atoms content solved");
    assertThat(results("message").stream().filter(message -> message.contains("guess"))).hasSize(3);
    assertThat(finished.out())
        .contains(
            "For 5 files no problem was named",
            "3 of them failed",
            "nothing names their problem: 1 file",
            "testset.toml");
  }

  @Test
  void namedOnlySetsTheRestAsideByFolder() throws IOException {
    writeMixedSet();

    Finished finished = run("--named-only");

    assertThat(finished.exitCode()).isZero();
    assertThat(results("path")).containsExactly("1430/1.in", "a/1.in");
    assertThat(cells(latest("folders.csv"), "folder", "files", "set_aside"))
        .containsExactly("1430 1 1", "a 1 0", "b 0 6", "towers 0 1");
    assertThat(finished.out()).doesNotContain("guess");
  }

  @Test
  void theOptionOverrulesEveryTestsetFile() throws IOException {
    write("testset.toml", "problem = 'other'");
    write("1.in", MUTALISK);

    assertThat(run("-q").exitCode()).isEqualTo(66);
    assertThat(latest("")).doesNotExist();
    run("--problem", "mutalisk");

    assertThat(results("problem_by", "status")).containsExactly("option solved");
  }

  @Test
  void aDryRunTellsTheRuleAndHowTheProblemWasTold() throws IOException {
    writeMixedSet();

    assertThat(run("--dry-run").out().lines())
        .contains(
            "b/input_5255.txt\tmutalisk\tb/output_5255.txt\tpaired-words\tcontent",
            "1430/1.in\ttowers\t-\t-\tpath")
        .anyMatch(line -> line.startsWith("towers/1.in\tset-aside\t"));
  }

  @Test
  void noAnswerIsWrittenOnAPoorGuessOrIntoAnArchive() throws IOException {
    write("input_5255.txt", OTHER_PROBLEM);
    write("input_5256.txt", OTHER_PROBLEM);
    write("12869.in", MUTALISK);
    write("t.in", TOWERS);
    write("u.in", TOWERS);
    zip(input().resolve("set.zip"), Map.of("towers/1.in", TOWERS));

    Finished finished = run("--write-answers", "--archives", "-q");

    assertThat(names(input()))
        .filteredOn(name -> name.endsWith(".ans"))
        .containsExactly("12869.ans", "t.ans", "u.ans");
    assertThat(finished.err())
        .contains(
            "input_5255.txt and 1 more file: mutalisk was only a guess",
            "cannot write into an archive");
  }

  @Test
  void anArchiveIsNamedUntilItIsAskedForAndThenReadsAsItsFolder() throws IOException {
    Map<String, String> files = Map.of("mutalisk/1.in", MUTALISK, "mutalisk/1.ans", "2");
    Files.createDirectories(input());
    zip(input().resolve("set.zip"), files);
    assertThat(run().err()).contains("no test was found", "set.zip", "--archives");
    for (Map.Entry<String, String> file : files.entrySet()) {
      write(file.getKey(), file.getValue());
    }
    write("broken.tgz", "not one");

    assertThat(run().out())
        .contains("2 archives were not opened (broken.tgz, set.zip); --archives");
    run("--archives");

    assertThat(results("path", "status", "code"))
        .containsExactly(
            "broken.tgz invalid bad-archive",
            "mutalisk/1.in pass -",
            "set.zip/mutalisk/1.in pass -");
    assertThat(results("sha256").get(2)).isEqualTo(results("sha256").get(1));
  }

  @Test
  void pairedFoldersGivenApartGetAHint() throws IOException {
    ofMutalisk();
    write("in/1.in", MUTALISK);
    write("out/1.out", "2");

    Finished finished =
        Finished.nightsolve("run", input().resolve("in"), input().resolve("out"), "-o", output());

    assertThat(finished.out()).contains("give " + input() + " as the input");
  }

  @Test
  void anOutputFolderThatWouldHideTestsIsRefused() throws IOException {
    ofMutalisk();
    write("1.in", MUTALISK);
    write("more/set1/1.in", MUTALISK);
    write("own/hunt/counterexample.in", MUTALISK);

    Finished refused = Finished.nightsolve("run", input(), "-o", input().resolve("more"));

    assertThat(refused.exitCode()).isEqualTo(64);
    assertThat(refused.err()).contains("set1/1.in");
    assertThat(names(input().resolve("more"))).containsExactly("set1");
    for (int night = 0; night < 2; night++) {
      assertThat(Finished.nightsolve("run", input(), "-o", input().resolve("own")).exitCode())
          .isZero();
    }
    assertThat(
            Finished.nightsolve("run", input(), "-o", input().resolve("more"), "--exclude", "more")
                .exitCode())
        .isZero();
  }

  @Test
  void judgeSkipsStrayAnswerFiles() throws IOException {
    write("mutalisk/1.in", MUTALISK);
    write("old.out", "1");
    write("libfoo.a", "!<arch>");

    Finished finished = Finished.nightsolve(arguments("judge", "--program", "echo 2"));

    assertThat(finished.exitCode()).isZero();
    assertThat(results("path", "status")).containsExactly("mutalisk/1.in pass");
  }

  private void writeMixedSet() throws IOException {
    write("1430/1.in", TOWERS);
    write("1430/2.in", MUTALISK);
    write("b/x1.in", TOWERS);
    write("b/x2.in", TWO_CASES);
    write("a/testset.toml", "problem = 'mutalisk'");
    write("a/1.in", MUTALISK);
    write("b/input_5255.txt", OTHER_PROBLEM);
    write("b/output_5255.txt", "13");
    write("b/stray.ans", "1");
    write("b/thousands.in", "1\n1\n1,000 0 0 1\n");
    write("b/words.in", "3 3\n1 2\n");
    write("towers/testset.toml", "problem = 'other'");
    write("towers/1.in", OTHER_PROBLEM);
  }

  private static void zip(Path file, Map<String, String> members) throws IOException {
    try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(file))) {
      for (Map.Entry<String, String> member : members.entrySet()) {
        zip.putNextEntry(new ZipEntry(member.getKey()));
        zip.write(member.getValue().getBytes(UTF_8));
      }
    }
  }
}
