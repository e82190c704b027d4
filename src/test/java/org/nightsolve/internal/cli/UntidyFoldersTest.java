package org.nightsolve.internal.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What real folders and command lines hold. */
class UntidyFoldersTest extends Workspace {
  private static final String POINTER =
      "version https://git-lfs.github.com/spec/v1\noid sha256:0\nsize 9\n";

  @Test
  void whatSystemsLeaveBehindIsSkipped() throws IOException {
    ofMutalisk();
    write("in/1.in", MUTALISK);
    write("out/1.out", "2");
    for (String name :
        List.of(
            "1.in:Zone.Identifier",
            "1.out\uF03AZone.Identifier",
            "desktop.ini",
            "Thumbs.db",
            "1.txt~",
            "#1.txt#",
            "~$1.txt",
            "@eaDir/1.txt")) {
      write("in/" + name, "x");
      write("out/" + name, "x");
    }

    run();

    assertThat(results("path", "status")).containsExactly("in/1.in pass");
  }

  @ParameterizedTest
  @CsvSource({
    "Testset.toml, owner = 'a', must be exactly testset.toml",
    "1.ans, # 1 2, is a comment",
    "1.ans, POINTER, Git LFS",
    "1.in, POINTER, Git LFS"
  })
  void aFileThatIsNotWhatItSeemsGetsTheCause(String name, String text, String cause)
      throws IOException {
    write("mutalisk/1.in", MUTALISK);
    write("mutalisk/" + name, text.replace("POINTER", POINTER));

    Finished run = run();

    assertThat(run.exitCode()).isEqualTo(4);
    assertThat(run.out()).contains(cause);
  }

  @Test
  void aLoneDownloadedCopyIsTheAnswerFile() throws IOException {
    ofMutalisk();
    write("a/sample_input.txt", MUTALISK);
    write("a/sample_output (5).txt", "2");
    write("b/input.txt", MUTALISK);
    write("b/input (1).txt", MUTALISK);
    write("b/output (1).txt", "2");

    run();

    assertThat(results("path", "status"))
        .containsExactly("a/sample_input.txt pass", "b/input (1).txt pass", "b/input.txt solved");
  }

  @Test
  void aTestInAnArchiveIsExplainedByItsReportedPath() throws IOException {
    Path zip =
        Files.write(
            scratch.resolve("set.zip"),
            Classroom.zip(StandardCharsets.UTF_8, Map.of("mutalisk/3.in", MUTALISK)));

    assertThat(Finished.nightsolve("explain", zip.resolve("mutalisk/3.in")).exitCode()).isZero();
    assertThat(Finished.nightsolve("solve", zip.resolve("absent.in")).exitCode()).isEqualTo(66);
  }

  @Test
  void aJobsNameIsText() throws IOException {
    write("mutalisk.in", MUTALISK);

    assertThat(run("--job", "-q night").exitCode()).isZero();
    assertThat(latest("summary.json")).content().contains("\"job\":\"-q night\"");
    assertThat(run("--job", "-q").exitCode()).isEqualTo(64);
    assertThat(
            run("--config", Files.writeString(scratch.resolve("own.toml"), "job = 1.10"))
                .exitCode())
        .isEqualTo(64);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "audit --strict",
        "judge --program=true --require-answers",
        "run --time-limit=1",
        "run --shard=1/2"
      })
  void anOptionThatWouldDoNothingIsRefused(String line) throws IOException {
    write("mutalisk.in", MUTALISK);
    String[] words = line.split(" ");

    Finished refused = Finished.nightsolve(arguments(words[0], Stream.of(words).skip(1).toArray()));

    assertThat(refused.exitCode()).isEqualTo(64);
    assertThat(refused.err()).contains(words[words.length - 1].split("=")[0]);
  }
}
