package org.nightsolve.internal.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.nightsolve.internal.report.terminal.Terminal;

/** No link brings a private file's text into a report, or lets a command write outside. */
class NoLeakTest extends PackageWorkspace {
  private static final String SECRET = "hunter2";

  private Path linkToSecret(String path) throws IOException {
    Path secret = Files.writeString(scratch.resolve("private"), SECRET + "\n");
    Files.deleteIfExists(input().resolve(path));
    return Files.createSymbolicLink(input().resolve(path), secret);
  }

  private void assertNothingQuoted(Finished run) throws IOException {
    assertThat(run.out() + run.err()).doesNotContain(SECRET);
    try (Stream<Path> files = Files.walk(output())) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        assertThat(new String(Files.readAllBytes(file), UTF_8))
            .as("%s", file)
            .doesNotContain(SECRET);
      }
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"mutalisk.in", "mutalisk.ans", "testset.toml"})
  void runQuotesNoOutwardLink(String name) throws IOException {
    write("mutalisk.in", MUTALISK);
    linkToSecret(name);

    Finished run = run();

    assertThat(run.exitCode()).isEqualTo(4);
    assertNothingQuoted(run);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "data/secret/2.ans",
        "data/secret/2.in",
        "submissions/accepted/b.c",
        "problem.yaml"
      })
  void verifyFollowsNoOutwardLink(String name) throws IOException {
    sound("p", "");
    linkToSecret("p/" + name);

    Finished run = verify();

    assertThat(run.exitCode()).isEqualTo(4);
    assertThat(failures("message").get(0)).contains("a link that leads out");
    assertNothingQuoted(run);
  }

  @Test
  void aLinkThroughAHiddenNameIsOutward() throws IOException {
    sound("p", "");
    Path config = write(".git/config", SECRET);
    Files.delete(input().resolve("p/data/secret/2.ans"));
    Files.createSymbolicLink(input().resolve("p/data/secret/2.ans"), config);

    Finished run = verify();

    assertThat(run.exitCode()).isEqualTo(4);
    assertNothingQuoted(run);
  }

  @ParameterizedTest
  @ValueSource(strings = {"tests/1.ans", "class/a.c"})
  void gradeQuotesNoOutwardLink(String name) throws IOException {
    write("tests/1.in", "1\n");
    write("tests/1.ans", "2\n");
    write("class/a.c", RIGHT);
    linkToSecret(name);

    Finished run =
        Finished.nightsolve(
            "grade", input().resolve("class"), "--tests", input().resolve("tests"), "-o", output());

    assertThat(results("status")).doesNotContain("pass");
    assertNothingQuoted(run);
  }

  @ParameterizedTest
  @ValueSource(strings = {"run", "verify"})
  void noAnswerIsWrittenThroughAnOutwardLink(String command) throws IOException {
    sound("mutalisk", "");
    Path elsewhere = Files.createDirectory(scratch.resolve("elsewhere"));
    Files.writeString(elsewhere.resolve("9.in"), "1\n9\n");
    Files.createSymbolicLink(input().resolve("mutalisk/data/secret/g"), elsewhere);

    Finished.nightsolve(arguments(command, "--write-answers"));

    assertThat(results("path")).anyMatch(path -> path.contains("secret/g"));
    assertThat(names(elsewhere)).containsExactly("9.in");
  }

  @Test
  void diffEscapesNamesOnATerminal() throws IOException {
    write("mutalisk.in", MUTALISK);
    run();
    Path before = latest("").toRealPath();
    write("mutalisk\u001b[2J.in", MUTALISK);
    run();
    ByteArrayOutputStream out = new ByteArrayOutputStream();

    Main.execute(
        new Terminal(InputStream.nullInputStream(), out, out, true, false, false),
        "diff",
        before.toString(),
        latest("").toString());

    assertThat(out.toString(UTF_8)).contains("mutalisk\\u001B[2J.in").doesNotContain("\u001b");
  }
}
