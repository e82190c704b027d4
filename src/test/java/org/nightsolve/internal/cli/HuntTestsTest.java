package org.nightsolve.internal.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.nightsolve.internal.cli.Finished.nightsolve;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.Test;
import org.nightsolve.internal.format.icpc.WrittenPackage;

/** Hunts with no generator, in a problem that asks for the greatest of some numbers. */
class HuntTestsTest extends PackageWorkspace {
  private static final String SCRIPT =
      "INT(1, 1000, n) NEWLINE REP(n, SPACE) INT(0, 10^9) END NEWLINE";
  private static final String GREATEST = greatest("1");
  private static final String FIRST_FIVE = greatest("i < 5");

  /** It takes a number only where the condition holds. */
  private static String greatest(String condition) {
    return c(
        "long most = 0, x; for (int i = 0; i < n; i++) { scanf(\"%ld\", &x); if (x > most && ("
            + condition
            + ")) most = x; } printf(\"%ld\\n\", most);");
  }

  private WrittenPackage problem() throws IOException {
    return new WrittenPackage(input())
        .file("problem.yaml", "")
        .file("input_validators/form.ctd", SCRIPT)
        .file("data/sample/1.in", "3\n4 9 2\n")
        .file("data/sample/1.ans", "9\n")
        .file("submissions/accepted/a.c", GREATEST);
  }

  private Finished hunt(Object... options) {
    return nightsolve(
        Stream.concat(
                Stream.of("hunt", "--tests", input(), "-o", output(), "--isolate", "auto"),
                Stream.of(options))
            .toArray());
  }

  private Path source(String name, String text) throws IOException {
    return Files.writeString(scratch.resolve(name), text);
  }

  @Test
  void exposesEachWrongSubmissionThatNoTestCatches() throws IOException {
    problem()
        .file("submissions/wrong_answer/five.c", FIRST_FIVE)
        .file("submissions/wrong_answer/large.c", greatest("x < 65536"))
        .file("submissions/wrong_answer/caught.c", greatest("i == 0"));

    Finished hunt = hunt("--count", 2000);

    assertThat(hunt.exitCode()).isEqualTo(3);
    assertThat(names(output())).containsExactly("five.c", "large.c");
    assertThat(output().resolve("five.c/counterexample.in")).hasContent("6\n0 0 0 0 0 1\n");
    assertThat(output().resolve("five.c/counterexample.ans")).hasContent("1\n");
    assertThat(output().resolve("large.c/counterexample.in")).hasContent("1\n65536\n");
    assertThat(hunt.out()).containsPattern("\\d+ valid of \\d+ variants");
  }

  @Test
  void accusesNoRightProgramAndCountsTheSameOnAnyThreads() throws IOException {
    problem();
    Path right = source("right.c", greatest("x > 0"));

    Finished one = hunt("--source", right, "--count", 150, "--threads", 1);
    Finished three = hunt("--source", right, "--count", 150, "--threads", 3);

    assertThat(one.exitCode()).isZero();
    assertThat(one.out())
        .contains("No counterexample", "of 150 variants")
        .startsWith(StringUtils.substringBefore(three.out(), " tried in"));
    assertThat(output()).doesNotExist();
  }

  @Test
  void saysWhoPrintedWhatWhereAcceptedSolutionsDisagree() throws IOException {
    problem()
        .file("submissions/accepted/a.c", FIRST_FIVE)
        .file("submissions/accepted/b.c", GREATEST);

    Finished hunt = hunt("--count", 300);

    assertThat(hunt.exitCode()).isEqualTo(3);
    assertThat(hunt.out())
        .contains("disagree", "accepted/a.c:\n  0\n", "accepted/b.c:\n  1\n")
        .doesNotContain("right answer");
    assertThat(names(output().resolve("b.c"))).containsExactly("counterexample.in");
    assertThat(hunt("--source", source("right.c", greatest("x > 0")), "--count", 100).out())
        .contains("disagree")
        .doesNotContain("Found a counterexample");
  }

  @Test
  void needsAValidatorThatRejectsJunk() throws IOException {
    Path five = source("five.c", FIRST_FIVE);
    Files.delete(problem().folder().resolve("input_validators/form.ctd"));
    Finished none = hunt("--source", five);
    write("input_validators/any.c", c("return 42;"));
    Finished lax = hunt("--source", five);

    assertThat(List.of(none.exitCode(), lax.exitCode())).containsOnly(64);
    assertThat(none.err()).contains("has no validator");
    assertThat(lax.err()).contains("any.c accepts junk");
  }

  @Test
  void huntsInAFolderByItsKeysAndValidatesAGeneratorsTests() throws IOException {
    write("testset.toml", "validator = 'form.ctd'\nsolution = 'right.c'");
    write("form.ctd", SCRIPT);
    write("right.c", GREATEST);
    write("1.in", "2\n1 2\n");
    write("1.ans", "2\n");
    Path generator =
        source(
            "gen.c",
            "#include <stdio.h>\n"
                + "#include <stdlib.h>\n"
                + "int main(int c, char **v) { int n = atoi(v[1]); printf(\"%d\\n"
                + "\", n); for (int i = 1; i <= n; i++) printf(\"%d%c\", i * atoi(v[2]), i < n ? '"
                + " ' : '\\n"
                + "'); }");

    assertThat(huntBy(generator, "{7..9} {-3..3}", "--count", 20).exitCode()).isEqualTo(3);
    assertThat(output().resolve("counterexample.in")).hasContent("6\n0 0 0 0 0 1\n");
    Finished invalid = huntBy(generator, "9 -{seed}", "--count", 5);
    assertThat(invalid.exitCode()).isEqualTo(5);
    assertThat(invalid.err()).contains("no variant was valid");
    assertThat(huntBy(generator, "{9..7}").exitCode()).isEqualTo(64);
  }

  @Test
  void aCheckerThatFailsOnAWrongOutputIsNoPass() throws IOException {
    problem()
        .file("problem.yaml", "validation: custom")
        .file(
            "output_validators/v.c",
            "#include <stdio.h>\n"
                + "int main(int n, char **v) { long a, b; scanf(\"%ld\", &a); fscanf(fopen(v[2],"
                + " \"r\"), \"%ld\", &b); return a == b ? 42 : 1; }");

    Finished hunt = hunt("--source", source("five.c", FIRST_FIVE), "--count", 300);

    assertThat(hunt.exitCode()).isEqualTo(5);
    assertThat(hunt.out()).doesNotContain("No counterexample");
    assertThat(hunt.err()).contains("five.c got no verdict on a variant of");
  }

  @Test
  void endsWhenItsTimeIsUp() throws IOException {
    problem();

    Finished hunt = hunt("--source", source("right.c", greatest("x > 0")), "--seconds", 1);

    assertThat(hunt.exitCode()).isZero();
    assertThat(hunt.out()).contains("No counterexample").doesNotContain("No new instance");
  }

  private Finished huntBy(Path generator, String arguments, Object... more) throws IOException {
    Path five = source("five.c", FIRST_FIVE);
    return hunt(
        Stream.concat(
                Stream.of(
                    "--source", five, "--generator", generator, "--generator-args", arguments),
                Stream.of(more))
            .toArray());
  }
}
