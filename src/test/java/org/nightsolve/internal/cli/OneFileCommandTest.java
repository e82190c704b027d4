package org.nightsolve.internal.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.nightsolve.internal.cli.Finished.nightsolve;
import static org.nightsolve.internal.cli.Finished.withInput;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class OneFileCommandTest extends Workspace {
  @Test
  void solvePrintsOnlyWhatTheJudgeExpects() throws IOException {
    assertThat(withInput(TWO_CASES, "solve")).isEqualTo(new Finished(0, "#1 3\n#2 0\n", ""));
    assertThat(nightsolve("solve", write("1.in", TOWERS))).isEqualTo(new Finished(0, "15.0\n", ""));
  }

  @Test
  void warningsGoToStandardErrorOrRefuse() {
    assertThat(withInput("1\n61\n", "solve"))
        .isEqualTo(
            new Finished(
                0,
                "7\n",
                "<stdin>:2:1: warning: an SCV's hp is 61, where the contest allows 1 to 60"
                    + " [beyond-judge-limits]\n"));
    assertThat(withInput("1\n61\n", "solve", "--strict"))
        .extracting(Finished::exitCode, Finished::out)
        .containsExactly(4, "");
  }

  @ParameterizedTest
  @ValueSource(strings = {"solve", "explain"})
  void aRefusalShowsTheLineWithACaret(String command) {
    Finished refused = withInput("3\n12\t1O 4\n", command, "-");

    assertThat(refused.exitCode()).isEqualTo(4);
    assertThat(refused.out()).isEmpty();
    assertThat(refused.err())
        .startsWith("<stdin>:2:4: expected an SCV's hp")
        .endsWith("[syntax]\n  12 1O 4\n     ^\n");
    assertThat(nightsolve(command, scratch.resolve("absent.in")).exitCode()).isEqualTo(66);
  }

  @Test
  void explainGivesWordsJsonAndAPicture() throws IOException {
    Path file = write("1.in", TWO_CASES);
    Path picture = scratch.resolve("1.svg");

    JsonNode evidence =
        new ObjectMapper().readTree(nightsolve("explain", file, "--json", "--svg", picture).out());

    assertThat(evidence.toString())
        .isEqualTo(
            "{\"problem\":\"atoms\",\"case\":1,\"answer\":3,\"collisions\":[{\"time\":1,\"x\":1,\"y\":0,\"atoms\":[1,2],\"energy\":3}]}");
    assertThat(picture).content().startsWith("<svg");
    assertThat(nightsolve("explain", file, "--case", "2").out())
        .isNotBlank()
        .isNotEqualTo(nightsolve("explain", file).out());
    assertThat(nightsolve("explain", file, "--case", "3").exitCode()).isEqualTo(64);
    assertThat(nightsolve("explain", file, "--svg", file).exitCode()).isEqualTo(64);
  }

  @Test
  void helpIsNoErrorButAMissingCommandIs() {
    assertThat(nightsolve("--help").out())
        .contains("run", "solve", "explain", "diff", "generate", "judge", "hunt");
    assertThat(nightsolve("hunt", "--help").exitCode()).isZero();
    assertThat(nightsolve().exitCode()).isEqualTo(64);
    assertThat(nightsolve("solver").exitCode()).isEqualTo(64);
  }

  @Test
  void solveReadsAGzippedTestAsRunDoes() throws IOException {
    Path packed = scratch.resolve("mutalisk.in.gz");
    try (OutputStream out = new GZIPOutputStream(Files.newOutputStream(packed))) {
      out.write("1\n10\n".getBytes(UTF_8));
    }

    assertThat(nightsolve("solve", packed).out()).isEqualTo("2\n");
  }
}
