package org.nightsolve.internal.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.nightsolve.internal.format.icpc.WrittenPackage;

/**
 * One program, on the same tests and settings, gets the same verdicts and score from every command.
 */
class SameVerdictTest extends PackageWorkspace {
  /** What a program may do on a mutalisk test of one SCV, whose answer is a. */
  private static final List<String> WAYS =
      List.of(
          "printf(\"%ld\\n\", a);",
          "printf(\" %ld\", a);",
          "printf(\"%ld.0\\n\", a);",
          "printf(\"%ld,\\n\", a);",
          "printf(\"%ld.001\\n\", a);",
          "printf(\"%ld\\n\", a + 1);",
          "",
          "printf(\"%ld\\n\", a); return 3;",
          "abort();",
          "for (;;) printf(\"%9999ld\", a);",
          "for (;;) *(volatile char *) malloc(4000) = 1;",
          "for (volatile int i = 0; ; i = 0);");

  private static final int TESTS = 6;

  @ParameterizedTest
  @ValueSource(longs = {1, 2, 3, 4})
  void everyCommandAgrees(long seed) throws IOException {
    Random random = new Random(seed);
    String tolerance = random.nextBoolean() ? "0.01" : null;
    StringBuilder cases = new StringBuilder();
    WrittenPackage written =
        new WrittenPackage(input().resolve("mutalisk"))
            .file(
                "problem.yaml",
                "type: scoring\nlimits: {memory: 32}\nvalidator_flags: "
                    + (tolerance == null ? "" : "float_tolerance " + tolerance))
            .file(".timelimit", "0.3")
            .file("data/testdata.yaml", "on_reject: continue\ngrader_flags: always_accept");
    for (int hp = 1; hp <= TESTS; hp++) {
      cases
          .append("if (n == ")
          .append(hp)
          .append(") { ")
          .append(WAYS.get(random.nextInt(WAYS.size())))
          .append(" } ");
      written
          .file("data/secret/" + hp + ".in", "1\n" + hp + "\n")
          .file("data/secret/" + hp + ".ans", "1\n");
    }
    Path program =
        written
            .file("submissions/accepted/a.c", c("long a = 1; scanf(\"%ld\", &n); " + cases))
            .folder()
            .resolve("submissions/accepted/a.c");
    Path folder =
        written
            .file(
                "data/secret/testset.toml",
                "time-limit = 0.3\nmemory-limit = 32\ncompare = 'tokens'\npoints = "
                    + TESTS
                    + "\npoints-by = 'test'\n"
                    + (tolerance == null ? "" : "tolerance = " + tolerance))
            .folder()
            .resolve("data/secret");

    List<String> verdicts = verdictsOf("verify", written.folder());
    BigDecimal score = score();

    assertThat(verdicts).hasSize(TESTS);
    for (Path tests : List.of(written.folder(), folder)) {
      assertThat(verdictsOf("grade", program, "--tests", tests)).isEqualTo(verdicts);
      assertThat(score()).isEqualByComparingTo(score);
    }
    assertThat(verdictsOf("judge", folder, "--source", program, "--problem", "mutalisk"))
        .isEqualTo(verdicts);
  }

  @Test
  void judgeAndGradeCompareValuesAlike() throws IOException {
    ofMutalisk();
    write("1.in", MUTALISK);
    write("1.ans", "2\n");
    Path program = Files.writeString(scratch.resolve("a.c"), c("puts(\"2,\");"));

    assertThat(verdictsOf("judge", input(), "--source", program)).containsExactly("WA");
    assertThat(verdictsOf("grade", program, "--tests", input(), "--compare", "values"))
        .containsExactly("WA");
  }

  private List<String> verdictsOf(Object... arguments) throws IOException {
    Finished run =
        Finished.nightsolve(
            Stream.concat(Stream.of(arguments), Stream.of("-o", output(), "--reports", "none"))
                .toArray());
    assertThat(run.exitCode()).as(run.err()).isLessThan(64);
    return cells(latest("verdicts.csv"), "verdict");
  }

  private BigDecimal score() throws IOException {
    return new ObjectMapper()
        .readTree(latest("results.json").toFile())
        .findValue("score")
        .decimalValue();
  }
}
